import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { counted, InputError } from "@git-prompt-log/input";
import { periodsFor } from "@git-prompt-log/provenance";
import { buildReport, htmlOf } from "@git-prompt-log/report";
import { EXIT, type Run } from "../command.ts";
import { entriesOf, passedOn, workIn } from "../selection.ts";
import { advise } from "../terminal/advice.ts";

export const report: Run = async (args, context) => {
  const file = args.text("output");
  if (!file && process.stdout.isTTY) throw new InputError("give -o <file>, or redirect the output");
  const entries = await passedOn(context, entriesOf(args, context));
  const project = await context.project();
  const built = await buildReport(workIn(args, project, entries), {
    title: [
      basename(project.repository.root),
      ...args.operands.filter((word) => word.includes("..") && !word.includes("../")),
    ].join(" "),
    home: context.installation.folders.home,
    commitCount: entries.length,
    periods: periodsFor(entries.map(({ commit }) => commit.date)),
  });
  const html = htmlOf(built, context.dist);
  if (file) writeFileSync(file, html);
  else process.stdout.write(html);
  advise(
    `Wrote ${counted(entries.length, "commit")} and ${counted(built.prompts.length, "prompt")}${file ? ` to ${file}` : ""}; ${counted(built.secrets, "secret")} redacted.`,
  );
  return EXIT.yes;
};
