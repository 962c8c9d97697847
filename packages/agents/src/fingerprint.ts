// Lines are stored as hashes, never as text. Pins and shared records hold these numbers, so the
// arithmetic here is part of their format (docs/formats.md).

/** Three numbers a line: loose hash, length and flags, exact hash. */
export type Prints = readonly number[] | Int32Array;

export interface Print {
  /** Of the characters that formatters leave alone. */
  readonly hash: number;
  /** How many such characters there are. */
  readonly length: number;
  /** Of the whole line. */
  readonly exact: number;
  /** Its opening parentheses, modulo 8. Formatters add some, but an agent that does so means it. */
  readonly parentheses: number;
  /** Punctuation or a bare keyword, which anyone could have written. */
  readonly trivial: boolean;
  /** May be only a part of a line. */
  readonly partial: boolean;
}

/** A larger file is matched by time alone, so its lines are not needed. */
export const MAX_MATCHED_BYTES = 16 * 2 ** 20;
export const HASH_BASE = 0x01000193;
const TRIVIAL = 1;
const PARTIAL = 2;
const PARENTHESES_SHIFT = 2;
const FLAG_BITS = 5;
const OPENING_PARENTHESIS = 40;
const CARRIAGE_RETURN = 13;

const IGNORED = 0;
const WORD = 1;
const MARK = 2;
const IGNORED_CHARACTERS = /[\s'"`;,()\\]/g;
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (character.search(IGNORED_CHARACTERS) === 0) return IGNORED;
  return /[a-z0-9]/i.test(character) ? WORD : MARK;
});
const WIDE_SPACE = /\s/;

export const extendHash = (hash: number, code: number): number => (Math.imul(hash, HASH_BASE) + code) | 0;

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = extendHash(hash, text.charCodeAt(at));
  return hash;
}

const KEYWORDS = "begin break continue default div do done else end esac fi finally pass return then try";
const BARE_WORDS = new Set(["", ...KEYWORDS.split(" ")].map(hashOf));

/** The characters of a line that its loose hash covers. */
export const looseText = (line: string): string => line.replace(IGNORED_CHARACTERS, "");

export function splitLines(text: string): string[] {
  const lines = text.split(text.includes("\r") ? /\r?\n/ : "\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function printOf(line: string): Print {
  let hash = 0;
  let words = 0;
  let exact = 0;
  let length = 0;
  let parentheses = 0;
  const end = line.charCodeAt(line.length - 1) === CARRIAGE_RETURN ? line.length - 1 : line.length;
  for (let at = 0; at < end; at++) {
    const code = line.charCodeAt(at);
    exact = extendHash(exact, code);
    const kind = code < 128 ? CLASSES[code] : WIDE_SPACE.test(line.charAt(at)) ? IGNORED : WORD;
    if (code === OPENING_PARENTHESIS) parentheses++;
    if (kind === IGNORED) continue;
    hash = extendHash(hash, code);
    length++;
    if (kind === WORD) words = extendHash(words, code);
  }
  return {
    hash,
    length,
    exact,
    parentheses: parentheses & 7,
    trivial: BARE_WORDS.has(words),
    partial: false,
  };
}

export function printsOf(lines: readonly string[], isPartial?: (index: number) => boolean): number[] {
  const prints: number[] = [];
  for (let index = 0; index < lines.length; index++) {
    const { hash, length, exact, parentheses, trivial } = printOf(lines[index] as string);
    const flags = (trivial ? TRIVIAL : 0) | (isPartial?.(index) ? PARTIAL : 0);
    prints.push(hash, (length << FLAG_BITS) | (parentheses << PARENTHESES_SHIFT) | flags, exact);
  }
  return prints;
}

export function unpack(prints: Prints): Print[] {
  const lines: Print[] = [];
  for (let at = 0; at + 2 < prints.length; at += 3) {
    const shape = prints[at + 1] as number;
    lines.push({
      hash: prints[at] as number,
      length: shape >> FLAG_BITS,
      exact: prints[at + 2] as number,
      parentheses: (shape >> PARENTHESES_SHIFT) & 7,
      trivial: (shape & TRIVIAL) !== 0,
      partial: (shape & PARTIAL) !== 0,
    });
  }
  return lines;
}
