// Deleted text stays in SQLite's free pages and its journal until the file is rewritten.

import type { Database } from "@git-prompt-log/input";
import type { Marks } from "../forgotten.ts";
import { eraseForgottenWords } from "./words.ts";

export function noteDeletion(database: Database): void {
  database.run("UPDATE upkeep SET deletions = deletions + 1");
}

/** Erases what has been forgotten, and rewrites the file if any text has gone. Returns whether none is left in it. */
export function scrub(database: Database, { all }: Marks): boolean {
  const upkeep = () => database.get<{ deletions: number; marks: number }>("SELECT * FROM upkeep");
  if (upkeep()?.marks !== all.size) {
    database.transaction(() => {
      const marked = "IN (SELECT value FROM json_each(?))";
      const marks = JSON.stringify([...all]);
      database.run(
        `UPDATE prompts SET text = '', forgotten = 1
         WHERE agent || ' origin ' || origin ${marked} OR agent || ' session ' || session ${marked}`,
        marks,
        marks,
      );
      const affected = database.all<{ session: string }>(
        "SELECT DISTINCT session FROM prompts WHERE forgotten",
      );
      for (const { session } of affected) eraseForgottenWords(database, session);
      database.run("UPDATE upkeep SET marks = ?, deletions = deletions + 1", all.size);
    });
  }
  const deletions = upkeep()?.deletions;
  if (!deletions) return true;
  database.run("DELETE FROM files WHERE NOT EXISTS (SELECT 1 FROM effects WHERE file = files.id)");
  if (!database.scrub()) return false;
  // Another process may have deleted more meanwhile.
  database.run("UPDATE upkeep SET deletions = max(deletions - ?, 0)", deletions);
  return true;
}
