// Hooks in git's configuration, which no hook manager displaces.
import { askGit, gitIsAtLeast, mustGit } from "@git-prompt-log/git";
import { type Changes, HOOKS, type HookName, type Method } from "./method.ts";

export const hasConfigHooks = (): boolean => gitIsAtLeast(2, 54);

const sectionOf = (hook: HookName): string => `hook.prompt-log-${hook}`;

export class ConfigHooks implements Method {
  readonly name = "git's configuration";

  constructor(
    private readonly scope: "--local" | "--global",
    private readonly call: (hook: HookName) => string,
  ) {}

  install(changes: Changes): void {
    for (const hook of HOOKS) {
      // Git appends the arguments. An event without a command fails every commit, so it is written last.
      for (const [name, value] of [
        ["command", `run() { ${this.call(hook)}; }; run`],
        ["event", hook],
      ] as const) {
        const key = `${sectionOf(hook)}.${name}`;
        if (askGit("config", this.scope, key) === value) continue;
        mustGit("config", this.scope, "--replace-all", key, value);
        changes.done.push(`Set ${key}`);
      }
    }
  }

  uninstall(changes: Changes): void {
    for (const section of HOOKS.map(sectionOf)) {
      if (askGit("config", this.scope, "--remove-section", section) !== undefined)
        changes.done.push(`Removed ${section} from git's configuration`);
    }
  }

  runs(hook: HookName): boolean {
    const section = sectionOf(hook);
    return (
      askGit("config", this.scope, `${section}.event`) === hook &&
      askGit("config", "--bool", `${section}.enabled`) !== "false" &&
      hasConfigHooks()
    );
  }
}
