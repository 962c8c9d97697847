import {
  AGENT_URI,
  type FoundTrailer,
  findInLayout,
  findTrailers,
  PROMPT_URL,
  type Trailer,
} from "./find.ts";
import { isBlank, layoutOf } from "./layout.ts";

export interface EditOptions {
  /** What starts a comment line. */
  readonly comment?: string;
  /** Whether git will drop the comment lines, as it does after an editor. */
  readonly stripsComments?: boolean;
  /** Move a value to a continuation line where its line would be too long for commitlint. */
  readonly fold?: boolean;
}

const COMMITLINT_LINE_LIMIT = 100;

function linesOf({ key, value }: Trailer, fold: boolean): string[] {
  const line = `${key}: ${value}`;
  return fold && line.length > COMMITLINT_LINE_LIMIT ? [`${key}:`, ` ${value}`] : [line];
}

/**
 * Adds the trailers that the trailer block lacks, so that git sees them and those already there.
 * Every byte of the message is kept. The caller decides whether an empty message should get any.
 */
export function addTrailers(
  message: string,
  trailers: readonly Trailer[],
  options: EditOptions = {},
): string {
  const { comment = "#", stripsComments = false, fold = false } = options;
  const layout = layoutOf(message, comment);
  const { lines, cut, end, blockStart } = layout;
  const nameOf = ({ key, value }: Trailer): string => `${key.toLowerCase()}:${value}`;
  const keys = [...new Set(trailers.map(({ key }) => key))];
  const inBlock = keys.flatMap((key) => findInLayout(layout, key)).filter((found) => found.inBlock);
  const wanted = new Map(trailers.map((trailer) => [nameOf(trailer), trailer]));
  for (const found of inBlock) wanted.delete(nameOf(found));
  if (wanted.size === 0) return message;
  if ([...wanted.keys()].some((name) => /[\r\n]/.test(name))) throw new RangeError("a trailer is one line");

  const joinsBlock = blockStart < end;
  const at =
    joinsBlock || stripsComments ? end : lines.slice(0, cut).findLastIndex((line) => !isBlank(line)) + 1;
  const newline = lines[0]?.endsWith("\r\n") ? "\r\n" : "\n";
  const before = lines.slice(0, at).join("");
  const added = [...wanted.values()].flatMap((trailer) => linesOf(trailer, fold));
  return (
    before +
    (before.endsWith("\n") ? "" : newline) +
    (joinsBlock ? "" : newline) +
    added.join(newline) +
    newline +
    lines.slice(at).join("")
  );
}

/** Takes the found trailers out, with the blank line above a paragraph that held nothing else. */
export function removeTrailers(message: string, found: readonly FoundTrailer[]): string {
  const { lines } = layoutOf(message);
  const removed = new Set(
    found.flatMap(({ line, lineCount }) => Array.from({ length: lineCount }, (_, n) => line + n)),
  );
  const kept: string[] = [];
  lines.forEach((line, at) => {
    if (!removed.has(at)) kept.push(line);
    else if (!removed.has(at + 1) && isBlank(lines[at + 1] ?? "") && isBlank(kept.at(-1) ?? "")) kept.pop();
  });
  return kept.join("");
}

/** Makes `values` the only trailers under `key`, all in the trailer block. Changes nothing if they already are, and never one that `leaves` picks. */
export function setTrailers(
  message: string,
  key: string,
  values: readonly string[],
  options: EditOptions & { leaves?(value: string): boolean } = {},
): string {
  const found = findInLayout(layoutOf(message, options.comment), key).filter(
    ({ value }) => !options.leaves?.(value),
  );
  const trailers = [...new Set(values)].map((value) => ({ key, value }));
  const inPlace = found.every((trailer, at) => {
    const fits = trailer.lineCount >= linesOf(trailer, options.fold ?? false).length;
    return trailer.inBlock && fits && trailer.key === key && trailer.value === trailers[at]?.value;
  });
  return addTrailers(inPlace ? message : removeTrailers(message, found), trailers, options);
}

const LAST_TRAILERS = /(?:\n(?:Prompt-URL|Agent-URI): \S+){1,20}\n?$/;

export function withoutOurTrailers(message: string): string {
  // Those that the hook wrote come off without a second look at the whole message.
  const rest = message.replace(LAST_TRAILERS, "");
  const found = [...findTrailers(rest, PROMPT_URL), ...findTrailers(rest, AGENT_URI)];
  return (found.length > 0 ? removeTrailers(rest, found) : rest).trimEnd();
}
