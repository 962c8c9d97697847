import { closeSync, mkdirSync, openSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { type Database, isDamage, openDatabase, useWriteAheadLog } from "@git-prompt-log/input";

/** Raise this when the tables change, or what a reader makes of a log: the index is then rebuilt. */
const VERSION = 4;

const TABLES = `
  CREATE TABLE logs (
    id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, reader TEXT NOT NULL,
    stamp TEXT, modified REAL, born REAL, cursor TEXT, skipped INTEGER NOT NULL DEFAULT 0,
    oversized INTEGER NOT NULL DEFAULT 0, problem TEXT);
  CREATE TABLE prompts (
    id INTEGER PRIMARY KEY, log INTEGER NOT NULL, agent TEXT NOT NULL, session TEXT NOT NULL, prompt_id TEXT,
    time INTEGER NOT NULL, origin TEXT NOT NULL, copy INTEGER NOT NULL, forgotten INTEGER NOT NULL,
    model TEXT, cwd TEXT, text TEXT NOT NULL);
  CREATE INDEX prompts_by_log ON prompts (log, session);
  CREATE INDEX prompts_by_session ON prompts (session, time);
  CREATE INDEX prompts_by_origin ON prompts (origin);
  CREATE INDEX prompts_by_time ON prompts (time);
  CREATE TABLE refs (
    session TEXT NOT NULL, ref TEXT NOT NULL, prompt INTEGER NOT NULL, PRIMARY KEY (session, ref, prompt)) WITHOUT ROWID;
  CREATE TABLE files (id INTEGER PRIMARY KEY, name TEXT NOT NULL, path TEXT NOT NULL UNIQUE);
  CREATE INDEX files_by_name ON files (name);
  CREATE TABLE effects (
    log INTEGER NOT NULL, session TEXT NOT NULL, call TEXT NOT NULL, position INTEGER NOT NULL,
    turn TEXT, turn_time INTEGER, started INTEGER NOT NULL, ended INTEGER, shell INTEGER NOT NULL, action TEXT NOT NULL,
    file INTEGER, folder TEXT, details TEXT, hunks BLOB);
  CREATE INDEX effects_by_session ON effects (session);
  CREATE INDEX effects_by_log ON effects (log, ended);
  CREATE INDEX effects_by_file ON effects (file, started);
  CREATE TABLE words (
    log INTEGER NOT NULL, session TEXT NOT NULL, turn TEXT, turn_time INTEGER, role TEXT NOT NULL,
    time INTEGER NOT NULL, text TEXT NOT NULL);
  CREATE INDEX words_by_session ON words (session, turn);
  CREATE INDEX words_by_log ON words (log);
  CREATE TABLE tokens (
    log INTEGER NOT NULL, session TEXT NOT NULL, turn TEXT, turn_time INTEGER,
    input INTEGER NOT NULL, output INTEGER NOT NULL, cached INTEGER NOT NULL);
  CREATE INDEX tokens_by_session ON tokens (session);
  CREATE INDEX tokens_by_log ON tokens (log);
  CREATE TABLE changed_sessions (session TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE environments (variables TEXT PRIMARY KEY);
  CREATE TABLE upkeep (deletions INTEGER NOT NULL, marks INTEGER NOT NULL);
  INSERT INTO upkeep VALUES (0, 0);
  PRAGMA user_version = ${VERSION}`;

export const COPY_RANKS = { original: 0, fork: 1, mirror: 2 } as const;

/** SQLite gives its journal files the mode of the database. */
export function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

export function removeIndex(path: string): void {
  for (const suffix of ["-wal", "-shm", ""]) rmSync(path + suffix, { force: true });
}

export function openIndex(path: string, mayRebuild = true): Database {
  createPrivateFile(path);
  const database = openDatabase(path);
  try {
    useWriteAheadLog(database);
    if (database.version === 0) database.transaction(() => database.version === 0 && database.exec(TABLES));
    if (database.version === VERSION || !mayRebuild) return database;
  } catch (error) {
    if (!isDamage(error) || !mayRebuild) throw error;
  }
  database.close();
  removeIndex(path);
  return openIndex(path, false);
}
