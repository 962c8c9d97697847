import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readFileSync, type Stats, statSync } from "node:fs";
import type { Call, Checkpoint, LogEvent } from "../turn.ts";
import { type Line, linesFrom, MAX_WHOLE_LOG_BYTES, type ReadAt, readFileAt } from "./lines.ts";

export interface RowFormat<State> {
  start(): State;
  /** Spares parsing a row whose first bytes show that it does not matter. When in doubt, false. */
  ignores?(head: string, line: Line, state: State): boolean;
  /** Spares parsing a large field that does not matter. */
  shortened?(row: Buffer): Buffer;
  /** Throws if the row has an unknown shape. */
  read(row: unknown, state: State): readonly LogEvent[];
  /** Rows went unread. If a prompt may be among them, what follows must not pass to the one before. */
  missed?(state: State, head: string): void;
  running?(state: State): readonly Call[];
}

interface Cursor<State> {
  readonly offset: number;
  /** Tells a log that grew from one that was rewritten. */
  readonly mark: string;
  readonly modified: number;
  readonly state: State;
}

type FileState = Pick<Stats, "ino" | "size" | "mtimeMs">;

const HEAD_BYTES = 640;
const MARK_BYTES = 1024;
const CHECKPOINT_BYTES = 4 * 1024 * 1024;
const SKIMMED_BYTES = 24 * 1024 * 1024;
const CLOSING_BRACE = 125;
const utf8 = new TextDecoder();

export function* readJsonLines<State>(
  path: string,
  saved: unknown,
  format: RowFormat<State>,
): Generator<LogEvent> {
  const descriptor = openSync(path, "r");
  try {
    const stat = (): FileState => fstatSync(descriptor);
    yield* readRows(readFileAt(descriptor), stat, saved as Cursor<State> | undefined, format);
  } finally {
    closeSync(descriptor);
  }
}

/** What the end of a log says, if reading from the cursor has far to go to get there. */
export function skimJsonLines<State>(path: string, saved: unknown, format: RowFormat<State>): LogEvent[] {
  const { offset, state } = saved as Cursor<State>;
  const descriptor = openSync(path, "r");
  try {
    const start = fstatSync(descriptor).size - SKIMMED_BYTES;
    if (start - offset < SKIMMED_BYTES) return [];
    const read = readFileAt(descriptor);
    const [cutOff] = linesFrom(read, start);
    format.missed?.(state, "");
    const events: LogEvent[] = [];
    for (const line of linesFrom(read, cutOff?.end ?? start))
      events.push(...(eventsOf(line, state, format) ?? []));
    return [...events, { kind: "checkpoint", running: format.running?.(state) }];
  } finally {
    closeSync(descriptor);
  }
}

/** For a log that cannot be resumed, such as a compressed one. */
export function readJsonLinesOf<State>(bytes: Uint8Array, format: RowFormat<State>): LogEvent[] {
  const source = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const stat = (): FileState => ({ ino: 0, size: bytes.length, mtimeMs: 0 });
  const events = readRows((buffer, at) => source.copy(buffer, 0, at), stat, undefined, format);
  return wholeLog([...events].filter((event) => event.kind !== "checkpoint"));
}

function* readRows<State>(
  read: ReadAt,
  stat: () => FileState,
  saved: Cursor<State> | undefined,
  format: RowFormat<State>,
): Generator<LogEvent> {
  const { ino, size, mtimeMs } = stat();
  const markAt = (offset: number): string => {
    const sample = Buffer.alloc(Math.min(offset, MARK_BYTES));
    const hash = createHash("sha1").update(String(ino));
    for (const at of [0, offset - sample.length]) hash.update(sample.subarray(0, read(sample, at)));
    return hash.digest("base64");
  };
  // A log that changed without growing was edited in place.
  const grew = saved && (saved.offset < size || (saved.offset === size && saved.modified === mtimeMs));
  const resumed = grew && saved.mark === markAt(saved.offset) ? saved : undefined;
  if (!resumed) yield { kind: "reset" };
  const state = resumed?.state ?? format.start();
  let offset = resumed?.offset ?? 0;
  let lastCheckpoint = offset;
  const checkpoint = (): Checkpoint => ({
    kind: "checkpoint",
    cursor: { offset, mark: markAt(offset), modified: stat().mtimeMs, state } satisfies Cursor<State>,
    running: format.running?.(state),
  });

  for (const line of linesFrom(read, offset)) {
    if (offset - lastCheckpoint > CHECKPOINT_BYTES) {
      yield { ...checkpoint(), more: true };
      lastCheckpoint = offset;
    }
    const events = eventsOf(line, state, format);
    if (!events) break;
    if (events.length > 0) yield* events;
    offset = line.end;
  }
  yield checkpoint();
}

const NONE: readonly LogEvent[] = [];

/** Undefined while the agent is still writing the line. */
function eventsOf<State>(
  line: Line,
  state: State,
  format: RowFormat<State>,
): readonly LogEvent[] | undefined {
  if (isIgnored(line, state, format)) return NONE;
  const bytes = line.whole();
  // Trimming also drops a byte order mark.
  const source = bytes && (format.shortened?.(bytes) ?? bytes).toString().trim();
  if (source === "") return NONE;
  const row = source === undefined ? undefined : parseRow(source);
  if (row !== undefined) return orSkipped(() => format.read(row, state));
  if (!line.terminated) return undefined;
  if (source !== undefined) return [{ kind: "skipped" }];
  format.missed?.(state, headOf(line));
  return [{ kind: "oversized" }];
}

const headOf = ({ start }: Line): string => start.toString("latin1", 0, HEAD_BYTES);

/** The usual `missed`. A subagent has one turn throughout. */
export function loseTurn(state: { turn?: unknown; readonly subagent?: boolean }): void {
  if (!state.subagent) state.turn = undefined;
}

function isIgnored<State>(line: Line, state: State, format: RowFormat<State>): boolean {
  const { start } = line;
  const looksWhole = start[start.length - 1] === CLOSING_BRACE || start.length > HEAD_BYTES * 100;
  return line.terminated && looksWhole && !!format.ignores?.(headOf(line), line, state);
}

function parseRow(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/** One bad record must not cost the rest of the log. */
export function orSkipped(read: () => readonly LogEvent[]): readonly LogEvent[] {
  try {
    return read();
  } catch {
    return [{ kind: "skipped" }];
  }
}

export function readText(path: string): string {
  if (statSync(path).size > MAX_WHOLE_LOG_BYTES)
    throw new Error(`larger than ${MAX_WHOLE_LOG_BYTES / 2 ** 20} MiB`);
  return utf8.decode(readFileSync(path));
}

export const readJson = (path: string): unknown => JSON.parse(readText(path));

/** For a log that is saved whole. If it is half written this throws, and the index keeps what it had. */
export function wholeLog(events: Iterable<LogEvent>, checkpoint: Omit<Checkpoint, "kind"> = {}): LogEvent[] {
  return [{ kind: "reset" }, ...events, { kind: "checkpoint", ...checkpoint }];
}
