// A real trailer in an empty draft would stop git from aborting when the editor is quit. Such a draft
// gets a commented preview instead, which the commit-msg hook turns into trailers.
import { dirname, join } from "node:path";
import { replaceFile, tryRead } from "@git-prompt-log/input";
import {
  AGENT_URI,
  addTrailers,
  contentOf,
  findTrailers,
  layoutOf,
  PROMPT_URL,
  removeTrailers,
  type Trailer,
} from "@git-prompt-log/trailers";
import { writeMessage } from "./message-file.ts";
import type { Style } from "./style.ts";

interface Pending {
  /** To add after the editor. */
  readonly trailers: readonly Trailer[];
  readonly style: Style;
  /** Git aborts if the content is still this. */
  readonly untouched: string;
}

const pendingFile = (messageFile: string): string => join(dirname(messageFile), "PROMPT_LOG_DRAFT");
const heading = (comment: string): string =>
  `${comment} These become trailers. Delete a line to leave it out.`;
const previewOf = ({ key, value }: Trailer, comment: string): string => `${comment} ${key}: ${value}`;

/** The commit-msg shim reads the first two lines, to know what to run. */
export function awaitEditor(messageFile: string, hookProgram: string, pending: Pending): void {
  replaceFile(pendingFile(messageFile), `${process.execPath}\n${hookProgram}\n${JSON.stringify(pending)}\n`);
}

export function withPreview(
  draft: string,
  trailers: readonly Trailer[],
  { comment, stripsComments }: Style,
): string {
  if (!stripsComments || draft.includes(heading(comment))) return draft;
  const { lines, cut, end } = layoutOf(draft, comment);
  const firstHint = lines.findIndex((line, at) => at >= end && line.startsWith(comment));
  const at = firstHint < 0 ? cut : Math.min(firstHint, cut);
  const before = lines.slice(0, at).join("");
  const preview = [heading(comment), ...trailers.map((trailer) => previewOf(trailer, comment)), comment];
  return `${before}${before.endsWith("\n") ? "" : "\n"}${preview.join("\n")}\n${lines.slice(at).join("")}`;
}

export function finishMessage(messageFile: string): void {
  const { trailers, style, untouched }: Pending = JSON.parse(
    tryRead(pendingFile(messageFile), "utf8")?.split("\n")[2] ?? "",
  );
  const { comment, stripsComments } = style;
  const edited = tryRead(messageFile) ?? "";
  const { lines } = layoutOf(edited, comment);
  const present = new Set(lines.map((line) => line.trimEnd()));
  const preview = new Set([heading(comment), ...trailers.map((trailer) => previewOf(trailer, comment))]);
  const message = lines.filter((line) => !preview.has(line.trimEnd())).join("");

  const bare = removeTrailers(
    message,
    [PROMPT_URL, AGENT_URI].flatMap((key) => findTrailers(message, key, comment)),
  );
  const content = contentOf(bare, comment, stripsComments);
  const kept = trailers.filter((trailer) => !stripsComments || present.has(previewOf(trailer, comment)));
  const cites =
    kept.some(({ key }) => key === PROMPT_URL) && findTrailers(message, PROMPT_URL, comment).length === 0;
  const finished =
    content === "" ? bare : addTrailers(message, cites && content !== untouched ? kept : [], style);
  if (finished !== edited) writeMessage(messageFile, finished);
}
