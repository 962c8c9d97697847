import { readSync } from "node:fs";

/** No request to a model is larger. A line is held three times over while it is parsed. */
export const MAX_LINE_BYTES = 32 * 2 ** 20;
/** For a log that is saved whole, or compressed. */
export const MAX_WHOLE_LOG_BYTES = 256 * 2 ** 20;
const CHUNK_BYTES = 256 * 1024;
const NEWLINE = 10;

/** Reads up to `buffer.length` bytes at `position`, and returns how many there were. */
export type ReadAt = (buffer: Buffer, position: number) => number;

export interface Line {
  /** Valid until the next line is asked for. Of a long line, only the start. */
  readonly start: Buffer;
  /** Undefined past `MAX_LINE_BYTES`. */
  whole(): Buffer | undefined;
  /** The offset of the next line. */
  readonly end: number;
  readonly terminated: boolean;
}

export const readFileAt =
  (descriptor: number): ReadAt =>
  (buffer, position) =>
    readSync(descriptor, buffer, 0, buffer.length, position);

class ShortLine implements Line {
  constructor(
    readonly start: Buffer,
    readonly end: number,
    readonly terminated: boolean,
  ) {}

  whole(): Buffer {
    return this.start;
  }
}

export function* linesFrom(read: ReadAt, offset: number): Generator<Line> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let position = offset; ; ) {
    const chunk = buffer.subarray(0, read(buffer, position));
    let from = 0;
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, from)) {
      yield new ShortLine(chunk.subarray(from, at), position + at + 1, true);
      from = at + 1;
    }
    if (chunk.length < buffer.length) {
      if (from < chunk.length) yield new ShortLine(chunk.subarray(from), position + chunk.length, false);
      return;
    }
    if (from > 0) position += from;
    else {
      const line = longLine(read, chunk, position);
      yield line;
      if (!line.terminated) return;
      position = line.end;
    }
  }
}

/** Finds its end without holding it: most long lines are tool output that nobody asks for. */
function longLine(read: ReadAt, start: Buffer, position: number): Line {
  const scratch = Buffer.allocUnsafe(CHUNK_BYTES);
  let length = start.length;
  let newline = -1;
  for (let count = scratch.length; newline < 0 && count > 0; length += newline < 0 ? count : newline) {
    count = read(scratch, position + length);
    newline = scratch.subarray(0, count).indexOf(NEWLINE);
  }
  const whole = (): Buffer | undefined => {
    if (length > MAX_LINE_BYTES) return undefined;
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, read(bytes, position));
  };
  return { start, whole, end: position + length + (newline < 0 ? 0 : 1), terminated: newline >= 0 };
}
