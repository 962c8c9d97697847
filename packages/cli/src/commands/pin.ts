import { commitNamed, commitsNamingPrompts } from "@git-prompt-log/git";
import { counted } from "@git-prompt-log/input";
import { EXIT, type Run } from "../command.ts";
import { print, printJson } from "../terminal/advice.ts";

export const pin: Run = async (args, context) => {
  const project = await context.project();
  const { git } = project.repository;
  const commits = await commitsNamingPrompts(git, args.operands[0] ?? (await commitNamed(git, "HEAD")));
  await context.readLogs();
  const work = await project.ownWork(commits);
  const pinned = context.library.pin(work);
  const elsewhere = new Set(
    commits.flatMap((commit) => project.resolutionsOf(commit)).filter(({ status }) => status !== "resolved"),
  ).size;
  if (args.has("json")) printJson({ pinned, already: work.length - pinned, unresolved: elsewhere });
  else
    print(
      `Pinned ${counted(pinned, "prompt")}. Pinned before: ${work.length - pinned}. Not on this machine: ${elsewhere}.`,
    );
  return EXIT.yes;
};
