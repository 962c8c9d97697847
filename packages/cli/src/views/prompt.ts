// How a prompt looks in the terminal, in every command.
import { isBefore, leadOf, type Prompt, storyOf, type Tokens } from "@git-prompt-log/agents";
import { grouped, localTime, oneLine, printable, shortened } from "@git-prompt-log/input";
import type { Cited } from "@git-prompt-log/provenance";
import { explain } from "@git-prompt-log/store";
import type { Look } from "../terminal/screen.ts";
import { truncated, wrapped } from "../terminal/text.ts";

export interface PromptLayout {
  readonly look: Look;
  /** The columns that the block may take. */
  readonly width: number;
  readonly full: boolean;
  /** Tell the whole story, and not only the request. */
  readonly story?: boolean;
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

const LEAD_LINES = 2;
const TITLES = {
  request: "Request",
  offer: "Offer",
  plan: "Plan",
  steering: "Steering",
  reply: "Reply",
} as const;

export const tokensText = ({ input, output, cached }: Tokens): string =>
  `${grouped(input)} in, ${grouped(output)} out, ${grouped(cached)} cached`;

const flattened = (text: string): string =>
  oneLine(shortened(text.trim(), SHORT_LENGTH)).replace(/ {2,}/g, " ");

/** The request in a line or two, and then the prompt that continues it. */
function ledLines(lead: string, text: string | undefined, layout: PromptLayout): string[] {
  const { width, full, look } = layout;
  const [first = "", ...rest] = wrapped(shortened(flattened(lead), LEAD_LINES * Math.min(width, 100)), width);
  return [
    ...(full
      ? textLines(lead, layout)
      : rest.length > 0
        ? [first, truncated(rest.join(" "), width)]
        : [first]),
    ...textLines(text, { ...layout, width: width - 2 }).map(
      (line, at) => `${at === 0 ? look.paint("cyan", "↳") : " "} ${line}`,
    ),
  ];
}

function storyLines(prompt: Prompt, layout: PromptLayout): string[] {
  const { paint } = layout.look;
  const { tokens } = storyOf(prompt);
  const parts = storyOf(prompt).parts.filter(
    ({ kind, text }) => kind !== "plan" || !prompt.text?.includes(text),
  );
  const titled = (title: string, text: string | undefined): string[] => [
    paint("bold", title),
    ...textLines(text, { ...layout, width: layout.width - 2 }).map((line) => line && `  ${line}`),
  ];
  const told = (before: boolean): string[] =>
    parts
      .filter((part) => isBefore(part, prompt) === before)
      .flatMap(({ kind, text }) => titled(TITLES[kind], text));
  return [
    ...told(true),
    ...(parts.length > 0 ? titled("Prompt", prompt.text) : textLines(prompt.text, layout)),
    ...told(false),
    ...(tokens
      ? wrapped(`Tokens: ${tokensText(tokens)}`, layout.width).map((line) => paint("dim", line))
      : []),
  ];
}

function bodyLines(prompt: Prompt, layout: PromptLayout): string[] {
  if (layout.story) return storyLines(prompt, layout);
  const lead = leadOf(prompt);
  return lead ? ledLines(lead, prompt.text, layout) : textLines(prompt.text, layout);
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
    ...bodyLines(prompt, { ...layout, width: layout.width - 2 }).map((line) =>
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
    (cited.inferred ? "(inferred) " : "") + flattened(leadOf(cited.prompt) ?? cited.prompt.text ?? NO_TEXT)
  );
}
