import { chmodSync, existsSync, mkdirSync, realpathSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { replaceFile, tryRead } from "@git-prompt-log/input";

export const HOOKS = ["prepare-commit-msg", "commit-msg"] as const;
export type HookName = (typeof HOOKS)[number];

/** In every line or file that an installer writes, so that it can be found again. */
export const MARK = "git-prompt-log";

export class InstallError extends Error {}

/** One way of having git run our shims. Both changes are idempotent. */
export interface Method {
  readonly name: string;
  install(changes: Changes): void;
  uninstall(changes: Changes): void;
  /** Whether git runs our shim for this hook. */
  runs(hook: HookName): boolean;
}

export const shellQuoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Runs a repository's shim if it is there. It never fails, and does nothing for someone who has not installed ours. */
export const shimCall = (hook: HookName, args = '"$@"'): string =>
  `shim="$(git rev-parse --git-common-dir)/prompt-log/${hook}"; [ ! -f "$shim" ] || sh "$shim" ${args} || :`;

/** The same from the repository's own hooks folder, which spares every commit two processes. */
export const nearbyShimCall = (hook: HookName): string =>
  `shim="\${0%/*}/../prompt-log/${hook}"; [ ! -f "$shim" ] || (. "$shim") || :`;

/** Makes changes to files, and keeps an account of them for the user. */
export class Changes {
  readonly done: string[] = [];
  readonly notes = new Set<string>();

  /** `bytes` is Latin-1, as `tryRead` gives it. */
  write(path: string, bytes: string, mode?: number): void {
    const before = tryRead(path);
    if (before !== bytes) {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, Buffer.from(bytes, "latin1"), mode);
      this.done.push(`${before === undefined ? "Wrote" : "Changed"} ${path}`);
    }
    if (mode) chmodSync(path, mode);
  }

  remove(path: string): void {
    if (tryRead(path) === undefined) return;
    rmSync(path);
    this.done.push(`Removed ${path}`);
  }
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds someone else's files, or was never there.
  }
}

export const asBytes = (text: string): string => Buffer.from(text).toString("latin1");

export const isNoFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
export const realFolder = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
