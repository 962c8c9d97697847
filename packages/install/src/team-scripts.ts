// Shell scripts that the team keeps in git, husky's among them, gain one line and are never moved.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { tryRead } from "@git-prompt-log/input";
import { type Changes, HOOKS, type HookName, InstallError, MARK, type Method, shimCall } from "./method.ts";

const OUR_LINE = new RegExp(`^.* # ${MARK}\\r?(?:\\n|$)`, "gm");
const SHEBANG = "#!/bin/sh\n";

export class TeamScripts implements Method {
  /** husky runs its scripts itself, from a folder `_` that it generates. */
  constructor(
    readonly name: "husky" | "the team's hook scripts",
    private readonly folder: string,
  ) {}

  install(changes: Changes): void {
    const foreign = HOOKS.find((hook) =>
      /^#!(?!.*\b(?:ba|da|z)?sh\b)/.test(tryRead(join(this.folder, hook)) ?? ""),
    );
    if (foreign)
      throw new InstallError(
        `${join(this.folder, foreign)} is kept in git and is no shell script; have it run: ${shimCall(foreign)}`,
      );
    for (const hook of HOOKS.filter((name) => !this.hasLine(name))) {
      // At the top, since the script may end early, and its last command gives its status.
      this.edit(hook, changes, (script) =>
        script.replace(/^(?:#!.*\n)?/, (shebang) => `${shebang}${shimCall(hook)} # ${MARK}\n`),
      );
      changes.notes.add(
        `Your team shares ${this.folder}. The new line does nothing for those who have not run \`git prompt-log install\`.`,
      );
    }
  }

  uninstall(changes: Changes): void {
    for (const hook of HOOKS)
      if (this.hasLine(hook)) this.edit(hook, changes, (script) => script.replace(OUR_LINE, ""));
  }

  runs(hook: HookName): boolean {
    return this.hasLine(hook) && (this.name !== "husky" || existsSync(join(this.folder, "_", hook)));
  }

  private hasLine(hook: HookName): boolean {
    return (tryRead(join(this.folder, hook)) ?? "").search(OUR_LINE) >= 0;
  }

  private edit(hook: HookName, changes: Changes, change: (script: string) => string): void {
    const path = join(this.folder, hook);
    const script = change(tryRead(path) ?? SHEBANG);
    if (script === SHEBANG) changes.remove(path);
    else changes.write(path, script, statSync(path, { throwIfNoEntry: false })?.mode ?? 0o755);
  }
}
