import type { AgentName, Prompt, SessionEntry, Story } from "@git-prompt-log/agents";
import type { Database, SqlValue } from "@git-prompt-log/input";
import type { Marks } from "../forgotten.ts";
import type { Pin } from "../pins.ts";
import { type PromptColumns, promptOfRow } from "../prompt-row.ts";
import { COPY_RANKS } from "./schema.ts";

export interface PromptRow extends PromptColumns {
  id: number;
  origin: string;
  copy: number;
  forgotten: number;
  has_twin: number;
}

/** How a row names its turn: by one of the prompt's ids, or by a time at which it was the latest. */
export interface TurnColumns {
  session: string;
  turn: string | null;
  turn_time: number | null;
}

/** How rows become prompts. */
export interface View {
  readonly marks: Marks;
  storyOf(prompt: Prompt): Story;
}

export interface PromptFilter {
  readonly agent?: AgentName;
  /** Both exclusive. */
  readonly since?: number;
  readonly until?: number;
  readonly newestFirst?: boolean;
  readonly where?: (prompt: Prompt) => boolean;
}

export interface SessionSummary {
  /** Its last prompt, without the text. */
  readonly latest: Prompt;
  readonly path: string;
  readonly modified: number;
}

const SELECT_PROMPTS = `SELECT p.*,
  EXISTS (SELECT 1 FROM prompts o WHERE o.origin = p.origin AND o.id <> p.id) AS has_twin FROM prompts p`;

export function promptAt(
  database: Database,
  { session, turn, turn_time }: TurnColumns,
): PromptRow | undefined {
  const byId = `${SELECT_PROMPTS} WHERE id = (SELECT prompt FROM refs WHERE session = ? AND ref = ?)`;
  const byTime = `${SELECT_PROMPTS} WHERE session = ? AND time <= ? ORDER BY time DESC, id DESC LIMIT 1`;
  return database.get<PromptRow>(turn === null ? byTime : byId, session, turn ?? turn_time);
}

/** The prompt that `row` is a copy of, or itself. Between unmarked twins, the older log has the original. */
export function originalOf(database: Database, row: PromptRow): PromptRow {
  if (!row.has_twin) return row;
  const sql = `SELECT o.* FROM prompts c JOIN prompts o ON o.origin = c.origin AND o.agent = c.agent JOIN logs l ON l.id = abs(o.log)
    WHERE c.id = ? AND CASE
      WHEN o.copy = c.copy THEN o.time = c.time OR (o.session = c.session AND o.prompt_id = c.prompt_id)
      WHEN c.copy = ${COPY_RANKS.fork} THEN o.copy < c.copy AND o.time <= c.time
      ELSE o.copy < c.copy AND o.session = c.session END
    ORDER BY o.copy, CASE WHEN o.copy < c.copy THEN abs(o.time - c.time) END, l.born, o.id LIMIT 1`;
  return database.get<PromptRow>(sql, row.id) ?? row;
}

/** Without its text where it is not known what was forgotten. */
export function visible(row: PromptRow, { marks, storyOf }: View): Prompt | undefined {
  if (row.forgotten || (marks.all.size > 0 && marks.isForgotten(row.agent, row))) return undefined;
  return marks.unknown ? { ...promptOfRow(row, "log"), text: undefined } : promptOfRow(row, "log", storyOf);
}

export function entriesOfSession(
  database: Database,
  agent: AgentName,
  session: string,
  view: View,
): SessionEntry[] {
  const sql = `${SELECT_PROMPTS} WHERE session = ? AND agent = ? ORDER BY time, id`;
  const rows = database.all<PromptRow>(sql, session, agent);
  const ids = new Map(rows.map((row): [number, string[]] => [row.id, []]));
  const refs = database.all<{ ref: string; prompt: number }>(
    "SELECT ref, prompt FROM refs WHERE session = ?",
    session,
  );
  for (const { ref, prompt } of refs) ids.get(prompt)?.push(ref);
  return rows.map((row) => ({
    ids: ids.get(row.id) ?? [],
    time: row.time,
    prompt: () => (row.forgotten ? undefined : visible(originalOf(database, row), view)),
  }));
}

/** Each prompt once, without its copies. */
export function listPrompts(database: Database, filter: PromptFilter, limit: number, view: View): Prompt[] {
  const { agent, since = -1, until = Number.MAX_SAFE_INTEGER, newestFirst, where } = filter;
  const sql = `${SELECT_PROMPTS} WHERE time > ? AND time < ? AND agent = coalesce(?, agent) AND NOT forgotten
    ORDER BY time ${newestFirst ? "DESC" : "ASC"}`;
  const prompts: Prompt[] = [];
  for (const row of database.each<PromptRow>(sql, since, until, agent)) {
    if (prompts.length >= limit) break;
    const prompt = visible(row, view);
    if (prompt && (where?.(prompt) ?? true) && originalOf(database, row).id === row.id) prompts.push(prompt);
  }
  return prompts;
}

/** Newest first. A database holds many sessions, so each of those is dated by its last prompt. */
export function listSessions(database: Database): SessionSummary[] {
  const rows = database.all<PromptColumns & Omit<SessionSummary, "latest">>(
    `SELECT CASE WHEN path GLOB '*db' THEN time ELSE modified END AS modified, max(time) AS time,
       agent, session, prompt_id, model, cwd, path, '' AS text
     FROM prompts JOIN logs ON logs.id = log WHERE NOT forgotten GROUP BY agent, session ORDER BY 1 DESC`,
  );
  return rows.map((row) => ({ latest: promptOfRow(row, "log"), path: row.path, modified: row.modified }));
}

export function logsOf(
  database: Database,
  session: string,
): { path: string; reader: string; stamp: string; modified: number }[] {
  const sql =
    "SELECT path, reader, stamp, modified FROM logs WHERE id IN (SELECT abs(log) FROM prompts WHERE session = ?)";
  return database.all(sql, session);
}

export function originsOf(
  database: Database,
  { agent, session }: Pick<Prompt, "agent" | "session">,
): string[] {
  const sql = "SELECT origin FROM prompts WHERE session = ? AND agent = ?";
  return database.all<{ origin: string }>(sql, session, agent).map((row) => row.origin);
}

/** What a pin needs, to be found as its log would have found it. */
export function placeOf(
  database: Database,
  { session, id, time }: Prompt,
): Pick<Pin, "ids" | "origins" | "latestUntil"> {
  const self = "FROM prompts WHERE session = ? AND time = ? AND prompt_id IS ?";
  const column = (sql: string, ...values: SqlValue[]): string[] =>
    database.all<{ value: string }>(sql, ...values).map((row) => row.value);
  const next = database.get<{ time: number | null }>(
    "SELECT min(time) AS time FROM prompts WHERE session = ? AND time > ?",
    session,
    time,
  );
  return {
    ids: column(
      `SELECT ref AS value FROM refs WHERE session = ? AND +prompt IN (SELECT id ${self})`,
      session,
      session,
      time,
      id,
    ),
    origins: column(`SELECT origin AS value ${self}`, session, time, id),
    latestUntil: next?.time ? next.time - 1 : Math.max(time, Date.now()),
  };
}
