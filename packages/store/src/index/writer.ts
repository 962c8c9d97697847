import { basename } from "node:path";
import {
  type AgentName,
  type Call,
  type LogEvent,
  type LoggedPrompt,
  namesNoFile,
} from "@git-prompt-log/agents";
import type { Database } from "@git-prompt-log/input";
import type { IsForgotten } from "../forgotten.ts";
import { columnsOf } from "./effect-columns.ts";
import { COPY_RANKS } from "./schema.ts";
import { noteDeletion } from "./scrub.ts";
import { eraseForgottenWords, storable, turnColumns, WordsWriter } from "./words.ts";

const MAX_PROMPT_LENGTH = 1_000_000;

/** Returns the texts that went. */
export function clearLog(database: Database, log: number, session?: string): string[] {
  const [scope, values] =
    session === undefined ? ["log = ?", [log]] : ["log = ? AND session = ?", [log, session]];
  // The plus keeps SQLite from searching by log, which for a database is every session.
  const bySession = session === undefined ? scope : `+${scope}`;
  const gone = database.all<{ text: string }>(
    `SELECT text FROM prompts WHERE ${scope} AND text <> '' UNION ALL SELECT text FROM words WHERE ${bySession}`,
    ...values,
    ...values,
  );
  const sessions = `SELECT session FROM prompts WHERE ${scope}`;
  const prompts = `SELECT id FROM prompts WHERE ${scope}`;
  database.run(
    `DELETE FROM refs WHERE session IN (${sessions}) AND prompt IN (${prompts})`,
    ...values,
    ...values,
  );
  database.run(`DELETE FROM prompts WHERE ${scope}`, ...values);
  for (const table of ["effects", "words", "tokens"])
    database.run(`DELETE FROM ${table} WHERE ${bySession}`, ...values);
  if (session === undefined) database.run("UPDATE logs SET skipped = 0, oversized = 0 WHERE id = ?", log);
  return gone.map(({ text }) => text);
}

/** Stores what a reader says of one log. */
export class LogWriter {
  /** The texts that were withdrawn, and have not been said again. */
  private readonly deleted = new Set<string>();
  private readonly files = new Map<string, number>();
  private readonly words: WordsWriter;
  private readonly stored: string[] = [];

  constructor(
    private readonly database: Database,
    private readonly log: number,
    private readonly agent: AgentName,
    private readonly isForgotten: IsForgotten,
  ) {
    this.words = new WordsWriter(database, log);
  }

  writeAll(events: readonly LogEvent[]): void {
    for (const event of events) this.write(event);
    this.flush();
    // A reply that has only grown, or that a later one replaces, has not left its log.
    for (const event of this.deleted.size > 0 ? events : [])
      if (event.kind === "said") this.stored.push(event.text);
    for (const text of this.deleted.size > 0 ? this.stored : []) this.deleted.delete(text);
    if ([...this.deleted].some((text) => !this.stored.some((kept) => kept.startsWith(text))))
      noteDeletion(this.database);
  }

  private flush(): void {
    for (const text of this.words.flush()) this.stored.push(text);
  }

  private write(event: LogEvent): void {
    const { database, log } = this;
    switch (event.kind) {
      case "prompt":
        this.addPrompt(event.prompt);
        break;
      case "call":
        this.addCall(event.call);
        break;
      case "said":
      case "tokens":
        this.words.add(event);
        break;
      case "model": {
        const sql =
          "UPDATE prompts SET model = ? WHERE id IN (SELECT prompt FROM refs WHERE session = ? AND ref = ?)";
        database.run(sql, event.model, event.session, event.turn);
        break;
      }
      case "link": {
        const sql =
          "INSERT OR IGNORE INTO refs SELECT session, ?, prompt FROM refs WHERE session = ? AND ref = ?";
        database.run(sql, event.id, event.session, event.turn);
        break;
      }
      case "skipped":
        database.run("UPDATE logs SET skipped = skipped + 1 WHERE id = ?", log);
        break;
      case "oversized":
        database.run("UPDATE logs SET oversized = oversized + 1 WHERE id = ?", log);
        break;
      case "reset":
        this.flush();
        for (const text of clearLog(database, log, event.session)) this.deleted.add(text);
        break;
      case "checkpoint":
        if (event.running) database.run("DELETE FROM effects WHERE log = ? AND ended IS NULL", log);
        for (const call of event.running ?? []) this.addCall(call);
    }
  }

  /** A forgotten prompt keeps its place without its text, so that its edits do not pass to a neighbour. */
  private addPrompt(prompt: LoggedPrompt): void {
    const { session, id, time, origin, model, cwd, otherIds = [] } = prompt;
    const forgotten = this.isForgotten(this.agent, prompt);
    const text = forgotten ? "" : storable(prompt.text.slice(0, MAX_PROMPT_LENGTH));
    this.deleted.delete(text);
    const copy = COPY_RANKS[prompt.copy ?? "original"];
    const values = [
      this.log,
      this.agent,
      session,
      id,
      time,
      origin,
      copy,
      Number(forgotten),
      model,
      cwd,
      text,
    ];
    const row = this.database.run(
      "INSERT INTO prompts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      ...values,
    );
    for (const ref of [id, ...otherIds]) {
      if (ref) this.database.run("INSERT OR IGNORE INTO refs VALUES (?, ?, ?)", session, ref, row);
    }
    // A subagent's log may have been read first.
    if (forgotten && eraseForgottenWords(this.database, session)) noteDeletion(this.database);
  }

  private addCall({ id, session, turn, started, ended, shell, effects }: Call): void {
    const cause = turnColumns(turn);
    effects.forEach((effect, position) => {
      const { action, path } = effect;
      const place = namesNoFile(effect) ? [null, path] : [this.fileId(path), null];
      const { details, hunks } = columnsOf(effect);
      this.database.run(
        "INSERT INTO effects VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ...[this.log, session, id, position, ...cause, started, ended, Number(shell), action],
        ...[...place, details, hunks],
      );
    });
  }

  private fileId(path: string): number {
    const id =
      this.files.get(path) ??
      this.database.get<{ id: number }>("SELECT id FROM files WHERE path = ?", path)?.id ??
      this.database.run("INSERT INTO files VALUES (NULL, ?, ?)", basename(path), path);
    this.files.set(path, id);
    return id;
  }
}
