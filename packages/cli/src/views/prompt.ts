// How a prompt looks in the terminal, in every command.

import type { Prompt } from "@git-prompt-log/agents";
import { localTime, oneLine, printable, shortened } from "@git-prompt-log/input";
import type { Cited } from "@git-prompt-log/provenance";
import { explain } from "@git-prompt-log/store";
import type { Look } from "../terminal/screen.ts";
import { truncated, wrapped } from "../terminal/text.ts";

export interface PromptLayout {
  readonly look: Look;
  /** The columns that the block may take. */
  readonly width: number;
  readonly full: boolean;
}

export const NO_TEXT = "(its text is not shared)";
const SHORT_LINES = 4;
const SHORT_LENGTH = 400;
const SOURCES = { log: "", pin: "pinned", shared: "shared", remote: "remote" } as const;

function textLines(text: string | undefined, { width, full }: PromptLayout): string[] {
  if (text === undefined) return [NO_TEXT];
  if (full) return wrapped(printable(text).trim(), width);
  const lines = wrapped(printable(shortened(text.trim(), SHORT_LENGTH)), width).filter(
    (line) => line.trim() !== "",
  );
  if (lines.length <= SHORT_LINES) return lines;
  return [...lines.slice(0, SHORT_LINES - 1), truncated(`${lines[SHORT_LINES - 1]} …`, width)];
}

function factsOf({ agent, model, time, foundIn }: Prompt): string[] {
  return [agent, model && oneLine(shortened(model, 40)), localTime(time), SOURCES[foundIn]].filter(
    Boolean,
  ) as string[];
}

export function promptLines(prompt: Prompt, uri: string, layout: PromptLayout, remark?: string): string[] {
  const { paint } = layout.look;
  const [agent = "", ...facts] = factsOf(prompt);
  const bar = paint("cyan", "│");
  return [
    `${paint("cyan", `┌ ${agent}`)}${paint("dim", ` · ${facts.join(" · ")}`)}${remark ? ` ${paint("magenta", `[${oneLine(remark)}]`)}` : ""}`,
    ...textLines(prompt.text, { ...layout, width: layout.width - 2 }).map((line) =>
      line ? `${bar} ${line}` : bar,
    ),
    `${paint("cyan", "└")} ${paint("dim", oneLine(uri))}`,
  ];
}

export function citedLines(cited: Cited, layout: PromptLayout): string[] {
  const { paint } = layout.look;
  if (cited.status === "resolved") {
    return promptLines(
      cited.prompt,
      cited.uri,
      layout,
      cited.inferred ? `inferred: ${cited.evidence}` : cited.evidence,
    );
  }
  const colour = cited.status === "invalid" ? "red" : "yellow";
  const candidates = cited.status === "ambiguous" ? cited.candidates : [];
  const inner = { ...layout, width: layout.width - 2 };
  return [
    ...wrapped(explain(cited), inner.width).map((line, at) =>
      paint(colour, `${at === 0 ? "┌" : "│"} ${line}`),
    ),
    ...candidates
      .flatMap(({ prompt, canonical }) => promptLines(prompt, canonical, inner))
      .map((line) => `${paint(colour, "│")} ${line}`),
    `${paint(colour, "└")} ${paint("dim", oneLine(cited.uri))}`,
  ];
}

/** For where there is room for one line only. */
export function gistOf(cited: Cited): string {
  if (cited.status !== "resolved") return `(${cited.status})`;
  return (
    (cited.inferred ? "(inferred) " : "") +
    oneLine(shortened(cited.prompt.text?.trim() ?? NO_TEXT, SHORT_LENGTH))
  );
}
