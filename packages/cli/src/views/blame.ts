import type { Prompt } from "@git-prompt-log/agents";
import { oneLine, printable } from "@git-prompt-log/input";
import type { Blame, BlamedLine } from "@git-prompt-log/provenance";
import type { Colour } from "../terminal/screen.ts";
import { shortId, wrapped } from "../terminal/text.ts";
import { type PromptLayout, promptLines } from "./prompt.ts";

const COLOURS: readonly Colour[] = ["cyan", "magenta", "green", "blue"];
const UNKNOWN = "?";

/** The file with a number beside each prompt's lines, and then the prompts. */
export function blameLines({ lines }: Blame, layout: PromptLayout): string[] {
  const { paint } = layout.look;
  const prompts = new Map<string, { prompt: Prompt; number: number; inferred: boolean }>();
  const undecided = new Map<string, readonly string[]>();
  for (const { prompt, inferred = false, commit, candidates } of lines) {
    if (prompt && !prompts.has(prompt.uri))
      prompts.set(prompt.uri, { prompt, number: prompts.size + 1, inferred });
    if (candidates) undecided.set(commit, candidates);
  }
  const labelWidth = `[${prompts.size}]`.length;
  const numberWidth = String(lines.at(-1)?.line ?? 0).length;
  const labelOf = (number: number): string =>
    paint(COLOURS[(number - 1) % COLOURS.length] as Colour, `[${number}]`.padStart(labelWidth));
  const markOf = ({ prompt, candidates }: BlamedLine): string => {
    const number = prompt && prompts.get(prompt.uri)?.number;
    return number ? labelOf(number) : paint("yellow", (candidates ? `${UNKNOWN} ` : "").padStart(labelWidth));
  };
  const inner = { ...layout, width: layout.width - labelWidth - 1 };
  const legend = (label: string, block: readonly string[]): string[] => [
    "",
    ...block.map((line, at) => `${at === 0 ? label : " ".repeat(labelWidth)} ${line}`),
  ];
  return [
    ...lines.map(
      (line) =>
        `${paint("yellow", shortId(line.commit))} ${markOf(line)} ${paint("dim", `${String(line.line).padStart(numberWidth)})`)} ${printable(line.text)}`,
    ),
    ...[...prompts.values()].flatMap(({ prompt, number, inferred }) =>
      legend(labelOf(number), promptLines(prompt, prompt.uri, inner, inferred ? "inferred" : undefined)),
    ),
    ...[...undecided].flatMap(([commit, uris]) =>
      legend(paint("yellow", `${UNKNOWN} `.padStart(labelWidth)), [
        ...wrapped(
          `Only the trailers of ${shortId(commit)} are known here, not which lines they wrote:`,
          inner.width,
        ),
        ...uris.map((uri) => paint("dim", oneLine(uri))),
      ]),
    ),
  ];
}
