// Laying out text by the columns that it takes.
import { eastAsianWidth } from "get-east-asian-width";

const ASCII = /^[ -~]*$/;
const JOINER = 0x200d;
const EMOJI_STYLE = 0xfe0f;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff\p{Emoji_Modifier}]/u;

/** How many of the text's UTF-16 units fit in `width` columns, and how many columns they take. */
function measure(text: string, width: number): { length: number; columns: number } {
  let [length, columns, previous] = [0, 0, 0];
  for (const character of text) {
    const code = character.codePointAt(0) as number;
    const joins = previous === JOINER || (code >= 0x300 && ZERO_WIDTH.test(character));
    const widens = code === EMOJI_STYLE && eastAsianWidth(previous) === 1;
    const own = joins ? Number(widens) : eastAsianWidth(code);
    if (!joins && columns + own > width && length > 0) break;
    [length, columns, previous] = [length + character.length, columns + own, code];
  }
  return { length, columns };
}

export const widthOf = (text: string): number =>
  ASCII.test(text) ? text.length : measure(text, Infinity).columns;
export const padded = (text: string, width: number): string =>
  text + " ".repeat(Math.max(width - widthOf(text), 0));

function fitting(text: string, width: number): number {
  if (text.length * 2 <= width) return text.length;
  return ASCII.test(text.slice(0, width + 1)) ? Math.min(text.length, width) : measure(text, width).length;
}

export function truncated(text: string, width: number): string {
  return fitting(text, width) === text.length
    ? text
    : `${text.slice(0, fitting(text, width - 1)).trimEnd()}…`;
}

/** Breaks at spaces, and anywhere in a script that has none. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (let rest of text.replaceAll("\t", "    ").split("\n")) {
    for (let end = fitting(rest, width); end < rest.length; end = fitting(rest, width)) {
      const space = rest.lastIndexOf(" ", end);
      const splitsWord = ASCII.test(rest.slice(space, end + 1)) && rest.slice(0, space).trim() !== "";
      const cut = space > end / 2 || (space > 0 && splitsWord) ? space : end;
      lines.push(rest.slice(0, cut).trimEnd());
      rest = rest.slice(cut).trimStart();
    }
    lines.push(rest);
  }
  return lines;
}

export const shortId = (id: string): string => id.slice(0, 8);
export const linesOf = (lines: readonly string[]): string =>
  lines.length > 0 ? `${lines.join("\n")}\n` : "";
