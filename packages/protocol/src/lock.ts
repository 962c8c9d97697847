// SQLite's lock is the operating system's: it goes with its process, so it is never stale.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isBusy, openDatabase } from "@git-prompt-log/input";

export const lockFileIn = (dataFolder: string): string => join(dataFolder, "daemon.lock");
export const pidFileIn = (dataFolder: string): string => join(dataFolder, "daemon.pid");

/** Undefined if another process has it. */
export function takeLock(dataFolder: string, waitMs: number): { release(): void } | undefined {
  writeFileSync(lockFileIn(dataFolder), "", { flag: "a", mode: 0o600 });
  const database = openDatabase(lockFileIn(dataFolder), { timeout: waitMs });
  try {
    // With no journal, the lock can be had on a full disk.
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return { release: () => database.close() };
  } catch (error) {
    database.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}
