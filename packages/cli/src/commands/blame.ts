import { existsSync } from "node:fs";
import { commitNamed } from "@git-prompt-log/git";
import { blamedLineJson, blame as blameFile } from "@git-prompt-log/provenance";
import { EXIT, type Run } from "../command.ts";
import { jsonLine } from "../terminal/advice.ts";
import { lookOf, page } from "../terminal/screen.ts";
import { linesOf } from "../terminal/text.ts";
import { blameLines } from "../views/blame.ts";

export const blame: Run = async (args, context) => {
  const { git } = context;
  const [first = "", second] = args.operands;
  // Git takes the two in either order.
  const [file, named] =
    second === undefined || (existsSync(first) && !existsSync(second)) ? [first, second] : [second, first];
  const [project, look] = await Promise.all([context.project(), lookOf(args, git)]);
  const revision = named && (await commitNamed(git, named));
  if (args.has("infer")) await context.readLogs();
  const result = await blameFile(project, {
    git,
    file,
    revision,
    ranges: args.all("lines"),
    ignoreWhitespace: args.has("ignore-space"),
    infer: args.has("infer"),
  });
  const lines = args.has("json")
    ? result.lines.map((line) => jsonLine(blamedLineJson(line)))
    : blameLines(result, { look, width: look.width, full: args.has("full") });
  await page(git, [linesOf(lines)]);
  return EXIT.yes;
};
