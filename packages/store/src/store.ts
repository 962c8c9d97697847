// Pins, aliases and what was forgotten: the data that no log can give back (docs/formats.md).
// It has no write-ahead log, so its one file is always whole, and is all that a backup needs.
import { existsSync } from "node:fs";
import { type Database, isDamage, openDatabase, tryStat } from "@git-prompt-log/input";
import { createPrivateFile } from "./index/schema.ts";

/** One step for each format version. A released step never changes. */
const MIGRATIONS = [
  `CREATE TABLE pins (
     uri TEXT PRIMARY KEY, agent TEXT NOT NULL, session TEXT NOT NULL, prompt_id TEXT, time INTEGER NOT NULL,
     latest_until INTEGER NOT NULL, ids TEXT NOT NULL, origins TEXT NOT NULL, model TEXT, cwd TEXT, text TEXT NOT NULL);
   CREATE INDEX pins_by_session ON pins (session, time);
   CREATE TABLE pinned_lines (
     uri TEXT NOT NULL, path TEXT NOT NULL, digest TEXT NOT NULL, prints TEXT NOT NULL, PRIMARY KEY (uri, path, digest));
   CREATE TABLE aliases (
     agent TEXT NOT NULL, folded TEXT NOT NULL, label TEXT NOT NULL, session TEXT NOT NULL, PRIMARY KEY (agent, folded));
   CREATE TABLE forgotten (agent TEXT NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (agent, kind, key))`,
  `CREATE TABLE pinned_stories (uri TEXT PRIMARY KEY, story TEXT NOT NULL);
   CREATE INDEX pinned_lines_by_path ON pinned_lines (path);
   CREATE TABLE links (commit_id TEXT NOT NULL, uri TEXT NOT NULL, evidence TEXT NOT NULL, PRIMARY KEY (commit_id, uri))`,
];

class StoreError extends Error {}

export class Store {
  private database?: Database;
  private file?: number;
  /** Why a read gave nothing, if the store was at fault. */
  problem?: string;

  constructor(readonly path: string) {}

  /** Without a store, or with a damaged one, the logs can still answer. */
  read<Result>(query: (database: Database) => Result): Result | undefined {
    if (!existsSync(this.path)) return undefined;
    try {
      return this.use(query);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.problem = error.message;
      return undefined;
    }
  }

  write<Result>(change: (database: Database) => Result): Result {
    return this.use((database) =>
      database.isWriting ? change(database) : database.transaction(() => change(database)),
    );
  }

  /** Reads every page, which opening does not. */
  check(): string | undefined {
    this.read((database) => {
      const verdict = database.get<{ quick_check: string }>("PRAGMA quick_check")?.quick_check;
      if (verdict !== "ok") throw new Error("database disk image is malformed");
    });
    return this.problem;
  }

  close(): void {
    this.database?.close();
    this.database = undefined;
  }

  private use<Result>(work: (database: Database) => Result): Result {
    try {
      // The user may have moved the file away, or put a backup in its place.
      if (this.file !== tryStat(this.path)?.ino) this.close();
      return work(this.database ?? this.open());
    } catch (error) {
      if (!isDamage(error) && !(error instanceof StoreError)) throw error;
      this.close();
      if (error instanceof StoreError) throw error;
      throw new StoreError(
        `the pin store ${this.path} is damaged and was left as it is; restore it from a backup, or move it away`,
      );
    }
  }

  private open(): Database {
    createPrivateFile(this.path);
    const database = openDatabase(this.path);
    this.database = database;
    this.file = tryStat(this.path)?.ino;
    if (database.version > MIGRATIONS.length) {
      throw new StoreError(
        `the pin store ${this.path} was written by a newer git-prompt-log; upgrade to use it`,
      );
    }
    if (database.version === MIGRATIONS.length) return database;
    database.transaction(() => {
      for (const step of MIGRATIONS.slice(database.version)) database.exec(step);
      database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
    return database;
  }
}
