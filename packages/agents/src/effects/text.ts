import { isAbsolute, join, normalize } from "node:path";
import type { EditHunk, Effect } from "../effect.ts";
import { MAX_MATCHED_BYTES, printOf, printsOf, splitLines } from "../fingerprint.ts";

/** Never falls back on this process's own folder, which has nothing to do with the agent's. A `~` is kept. */
export function pathIn(cwd: string | undefined, path: string): string {
  const joined = cwd && !isAbsolute(path) && !/^~(?:\/|$)/.test(path) ? join(cwd, path) : normalize(path);
  return joined.replace(/(?<=[^:])[\\/]$/, "");
}

export function written(
  how: "create" | "overwrite" | "restate" | "append",
  path: string,
  content: string,
): Effect {
  const text = content.length > MAX_MATCHED_BYTES ? [] : printsOf(splitLines(content));
  if (how === "append") return { action: "change", path, hunks: [{ added: text, removed: [] }] };
  return how === "restate" ? { action: how, path, passages: [text] } : { action: how, path, text };
}

/** How far from a hunk a line may be, and still tell its place. */
const ANCHOR_REACH = 8;

/** The first line that is not trivial, walking from `start`. */
function anchor(lineAt: (at: number) => string | undefined, start: number, step: 1 | -1): number | undefined {
  for (let at = start; Math.abs(at - start) < ANCHOR_REACH; at += step) {
    const line = lineAt(at);
    if (line === undefined) break;
    const { trivial, hash } = printOf(line);
    if (!trivial) return hash;
  }
  return undefined;
}

function difference(path: string, before: string, after: string, wholeLines: boolean): Effect {
  const [old, next] = [splitLines(before), splitLines(after)];
  const shorter = Math.min(old.length, next.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && old[head] === next[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const isPartial = (at: number, lines: readonly string[], text: string): boolean =>
    !wholeLines && (at === 0 || (at === lines.length - 1 && !text.endsWith("\n")));
  const middle = (lines: readonly string[], text: string): number[] =>
    printsOf(lines.slice(head, lines.length - tail), (at) => isPartial(at + head, lines, text));
  const context = (at: number): string | undefined => (isPartial(at, next, after) ? undefined : next[at]);
  const hunk = {
    added: middle(next, after),
    removed: middle(old, before),
    above: anchor(context, head - 1, -1),
    below: anchor(context, next.length - tail, 1),
  };
  return { action: "change", path, hunks: [hunk] };
}

/** A search and replace. Either text can start or end in the middle of a line. */
export const replaced = (path: string, before: string, after: string): Effect =>
  difference(path, before, after, false);

/** From all of a file's content, before and after. */
export const rewritten = (path: string, before: string, after: string): Effect =>
  difference(path, before, after, true);

const isChanged = (line: string | undefined): boolean => /^[-+\\]/.test(line ?? "");

/** From the lines of a diff, each with its leading sign. Any other line, such as `@@`, parts its hunks. */
export function patched(
  path: string,
  lines: readonly string[],
  action: "change" | "create" = "change",
): Effect {
  const signed = (sign: string, start = 0, end = lines.length): number[] => {
    const texts: string[] = [];
    for (let at = start; at < end; at++)
      if (lines[at]?.[0] === sign) texts.push((lines[at] as string).slice(1));
    return printsOf(texts);
  };
  if (action === "create") return { action, path, text: signed("+") };
  // A removed line is not in the new file, so it counts as a blank one.
  const inNewFile = (at: number): string | undefined => {
    const line = lines[at];
    if (line === "" || line?.[0] === "-") return "";
    return line?.[0] === " " || line?.[0] === "+" ? line.slice(1) : undefined;
  };
  const hunks: EditHunk[] = [];
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (isChanged(lines[end])) end++;
    if (end === start) continue;
    hunks.push({
      added: signed("+", start, end),
      removed: signed("-", start, end),
      above: anchor(inNewFile, start - 1, -1),
      below: anchor(inNewFile, end, 1),
    });
  }
  return { action, path, hunks };
}

export function moved(from: string, to: string): Effect[] {
  return [
    { action: "delete", path: from },
    { action: "move", path: to, from },
  ];
}
