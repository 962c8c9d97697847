import { type Edit, hunksOf, type Prompt } from "@git-prompt-log/agents";
import type { Database, SqlValue } from "@git-prompt-log/input";
import { type EffectColumns, effectOf } from "./effect-columns.ts";
import { originalOf, promptAt, type TurnColumns, type View, visible } from "./prompts.ts";
import { COPY_RANKS } from "./schema.ts";

interface EffectRow extends EffectColumns, TurnColumns {
  log: number;
  call: string;
  position: number;
  started: number;
  ended: number | null;
  shell: number;
}

/** No command that a commit could come from runs for longer. */
const LONGEST_COMMAND_MS = 30 * 60_000;
const DAY_MS = 86_400_000;
const IN_LIST = "IN (SELECT value FROM json_each(?))";

/** Questions about what the turns did. It remembers their prompts, so it must not outlive a refresh. */
export class Edits {
  private readonly turns = new Map<string, Prompt | undefined>();
  private lastTurn?: { readonly uri: string; readonly edits: readonly Edit[] };

  constructor(
    private readonly database: Database,
    private readonly view: View,
  ) {}

  /** The files and folders with these names that any agent has changed. */
  pathsNamed(names: readonly string[]): string[] {
    return this.paths(`name ${IN_LIST}`, JSON.stringify(names));
  }

  /** The changed files whose path starts with `prefix`, those first seen last coming first. */
  pathsUnder(prefix: string, limit: number): string[] {
    return this.paths(
      "path > ? AND path < ? ORDER BY +id DESC LIMIT ?",
      prefix,
      `${prefix}\u{10FFFF}`,
      limit,
    );
  }

  /** The latest `limit` of them. */
  toPath(path: string, limit: number): Edit[] {
    const latest =
      "SELECT rowid FROM effects WHERE file = (SELECT id FROM files WHERE path = ?) ORDER BY started DESC LIMIT ?";
    return this.select(`rowid IN (${latest})`, path, limit);
  }

  /** Commands that name no file, and were running at some time from `since` to `until`. */
  commandsDuring(since: number, until: number): Edit[] {
    const running = "file IS NULL AND started BETWEEN ? AND ? AND coalesce(ended, ?) >= ?";
    return this.select(running, since - LONGEST_COMMAND_MS, until, since, since);
  }

  generatorsBefore(time: number): Edit[] {
    const lately = "file IS NULL AND started BETWEEN ? AND ? AND action = 'generate'";
    return this.select(lately, time - DAY_MS, time);
  }

  /** What the turn did to files. A guessed destination of `mv` or `cp` is left out. */
  madeBy(prompt: Prompt): readonly Edit[] {
    if (this.lastTurn?.uri !== prompt.uri) this.lastTurn = { uri: prompt.uri, edits: this.readTurn(prompt) };
    return this.lastTurn.edits;
  }

  filesEditedBy(prompt: Prompt): string[] {
    return [...new Set(this.madeBy(prompt).map(({ path }) => path))];
  }

  private readTurn(prompt: Prompt): Edit[] {
    const named = `session = ? AND +file IS NOT NULL AND +started >= ? AND action NOT IN ('move', 'copy', 'discard')
      AND (turn IS NULL OR turn IN (SELECT ref FROM refs JOIN prompts p ON p.id = prompt WHERE refs.session = ? AND p.time = ?))`;
    const { session, time, uri } = prompt;
    return this.select(named, session, time, session, time).filter((edit) => edit.prompt.uri === uri);
  }

  private paths(condition: string, ...values: SqlValue[]): string[] {
    return this.database
      .all<{ path: string }>(`SELECT path FROM files WHERE ${condition}`, ...values)
      .map((row) => row.path);
  }

  /** Oldest first, and once each though a fork copied them. */
  private select(condition: string, ...values: SqlValue[]): Edit[] {
    const rows = this.database.all<EffectRow>(
      `SELECT log, session, call, position, turn, turn_time, started, ended, shell, action, details, hunks,
         coalesce(folder, (SELECT path FROM files WHERE id = file)) AS path
       FROM effects WHERE ${condition} ORDER BY started, rowid`,
      ...values,
    );
    const edits = new Map<string, Edit>();
    const logOf = new Map<string, number>();
    for (const row of rows) {
      const prompt = this.promptBehind(row);
      if (!prompt) continue;
      const { call, started, path, hunks } = row;
      const edit = Object.assign(effectOf(row), {
        prompt,
        call,
        started,
        ended: row.ended ?? undefined,
        shell: row.shell === 1,
      });
      if (hunks) {
        // An editor can keep two records of one session, under different ids.
        const added = hunksOf(edit)[0]?.added ?? [];
        const work = `${prompt.uri} ${path} ${added[0]} ${added.at(-1)} ${added.length}`;
        if (added.length > 0 && (logOf.get(work) ?? row.log) !== row.log) continue;
        logOf.set(work, row.log);
      }
      edits.set(`${prompt.uri} ${call} ${row.position}`, edit);
    }
    return [...edits.values()];
  }

  private promptBehind({ session, turn, turn_time }: EffectRow): Prompt | undefined {
    const key = `${session} ${turn ?? turn_time}`;
    if (this.turns.has(key)) return this.turns.get(key);
    const row = promptAt(this.database, { session, turn, turn_time });
    const original = row && originalOf(this.database, row);
    // The original's own log has these edits, with their true times.
    const copied = row?.copy === COPY_RANKS.fork && original?.id !== row.id;
    const prompt = original && !copied ? visible(original, this.view) : undefined;
    this.turns.set(key, prompt);
    return prompt;
  }
}
