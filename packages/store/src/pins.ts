import { createHash } from "node:crypto";
import {
  type AgentName,
  NO_STORY,
  type OwnedLines,
  type Prompt,
  type SessionEntry,
  storyOf,
  withParts,
} from "@git-prompt-log/agents";
import { type Forgotten, isWithheld, type Marks } from "./forgotten.ts";
import { eraseQuotes, keepStory, newerStory, pinnedStory, quotedPrompts } from "./pinned-stories.ts";
import { type PromptColumns, promptOfRow } from "./prompt-row.ts";
import type { Store } from "./store.ts";

export interface Pin {
  readonly prompt: Prompt;
  readonly ids: readonly string[];
  readonly origins: readonly string[];
  readonly latestUntil: number;
  readonly lines: readonly OwnedLines[];
}

interface PinRow extends PromptColumns {
  uri: string;
  ids: string;
  origins: string;
  latest_until: number;
}

/** A whole session, or with `uri` one of its prompts. */
export interface Forgettable {
  readonly agent: AgentName;
  readonly session: string;
  readonly uri?: string;
}

const isMarked = (
  { all, isForgotten }: Marks,
  { agent, session }: Forgettable,
  origins: readonly string[],
): boolean => all.size > 0 && ["", ...origins].some((origin) => isForgotten(agent, { session, origin }));

const withoutWithheld = (prompt: Prompt, marks: Marks): Prompt =>
  withParts(prompt, ({ uri }) => !isWithheld(marks, uri));

export class Pins {
  constructor(
    private readonly store: Store,
    private readonly forgotten: Forgotten,
  ) {}

  /** Returns how many were new. */
  add(wanted: readonly Pin[]): number {
    if (wanted.length === 0) return 0;
    // Stories are read from the index before the store is locked.
    for (const { prompt } of wanted) storyOf(prompt);
    return this.store.write((database) => {
      // One may have been forgotten since it was read.
      const marks = this.forgotten.read();
      const pins = wanted.filter(({ prompt, origins }) => !isMarked(marks, prompt, origins));
      const fresh = pins.filter(({ prompt }) => !this.has(prompt.uri));
      for (const { prompt, ids, origins, latestUntil, lines } of pins) {
        const { uri, agent, session, id, time, model, cwd, text = "" } = prompt;
        const values = [
          uri,
          agent,
          session,
          id,
          time,
          latestUntil,
          JSON.stringify(ids),
          JSON.stringify(origins),
        ];
        database.run(
          "REPLACE INTO pins VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          ...values,
          model,
          cwd,
          text,
        );
        keepStory(database, withoutWithheld(prompt, marks));
        for (const { path, prints } of lines) {
          const json = JSON.stringify(prints);
          const digest = createHash("sha256").update(json).digest("hex").slice(0, 16);
          database.run("INSERT OR IGNORE INTO pinned_lines VALUES (?, ?, ?, ?)", uri, path, digest, json);
        }
      }
      return new Set(fresh.map(({ prompt }) => prompt.uri)).size;
    });
  }

  /** Brings the stories of those that are pinned up to date with these, from their logs. */
  renewStories(logged: readonly Prompt[]): void {
    const { marks } = this.forgotten;
    const isBehind = (prompt: Prompt): boolean =>
      this.has(prompt.uri) &&
      !!this.store.read((database) => newerStory(database, withoutWithheld(prompt, marks)));
    const behind = logged.filter(isBehind);
    if (behind.length === 0) return;
    this.store.write((database) => {
      const current = this.forgotten.read();
      for (const prompt of behind)
        if (this.has(prompt.uri)) keepStory(database, withoutWithheld(prompt, current));
    });
  }

  /** Those of the sessions that have a pin. */
  sessionsAmong(sessions: readonly string[]): Forgettable[] {
    const sql = "SELECT DISTINCT agent, session FROM pins WHERE session IN (SELECT value FROM json_each(?))";
    return this.store.read((database) => database.all<Forgettable>(sql, JSON.stringify(sessions))) ?? [];
  }

  has(uri: string): boolean {
    return this.store.read((database) => database.get("SELECT 1 FROM pins WHERE uri = ?", uri)) !== undefined;
  }

  entriesOf(agent: AgentName, session: string): SessionEntry[] {
    return this.remembered(this.rowsOf({ agent, session })).map((row) => ({
      ids: JSON.parse(row.ids),
      time: row.time,
      latestUntil: row.latest_until,
      prompt: () => this.promptOf(row),
    }));
  }

  list(): Prompt[] {
    const rows =
      this.store.read((database) => database.all<PinRow>("SELECT * FROM pins ORDER BY time")) ?? [];
    return this.remembered(rows).map((row) => this.promptOf(row));
  }

  quoted(): Prompt[] {
    return this.store.read(quotedPrompts) ?? [];
  }

  linesOf(uri: string): OwnedLines[] {
    const sql = "SELECT path, prints FROM pinned_lines WHERE uri = ? ORDER BY rowid";
    const rows =
      this.store.read((database) => database.all<{ path: string; prints: string }>(sql, uri)) ?? [];
    return rows.map(({ path, prints }) => ({ path, prints: JSON.parse(prints) }));
  }

  /** Returns the origins that are now forgotten: those given, and those of the pins that went. */
  forget(target: Forgettable, indexedOrigins: readonly string[]): string[] {
    const origins = this.store.write((database) => {
      const pinned = this.rowsOf(target);
      const all = [
        ...new Set([...indexedOrigins, ...pinned.flatMap((row): string[] => JSON.parse(row.origins))]),
      ];
      this.forgotten.add(target.agent, "origin", all);
      this.forgotten.add(target.agent, target.uri ? "withheld" : "session", [target.uri ?? target.session]);
      for (const { uri } of pinned) {
        for (const table of ["pins", "pinned_lines", "pinned_stories"])
          database.run(`DELETE FROM ${table} WHERE uri = ?`, uri);
      }
      const marks = this.forgotten.read();
      eraseQuotes(database, ({ uri }) => !isWithheld(marks, uri));
      return all;
    });
    this.store.read((database) => database.scrub());
    return origins;
  }

  private promptOf(row: PinRow): Prompt {
    return promptOfRow(row, "pin", ({ uri }) => {
      const { parts, tokens } = this.store.read((database) => pinnedStory(database, uri)) ?? NO_STORY;
      return { parts: parts.filter((part) => !part.uri || !this.forgotten.isWithheld(part.uri)), tokens };
    });
  }

  /** A backup of the store can hold pins that were forgotten after it was made. */
  private remembered(rows: readonly PinRow[]): readonly PinRow[] {
    if (rows.length === 0) return rows;
    const { marks } = this.forgotten;
    return marks.all.size === 0 ? rows : rows.filter((row) => !isMarked(marks, row, JSON.parse(row.origins)));
  }

  private rowsOf({ agent, session, uri }: Forgettable): PinRow[] {
    const sql = "SELECT * FROM pins WHERE session = ? AND agent = ? AND uri = coalesce(?, uri) ORDER BY time";
    return this.store.read((database) => database.all<PinRow>(sql, session, agent, uri)) ?? [];
  }
}
