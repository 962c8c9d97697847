import { knownAgent } from "@git-prompt-log/agents";
import { InputError } from "@git-prompt-log/input";
import { commitJson, type FoundPrompt, searchPrompts } from "@git-prompt-log/provenance";
import { resolutionJson, resolvedTo } from "@git-prompt-log/store";
import { exitFor, type Run } from "../command.ts";
import { advise, jsonLine } from "../terminal/advice.ts";
import { lookOf, page } from "../terminal/screen.ts";
import { linesOf } from "../terminal/text.ts";
import { commitLine } from "../views/log.ts";
import { promptLines } from "../views/prompt.ts";

export const search: Run = async (args, context) => {
  const query = args.operands.join(" ");
  if (query.trim() === "") throw new InputError("give a word to search for");
  const everywhere = args.has("all");
  const agent = args.has("agent") ? knownAgent(args.required("agent")) : undefined;
  const project = await context.tryProject();
  if (!project && !everywhere) throw new InputError("not in a git repository; --all searches every one");
  await context.readLogs();

  const found = await searchPrompts(context.library, project, query, agent);
  const results = found.filter(({ isHere }) => everywhere || isHere);

  const look = await lookOf(args, context.git);
  const layout = { look, width: look.width, full: args.has("full") };
  const render = ({ prompt, commits, isHere }: FoundPrompt): string => {
    if (args.has("json"))
      return linesOf([
        jsonLine({
          ...resolutionJson(resolvedTo(prompt)),
          cwd: prompt.cwd,
          commits: commits.map(commitJson),
        }),
      ]);
    const elsewhere = everywhere && !isHere ? prompt.cwd : undefined;
    return linesOf([
      ...promptLines(prompt, prompt.uri, layout, elsewhere),
      ...commits.map((commit) => commitLine(commit, look)),
      "",
    ]);
  };
  await page(context.git, [results.slice(0, args.count("limit")).map(render).join("")]);
  if (results.length === 0)
    advise(
      found.length > 0
        ? "No prompt of this repository has those words; --all finds some elsewhere."
        : "No prompt has those words.",
    );
  return exitFor(results.length > 0);
};
