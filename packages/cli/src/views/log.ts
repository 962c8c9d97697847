import { type Commit, subjectOf } from "@git-prompt-log/git";
import { oneLine, printable } from "@git-prompt-log/input";
import type { Cited, Entry } from "@git-prompt-log/provenance";
import { withoutOurTrailers } from "@git-prompt-log/trailers";
import type { Look } from "../terminal/screen.ts";
import { shortId, truncated, widthOf } from "../terminal/text.ts";
import { citedLines, gistOf, type PromptLayout } from "./prompt.ts";

/** What the view asks of git's format, given git's own options: the commit's label, its refs, its date and its notes. */
export function fieldsFor(options: readonly string[], short: boolean, { width }: Look): string[] {
  const has = (option: RegExp): boolean => options.some((word) => option.test(word));
  const abbreviated = short || has(/^--abbrev-commit$/);
  const label = [
    has(/^--(?:left-right|cherry-mark|cherry|boundary)$/) && !has(/^--graph$/) && "%m",
    abbreviated ? "%h" : "%H",
    has(/^--parents$/) && (abbreviated ? "%p" : "%P"),
    has(/^--source$/) && "%S",
    has(/^(?:-g|--walk-reflogs)$/) && "%gd",
  ]
    .filter(Boolean)
    .join(" ");
  // As in git, refs are named on a terminal, or when asked for.
  const decorated =
    !has(/^--(?:no-decorate|decorate=no)$/) &&
    (width !== Infinity || has(/^--decorate(?:=(?:short|full))?$/));
  const notes = has(/^--(?:show-)?notes/) && !has(/^--graph$/);
  return [label === "%H" ? "" : label, decorated ? "%D" : "", short ? "" : "%ad", notes ? "%N" : ""];
}

const INDENT = "    ";
const SHORTEST_GIST = 8;
const UNWRAPPED_GIST = 100;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are git's own colour codes
const COLOUR_CODE = /(\x1b\[(?!(?:\d*;)*?(?<!5;)0*8[;m])[\d;]*m)/;

const uncoloured = (text: string): string =>
  text
    .split(COLOUR_CODE)
    .filter((_, at) => at % 2 === 0)
    .join("");

/** A diff keeps its colours. A file's other control characters, and the code that conceals, stay text. */
function diffOf({ after }: Entry["commit"], { coloured }: Look): string {
  if (after === "") return "";
  const text = after.replace(/^[| ]*(?:---)?\n/, "");
  return coloured
    ? text
        .split(COLOUR_CODE)
        .map((part, at) => (at % 2 === 0 ? printable(part) : part))
        .join("")
    : printable(text);
}

/** What the graph draws beside the lines below a commit's own. */
function graphBelow({ before, parents }: Entry["commit"]): string {
  return before === ""
    ? ""
    : before
        .replace(/[*<>=o]/, parents.length > 0 ? "|" : " ")
        .replace(/[\\/]/g, "|")
        .replace(/[-._]/g, " ");
}

const indented = (text: string): string => INDENT + printable(text).replace(/\n(?!\n)/g, `\n${INDENT}`);

const refsOf = (names: string | undefined, { paint }: Look): string =>
  names ? ` ${paint("green", `(${oneLine(names)})`)}` : "";

export class LogView {
  private readonly blocks = new Map<Cited, { width: number; text: string }>();

  constructor(private readonly layout: PromptLayout) {}

  long({ commit, prompts, identities }: Entry): string {
    const { look, width } = this.layout;
    const [label, refs, date, notes] = commit.extra;
    const graph = graphBelow(commit);
    let body = commit.parents.length > 1 ? `Merge:  ${commit.parents.map(shortId).join(" ")}\n` : "";
    body += `Author: ${oneLine(commit.author)} <${oneLine(commit.email)}>\nDate:   ${date}\n`;
    for (const identity of identities) body += `Agent:  ${oneLine(identity)}\n`;
    body += `\n${indented(withoutOurTrailers(commit.message))}\n\n`;
    if (notes) body += `Notes:\n${indented(notes.trimEnd())}\n\n`;
    for (const cited of prompts)
      body += this.block(cited, width - INDENT.length - (graph ? uncoloured(graph).length : 0));

    const heading = `${commit.before}${look.paint("yellow", `commit ${label || commit.id}`)}${refsOf(refs, look)}\n`;
    const diff = diffOf(commit, look);
    if (graph === "") return heading + body + (diff && `${diff}\n`);
    return heading + body.replace(/(.*)\n/g, (_, line) => `${(graph + line).trimEnd()}\n`) + diff;
  }

  oneLine({ commit, prompts }: Entry): string {
    const { look, width } = this.layout;
    const [id = "", refs] = commit.extra;
    const start = `${commit.before}${look.paint("yellow", id)}${refsOf(refs, look)} ${oneLine(subjectOf(commit.message))}`;
    const [first] = prompts;
    const more = prompts.length > 1 ? ` (+${prompts.length - 1})` : "";
    const room = (): number =>
      width === Infinity ? UNWRAPPED_GIST : width - widthOf(uncoloured(start)) - more.length - 3;
    const words = first && (room() < SHORTEST_GIST ? "←" : `← ${truncated(gistOf(first), room())}${more}`);
    const gist = words ? ` ${look.paint("cyan", words)}` : "";
    return `${start}${gist}\n${diffOf(commit, look)}`;
  }

  /** One prompt is often cited by many commits. */
  private block(cited: Cited, width: number): string {
    const known = this.blocks.get(cited);
    if (known?.width === width) return known.text;
    const text = `${INDENT}${citedLines(cited, { ...this.layout, width }).join(`\n${INDENT}`)}\n\n`;
    this.blocks.set(cited, { width, text });
    return text;
  }
}

export function commitLine({ id, message }: Commit, { paint, width }: Look): string {
  return `  ${paint("yellow", shortId(id))} ${truncated(oneLine(subjectOf(message)), width - 11)}`;
}
