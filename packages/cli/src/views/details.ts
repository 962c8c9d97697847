// Prompts in full, as `show` prints them.

import { type Prompt, type StoryPart, withParts } from "@git-prompt-log/agents";
import { oneLine } from "@git-prompt-log/input";
import { type Details, promptsIn } from "@git-prompt-log/provenance";
import { linesOf } from "../terminal/text.ts";
import { commitLine } from "./log.ts";
import { citedLines, type PromptLayout, promptLines } from "./prompt.ts";

const keyOf = ({ text, time }: { readonly text?: string; readonly time: number }): string =>
  `${time} ${text?.slice(0, 200)}`;

function sectionLines(title: string, lines: readonly string[], { look }: PromptLayout): string[] {
  return lines.length > 0 ? [look.paint("bold", title), ...lines, ""] : [];
}

/** Nothing is told twice: a story leaves out what another prompt here has shown. */
export function detailsText(all: readonly Details[], layout: PromptLayout): string {
  const prompts = all.flatMap(({ cited, before, after }) => [...promptsIn([cited]), ...before, ...after]);
  const shown = new Set(prompts.map(keyOf));
  const isNew = (part: StoryPart): boolean => !shown.has(keyOf(part)) && !!shown.add(keyOf(part));
  const inner = { ...layout, width: layout.width - 2, story: false };
  const neighbours = (some: readonly Prompt[]): string[] =>
    some
      .flatMap((prompt) =>
        promptLines(
          withParts(prompt, () => false),
          prompt.uri,
          inner,
        ),
      )
      .map((line) => `  ${line}`);
  return linesOf(
    all.flatMap(({ cited, files, commits, before, after }) => [
      ...sectionLines("Before it", neighbours(before), layout),
      ...citedLines(
        cited.status === "resolved" ? { ...cited, prompt: withParts(cited.prompt, isNew) } : cited,
        { ...layout, story: true },
      ),
      "",
      ...sectionLines(
        "Files edited",
        files.map((file) => `  ${oneLine(file)}`),
        layout,
      ),
      ...sectionLines(
        "Cited by",
        commits.map((commit) => commitLine(commit, layout.look)),
        layout,
      ),
      ...sectionLines("After it", neighbours(after), layout),
    ]),
  );
}

export function sessionText(
  uri: string,
  turns: readonly Details[],
  resume: string | undefined,
  layout: PromptLayout,
): string {
  const heading = `${layout.look.paint("yellow", `session ${oneLine(uri)}`)}\n\n`;
  return (
    heading +
    detailsText(turns, layout) +
    linesOf(sectionLines("To resume it", resume ? [`  ${oneLine(resume)}`] : [], layout))
  );
}
