import { type Database, openDatabase } from "@git-prompt-log/input";
import type { LogEvent } from "../turn.ts";

export interface SessionTable {
  /** For each session, a value that changes whenever the session does. */
  stamps(database: Database): Map<string, string>;
  read(database: Database, session: string): Iterable<LogEvent>;
}

const SESSIONS_PER_CHECKPOINT = 200;

/** Reads, from an agent's database, the sessions that changed since `saved`. */
export function* readSessions(path: string, saved: unknown, table: SessionTable): Generator<LogEvent> {
  const database = openDatabase(path, { readOnly: true });
  try {
    const known = new Map(saved as [string, string][] | undefined);
    const current = table.stamps(database);
    for (const session of known.keys()) {
      if (current.has(session)) continue;
      known.delete(session);
      yield { kind: "reset", session };
    }
    let count = 0;
    for (const [session, stamp] of current) {
      if (known.get(session) === stamp) continue;
      yield { kind: "reset", session };
      yield* table.read(database, session);
      known.set(session, stamp);
      // The first is the newest, which a waiting commit most likely needs.
      if (count++ % SESSIONS_PER_CHECKPOINT === 0)
        yield { kind: "checkpoint", cursor: [...known], more: true };
    }
    yield { kind: "checkpoint", cursor: [...known] };
  } finally {
    database.close();
  }
}
