import { InputError } from "@git-prompt-log/input";
import {
  citedJson,
  collected,
  commitJson,
  type Entry,
  entryJson,
  groupByPrompt,
  promptFilter,
} from "@git-prompt-log/provenance";
import { type Arguments, EXIT, type Run } from "../command.ts";
import type { Context } from "../context.ts";
import { entriesOf, filtersIn, passedOn } from "../selection.ts";
import { advise, jsonLine } from "../terminal/advice.ts";
import { lookOf, page } from "../terminal/screen.ts";
import { linesOf } from "../terminal/text.ts";
import { commitLine, fieldsFor, LogView } from "../views/log.ts";
import { citedLines } from "../views/prompt.ts";

type Read = (gitOptions?: readonly string[], extra?: readonly string[]) => AsyncGenerator<Entry[]>;

async function* asJson(read: Read): AsyncGenerator<string> {
  for await (const entries of read()) yield linesOf(entries.map((entry) => jsonLine(entryJson(entry))));
}

async function* asText(read: Read, args: Arguments, context: Context): AsyncGenerator<string> {
  const look = await lookOf(args, context.git);
  const view = new LogView({ look, width: look.width, full: args.has("full") });
  const short = args.has("oneline");
  const fields = fieldsFor(args.operands, short, look);
  const options = [`--color=${look.coloured ? "always" : "never"}`];
  if (look.width !== Infinity && args.operands.includes("--stat")) options.push(`--stat-width=${look.width}`);
  for await (const entries of read(options, fields))
    yield entries.map((entry) => (short ? view.oneLine(entry) : view.long(entry))).join("");
}

async function* byPrompt(
  read: Read,
  json: boolean,
  args: Arguments,
  context: Context,
): AsyncGenerator<string> {
  const look = await lookOf(args, context.git);
  const layout = { look, width: look.width, full: args.has("full") };
  for (const { cited, commits } of groupByPrompt(
    await collected(read()),
    promptFilter(filtersIn(args), await context.project()),
  )) {
    yield linesOf(
      json
        ? [jsonLine({ ...citedJson(cited), commits: commits.map(commitJson) })]
        : [...citedLines(cited, layout), ...commits.map((commit) => commitLine(commit, look)), ""],
    );
  }
}

async function* asMarkdown(read: Read, args: Arguments, context: Context): AsyncGenerator<string> {
  const { markdownOf } = await import("../views/markdown.ts");
  yield markdownOf(await passedOn(context, read()), context.installation.folders.home, args.has("full"));
}

export const log: Run = async (args, context) => {
  const format = args.has("json") ? "json" : (args.text("format") ?? "text");
  if (!/^(?:text|json|markdown)$/.test(format)) throw new InputError("--format is text, json or markdown");
  const seen = { commits: false, trailers: false };
  const read: Read = async function* (gitOptions = [], extra = []) {
    for await (const entries of entriesOf(args, context, {
      gitArgs: [...gitOptions, ...args.operands],
      extra,
    })) {
      seen.commits ||= entries.length > 0;
      seen.trailers ||= entries.some(({ tagged }) => tagged);
      yield entries;
    }
  };
  const view = (): AsyncGenerator<string> => {
    if (format === "markdown") return asMarkdown(read, args, context);
    if (args.has("by-prompt")) return byPrompt(read, format === "json", args, context);
    return format === "json" ? asJson(read) : asText(read, args, context);
  };
  await page(context.git, view());
  if (!seen.commits && format === "text") advise("No commit matches.");
  if (seen.commits && !seen.trailers && !args.has("infer") && !args.has("untagged") && format !== "json") {
    advise(
      "None of these commits has a Prompt-URL trailer. `git prompt-log --infer` looks for their prompts in your agents' logs.",
    );
  }
  return EXIT.yes;
};
