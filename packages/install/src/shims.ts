// The copies of hooks/* that every method runs, with this Node and this program recorded in them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Installation } from "@git-prompt-log/config";
import { tryRead } from "@git-prompt-log/input";
import { asBytes, type Changes, HOOKS, removeIfEmpty, shellQuoted } from "./method.ts";

export function writeShims(folder: string, { shims, hookProgram }: Installation, changes: Changes): void {
  for (const hook of HOOKS) {
    const shim = readFileSync(join(shims, hook), "utf8")
      .replaceAll("\r\n", "\n")
      .replace(/^node=$/m, () => `node=${shellQuoted(process.execPath)}`)
      .replace(/^program=$/m, () => `program=${shellQuoted(hookProgram)}`);
    changes.write(join(folder, hook), asBytes(shim), 0o755);
  }
}

export function removeShims(folder: string, changes: Changes): void {
  for (const hook of HOOKS) changes.remove(join(folder, hook));
  removeIfEmpty(folder);
}

export function recordedIn(folder: string): { node?: string; program?: string } | undefined {
  const shim = tryRead(join(folder, HOOKS[0]), "utf8");
  const value = (name: string): string | undefined =>
    new RegExp(`^${name}='(.*)'$`, "m").exec(shim ?? "")?.[1]?.replaceAll("'\\''", "'");
  return shim === undefined ? undefined : { node: value("node"), program: value("program") };
}
