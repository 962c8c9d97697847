import type { LogEvent, LogReader } from "@git-prompt-log/agents";

/** What a reader says of a log, up to one of its checkpoints. */
export interface Slice {
  readonly events: readonly LogEvent[];
  /** As JSON. Absent if no checkpoint was reached. */
  readonly cursor?: string;
  readonly more?: boolean;
  readonly unsettled?: boolean;
  /** The reader failed. That is one log's problem, not the index's. */
  readonly problem?: string;
}

function describe(error: Error): string {
  if (error instanceof SyntaxError) return "not valid JSON";
  // A schema's error can quote the log, which holds prompts.
  return error.name.includes("Zod") ? "has an unknown shape" : error.message;
}

export function readSlice(
  reader: LogReader,
  path: string,
  from: string | null | undefined,
  deadline: number,
): Slice {
  const events: LogEvent[] = [];
  let reached: Omit<Slice, "events"> = {};
  let whole = 0;
  try {
    for (const event of reader.read(path, JSON.parse(from ?? "null") ?? undefined)) {
      events.push(event);
      if (event.kind !== "checkpoint") continue;
      whole = events.length;
      reached = {
        cursor: JSON.stringify(event.cursor ?? null),
        unsettled: reached.unsettled || event.unsettled,
      };
      if (event.more && performance.now() > deadline) return { events, ...reached, more: true };
    }
    return { events, ...reached };
  } catch (error) {
    return { events: events.slice(0, whole), cursor: reached.cursor, problem: describe(error as Error) };
  }
}
