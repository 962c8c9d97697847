import { existsSync } from "node:fs";
import { type Environment, READERS } from "@git-prompt-log/agents";
import type { Database } from "@git-prompt-log/input";

export interface ReaderStatus {
  readonly reader: string;
  readonly agent: string;
  readonly folders: readonly string[];
  readonly logs: number;
  readonly prompts: number;
  readonly skipped: number;
  /** The logs with the most trouble. */
  readonly faults: readonly { path: string; skipped: number; oversized: number; problem: string | null }[];
}

export function statusOf(database: Database, environment: Environment): ReaderStatus[] {
  const totals = `SELECT count(*) AS logs, total(skipped + oversized) AS skipped,
    total((SELECT count(*) FROM prompts WHERE log = logs.id)) AS prompts FROM logs WHERE reader = ?`;
  const faults = `SELECT path, skipped, oversized, problem FROM logs WHERE reader = ? AND (skipped + oversized > 0 OR problem IS NOT NULL)
    ORDER BY problem IS NULL, oversized DESC, skipped DESC LIMIT 3`;
  return READERS.map(({ name, agent, locate }) => ({
    reader: name,
    agent,
    folders: locate(environment)
      .map(({ root }) => root)
      .filter(existsSync),
    ...(database.get(totals, name) as Pick<ReaderStatus, "logs" | "prompts" | "skipped">),
    faults: database.all(faults, name),
  }));
}
