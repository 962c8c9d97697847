import { createHash } from "node:crypto";
import type { AgentName, OwnedLines, Prompt, SessionEntry } from "@git-prompt-log/agents";
import type { Forgotten, Marks } from "./forgotten.ts";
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

export class Pins {
  constructor(
    private readonly store: Store,
    private readonly forgotten: Forgotten,
  ) {}

  /** Returns how many were new. */
  add(wanted: readonly Pin[]): number {
    if (wanted.length === 0) return 0;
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
        for (const { path, prints } of lines) {
          const json = JSON.stringify(prints);
          const digest = createHash("sha256").update(json).digest("hex").slice(0, 16);
          database.run("INSERT OR IGNORE INTO pinned_lines VALUES (?, ?, ?, ?)", uri, path, digest, json);
        }
      }
      return new Set(fresh.map(({ prompt }) => prompt.uri)).size;
    });
  }

  has(uri: string): boolean {
    return this.store.read((database) => database.get("SELECT 1 FROM pins WHERE uri = ?", uri)) !== undefined;
  }

  entriesOf(agent: AgentName, session: string): SessionEntry[] {
    return this.remembered(this.rowsOf({ agent, session })).map((row) => ({
      ids: JSON.parse(row.ids),
      time: row.time,
      latestUntil: row.latest_until,
      prompt: () => promptOfRow(row, "pin"),
    }));
  }

  list(): Prompt[] {
    const rows =
      this.store.read((database) => database.all<PinRow>("SELECT * FROM pins ORDER BY time")) ?? [];
    return this.remembered(rows).map((row) => promptOfRow(row, "pin"));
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
        database.run("DELETE FROM pins WHERE uri = ?", uri);
        database.run("DELETE FROM pinned_lines WHERE uri = ?", uri);
      }
      return all;
    });
    this.store.read((database) => database.scrub());
    return origins;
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
