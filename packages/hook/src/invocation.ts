import type { Settings } from "@git-prompt-log/config";
import { tryRead } from "@git-prompt-log/input";

export interface CommitOptions {
  readonly amend: boolean;
  readonly cleanup?: string;
}

/** Hook managers put a few processes between git and us. */
const MAX_ANCESTORS = 10;
const TAKES_A_VALUE = /^(?:-[aeinopqsvz]*[mFtcC]|--(?:message|file|author|date|trailer|template))$/;

/** From the command line of the git above us. Undefined where the system does not show it. */
export function commitOptions(): CommitOptions | undefined {
  for (let pid = process.ppid, depth = 0; pid > 1 && depth < MAX_ANCESTORS; depth++) {
    const [program = "", ...args] = tryRead(`/proc/${pid}/cmdline`)?.split("\0") ?? [];
    if (/(?:^|\/)git(?:-commit)?$/.test(program)) {
      const options = args
        .slice(0, args.includes("--") ? args.indexOf("--") : undefined)
        .filter((_, at) => !TAKES_A_VALUE.test(args[at - 1] ?? ""));
      const cleanup = options.findLastIndex((option) => /^--cleanup(?:=|$)/.test(option));
      return {
        amend: /^--am/.test(options.findLast((option) => /^--(?:no-)?am(?:e|en|end)?$/.test(option)) ?? ""),
        cleanup: cleanup < 0 ? undefined : (options[cleanup]?.split("=")[1] ?? options[cleanup + 1]),
      };
    }
    pid = Number(/.*\) \S (\d+)/s.exec(tryRead(`/proc/${pid}/stat`) ?? "")?.[1]);
  }
  return undefined;
}

/** Git tells its hooks the author, whom `--author` or `-C` can make someone else. */
export function isOthersWork(settings: Settings, variables = process.env): boolean {
  const differs = (part: "NAME" | "EMAIL"): boolean => {
    const author = variables[`GIT_AUTHOR_${part}`]?.toLowerCase();
    const own = [settings.text(`user.${part}`), variables[`GIT_COMMITTER_${part}`]].filter(Boolean);
    return !!author && own.length > 0 && own.every((value) => value?.toLowerCase() !== author);
  };
  return differs("NAME") && differs("EMAIL");
}
