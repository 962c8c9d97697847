import { collected, periodsFor, statsOf } from "@git-prompt-log/provenance";
import { EXIT, type Run } from "../command.ts";
import { entriesOf, workIn } from "../selection.ts";
import { printJson } from "../terminal/advice.ts";
import { lookOf, page } from "../terminal/screen.ts";
import { linesOf } from "../terminal/text.ts";
import { statsLines } from "../views/stats.ts";

export const stats: Run = async (args, context) => {
  const entries = await collected(entriesOf(args, context));
  const project = await context.project();
  const result = await statsOf(
    project,
    workIn(args, project, entries),
    periodsFor(entries.map(({ commit }) => commit.date)),
  );
  if (args.has("json")) printJson(result);
  else await page(context.git, [linesOf(statsLines(result, await lookOf(args, context.git)))]);
  return EXIT.yes;
};
