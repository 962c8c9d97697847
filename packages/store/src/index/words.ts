// What was said in turns, and what they used, as rows of the index.

import {
  addTokens,
  type Call,
  type LogEvent,
  NO_TOKENS,
  type Said,
  type Saying,
} from "@git-prompt-log/agents";
import type { Database } from "@git-prompt-log/input";
import { fitted, PART_LIMITS } from "../stories/limits.ts";
import { promptAt, type TurnColumns } from "./prompts.ts";

export const turnColumns = (turn: Call["turn"]): [string | null, number | null] =>
  typeof turn === "string" ? [turn, null] : [null, turn];

const LIMITS: Readonly<Record<Saying, number>> = {
  ...PART_LIMITS,
  proposal: PART_LIMITS.plan,
  question: PART_LIMITS.steering / 2,
  answer: PART_LIMITS.steering,
  command: PART_LIMITS.request,
  origin: 256,
  midway: 0,
  rewound: 0,
};

export const storable = (text: string): string => text.replaceAll("\0", "\u2400");

/** Returns whether there were any. */
export function eraseForgottenWords(database: Database, session: string): boolean {
  const rows = database.all<TurnColumns & { id: number }>(
    "SELECT rowid AS id, session, turn, turn_time FROM words WHERE session = ?",
    session,
  );
  const forgotten = rows.filter((row) => promptAt(database, row)?.forgotten);
  for (const { id } of forgotten) database.run("DELETE FROM words WHERE rowid = ?", id);
  return forgotten.length > 0;
}

/** Gathers a slice of one log, so that each turn costs a row or two however many messages it has. */
export class WordsWriter {
  private readonly said: Said[] = [];
  private readonly replies = new Map<string, Said>();
  private readonly tokens = new Map<string, Extract<LogEvent, { kind: "tokens" }>>();

  constructor(
    private readonly database: Database,
    private readonly log: number,
  ) {}

  add(event: Extract<LogEvent, { kind: "said" | "tokens" }>): void {
    const key = `${event.session} ${event.turn}`;
    if (event.kind === "tokens") {
      const tokens = addTokens(event.tokens, this.tokens.get(key)?.tokens ?? NO_TOKENS);
      this.tokens.set(key, { ...event, tokens });
    } else if (event.role === "reply") this.replies.set(key, event);
    else this.said.push(event);
  }

  /** Returns the texts that were stored. */
  flush(): string[] {
    const { database, log } = this;
    const all = [...this.said.splice(0), ...this.replies.values()];
    const sessions = new Set([...all, ...this.tokens.values()].map(({ session }) => session));
    const forgetting = new Set<string>();
    for (const session of sessions) {
      // Its pins' stories may now be behind.
      database.run("INSERT OR IGNORE INTO changed_sessions VALUES (?)", session);
      if (database.get("SELECT 1 FROM prompts WHERE session = ? AND forgotten", session))
        forgetting.add(session);
    }
    for (const { session, turn, tokens } of this.tokens.values()) {
      const values = [log, session, ...turnColumns(turn), tokens.input, tokens.output, tokens.cached];
      database.run("INSERT INTO tokens VALUES (?, ?, ?, ?, ?, ?, ?)", ...values);
    }
    const stored = all.flatMap((said) => this.store(said, forgetting.has(said.session)));
    this.tokens.clear();
    this.replies.clear();
    return stored;
  }

  private store({ session, turn: cause, role, time, text }: Said, mayBeForgotten: boolean): string[] {
    const { database, log } = this;
    const [turn, turn_time] = turnColumns(cause);
    if (mayBeForgotten && promptAt(database, { session, turn, turn_time })?.forgotten) return [];
    const words = storable(fitted(text, LIMITS[role]));
    if (role === "reply") {
      const earlier = "DELETE FROM words WHERE session = ? AND turn = ? AND +log = ? AND role = 'reply'";
      database.run(earlier, session, turn, log);
    }
    database.run(
      "INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?)",
      log,
      session,
      turn,
      turn_time,
      role,
      time,
      words,
    );
    return [words];
  }
}
