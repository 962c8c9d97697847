// Keeps what others wrote from acting on a terminal or a Markdown page.

/** Control characters but tab and newline, and those that reorder text. */
const ACTIVE = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const PICTURES = 0x2400;

function picture(character: string): string {
  const code = character.charCodeAt(0);
  return code < 0x20 ? String.fromCharCode(PICTURES + code) : "\ufffd";
}

const MAYBE_ACTIVE = /[^\t\n -~\u00a0-\u2027\u2070-\uffff]/;

export const printable = (text: string): string =>
  MAYBE_ACTIVE.test(text) ? text.replaceAll("\r\n", "\n").replace(ACTIVE, picture) : text;

export const oneLine = (text: string): string =>
  /[^ -~]/.test(text) ? printable(text).replace(/[\t\n]+/g, " ") : text;

export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…`;
}

export const quoted = (text: string): string => `"${oneLine(shortened(text, 160))}"`;

/** A query can hold an attestation, which must not reach a log. */
export const withoutQuery = (uri: string): string => uri.replace(/\?.*/s, "?…");

export const grouped = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

function fenceFor(text: string, least: number): string {
  let longest = least - 1;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return "`".repeat(longest + 1);
}

/** GitHub makes no mention, link or image of anything in code. */
export function codeSpan(text: string): string {
  const line = oneLine(text).trim();
  const fence = fenceFor(line, 1);
  const padding = fence.length > 1 || line === "" ? " " : "";
  return fence + padding + line + padding + fence;
}

export function codeBlock(text: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}text\n${printable(text).trimEnd()}\n${fence}`;
}

/** For a command that someone will paste into a shell. */
export const shellWord = (text: string): string =>
  /^[\w./:@=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** In the user's time zone, to the minute. */
export function localTime(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}
