// Only `session`, `message` and `part` are read: other tables hold access tokens.

import type { Database } from "@git-prompt-log/input";
import * as z from "zod/mini";
import type { SessionTable } from "../logs/database.ts";
import { digest, maybeId, parsed } from "../logs/fields.ts";
import { readConversation, type StoredMessage } from "./conversation.ts";

interface SessionRow {
  id: string;
  parent_id: string | null;
  directory: string;
  time_created: number;
  time_updated: number;
  revert: string | null;
}

const Revert = z.object({ messageID: maybeId });
/** A running call does not touch its session's row, so the newest sessions are looked at more closely. */
const LIVE_SESSIONS = 12;

function stamps(database: Database): Map<string, string> {
  const rows = database.all<SessionRow>(
    "SELECT id, parent_id, time_updated, revert FROM session ORDER BY time_updated DESC",
  );
  const parents = new Map(rows.map((row) => [row.id, row.parent_id]));
  const newestPart = database.get<{ session_id: string }>(
    "SELECT session_id FROM part ORDER BY rowid DESC LIMIT 1",
  );
  const families = new Map<string, string>();
  rows.forEach((row, rank) => {
    let root = row.id;
    for (let depth = 0; depth < 16; depth++) root = parents.get(root) ?? root;
    const live = rank < LIVE_SESSIONS || row.id === newestPart?.session_id;
    const detail = live ? recentActivity(database, row.id) : "";
    families.set(root, `${families.get(root) ?? ""} ${row.time_updated}${row.revert ? "r" : ""}${detail}`);
  });
  return families;
}

function recentActivity(database: Database, session: string): string {
  const latest =
    "SELECT rowid, time_updated, length(data) FROM part WHERE session_id = ? ORDER BY rowid DESC LIMIT 20";
  const count = "SELECT count(*) FROM message WHERE session_id = ?";
  return digest(database.all(latest, session), database.get(count, session));
}

function* messagesOf(database: Database, session: string): Generator<StoredMessage> {
  const sql = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id";
  // Reads, searches and reasoning are most of the bytes; they are told by their first characters.
  const parts = `SELECT data FROM part WHERE message_id = ? AND substr(data, 1, 30) NOT GLOB '{"type":"[rs][et][ae]*'
    AND substr(data, 1, 30) NOT GLOB '{"type":"tool","tool":"[rg]*' ORDER BY id`;
  for (const { id, data } of database.each<{ id: string; data: string }>(sql, session)) {
    yield {
      id,
      info: () => JSON.parse(data),
      parts: () => database.all<{ data: string }>(parts, id).map((part) => JSON.parse(part.data)),
    };
  }
}

export const sessionTable: SessionTable = {
  stamps,
  *read(database, root) {
    const family = database.all<SessionRow>(
      `WITH RECURSIVE family(id) AS (SELECT ? UNION SELECT session.id FROM session JOIN family ON parent_id = family.id)
       SELECT id, parent_id, directory, time_created, revert FROM session WHERE id IN family`,
      root,
    );
    for (const { id, parent_id, directory, time_created, revert } of family) {
      const revertedFrom = revert ? parsed(Revert, JSON.parse(revert)).messageID : undefined;
      const session = { root, subagent: parent_id !== null, directory, created: time_created, revertedFrom };
      yield* readConversation(session, messagesOf(database, id));
    }
  },
};
