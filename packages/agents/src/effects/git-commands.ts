// What git's own commands do to the work tree.
import type { Effect } from "../effect.ts";
import { printOf, splitLines } from "../fingerprint.ts";
import { type Invocation, operandsOf, target } from "./invocation.ts";
import { pathIn } from "./text.ts";

const RESTORES = /^(?:stash|checkout|switch|restore|merge|rebase|pull|cherry-pick|revert|am|apply)$/;

/** The subcommand as if it were the program, in the folder that `-C` names. */
export function gitSubcommand({ args, input, cwd: shellFolder }: Invocation): Invocation {
  let cwd = shellFolder;
  let at = 0;
  for (; args[at]?.startsWith("-"); at++) {
    if (args[at] === "-C") cwd = pathIn(cwd, args[++at] ?? ".");
    else if (args[at] === "-c") at++;
  }
  return { program: args[at] ?? "", args: args.slice(at + 1), input, cwd };
}

export function gitEffects({ program, args, input, cwd }: Invocation): Effect[] {
  if (program === "commit") {
    const flag = args.findIndex((arg) => /^(?:-[a-z]*m|--message)$/.test(arg ?? ""));
    const [subject] = splitLines((flag < 0 ? input : args[flag + 1])?.trim() ?? "");
    return [{ action: "commit", path: cwd, subject: subject ? printOf(subject).hash : undefined }];
  }
  if (program === "reset") return args.includes("--hard") ? [{ action: "discard", path: cwd }] : [];
  if (program === "restore" && args.includes("--staged") && !args.includes("--worktree")) return [];
  const paths = args.includes("--") ? args.slice(args.indexOf("--")) : undefined;
  if (program === "restore" || (program === "checkout" && (paths || args.includes("."))))
    return operandsOf(paths ?? args).map((word) => ({ action: "discard", ...target(cwd, word) }));
  return RESTORES.test(program) ? [{ action: "restore", path: cwd }] : [];
}
