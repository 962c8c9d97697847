// Before git 2.54 the only global hooks are those in core.hooksPath, which switches off each
// repository's own. So every hook there forwards to the repository's.
import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { askGit, mustGit } from "@git-prompt-log/git";
import { HEADER, HookFiles, isOurs } from "./hook-files.ts";
import { type Changes, HOOKS, type HookName, isNoFolder, type Method, removeIfEmpty } from "./method.ts";

const OTHER_HOOKS =
  `applypatch-msg pre-applypatch post-applypatch pre-commit pre-merge-commit post-commit pre-rebase post-checkout
  post-merge pre-push pre-receive update proc-receive post-receive post-update reference-transaction push-to-checkout pre-auto-gc
  post-rewrite sendemail-validate post-index-change p4-changelist p4-prepare-changelist p4-post-changelist p4-pre-submit`.split(
    /\s+/,
  );
/** This hook replaces git's own behaviour merely by existing. */
const DEFAULT_PUSH_TO_CHECKOUT =
  'cd .. && unset GIT_DIR && git update-index -q --refresh && git diff --quiet && git diff --cached --quiet && git read-tree -u -m "$1"';
/** Holds the folder, if it was we who set core.hooksPath. */
const OWNED = "promptLog.setHooksPath";

const ownHook = (hook: string): string =>
  `own=\${GIT_DIR:-.git}; [ -d "$own/hooks" ] || own=$(git rev-parse --git-common-dir 2>/dev/null); own=$own/hooks/${hook}`;

export class GlobalFolder implements Method {
  readonly name = "the global hooks folder";
  readonly folder: string;
  private readonly files: HookFiles;
  private readonly configured = askGit("config", "--global", "--path", "core.hooksPath");

  constructor(home: string, call: (hook: HookName) => string) {
    this.folder = resolve(home, askGit("config", "--global", OWNED) ?? this.configured ?? ".git-hooks");
    this.files = new HookFiles(
      this.folder,
      call,
      (hook) => `${ownHook(hook)}\n[ ! -x "$own" ] || "$own" "$@" || exit`,
    );
  }

  get forwards(): boolean {
    return OTHER_HOOKS.some((hook) => isOurs(join(this.folder, hook)));
  }

  /** Why installing would change which of the user's hooks run. */
  get obstacle(): string | undefined {
    const { configured, folder } = this;
    if (configured !== undefined) {
      return isAbsolute(configured) && resolve(configured) === folder && !isNoFolder(folder)
        ? undefined
        : `the global core.hooksPath, ${configured}, is not a folder that can be used`;
    }
    if (["--system", "--global"].some((scope) => askGit("config", scope, "--includes", "core.hooksPath"))) {
      return "core.hooksPath is set for the system or by an included file";
    }
    const dormant = [...HOOKS, ...OTHER_HOOKS]
      .map((hook) => join(folder, hook))
      .find((path) => existsSync(path) && !isOurs(path));
    return dormant && `${dormant} would start to run`;
  }

  install(changes: Changes): void {
    this.files.install(changes);
    for (const hook of OTHER_HOOKS) {
      const path = join(this.folder, hook);
      const otherwise = hook === "push-to-checkout" ? `${DEFAULT_PUSH_TO_CHECKOUT}\n` : "";
      if (existsSync(path) && !isOurs(path)) continue;
      changes.write(
        path,
        `${HEADER}forwards to the repository's own hook.\n${ownHook(hook)}\n[ ! -x "$own" ] || exec "$own" "$@"\n${otherwise}`,
        0o755,
      );
    }
    if (this.configured !== undefined) return;
    mustGit("config", "--global", OWNED, this.folder);
    mustGit("config", "--global", "core.hooksPath", this.folder);
    changes.done.push(`Set core.hooksPath to ${this.folder}`);
  }

  uninstall(changes: Changes): void {
    const owned = askGit("config", "--global", "--unset", OWNED) !== undefined;
    if (
      owned &&
      this.configured === this.folder &&
      askGit("config", "--global", "--unset", "core.hooksPath") !== undefined
    )
      changes.done.push("Unset core.hooksPath");
    this.files.uninstall(changes);
    for (const path of OTHER_HOOKS.map((hook) => join(this.folder, hook)).filter(isOurs))
      changes.remove(path);
    if (owned) removeIfEmpty(this.folder);
  }

  runs(hook: HookName): boolean {
    return (
      this.files.runs(hook) && resolve(askGit("config", "--path", "core.hooksPath") ?? "") === this.folder
    );
  }
}
