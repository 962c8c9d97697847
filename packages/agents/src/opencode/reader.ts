import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as z from "zod/mini";
import { readSessions } from "../logs/database.ts";
import { epochTime, maybe, maybeId, parsed, text } from "../logs/fields.ts";
import { readJson, wholeLog } from "../logs/json-lines.ts";
import type { LogEvent, LogReader } from "../turn.ts";
import { readConversation } from "./conversation.ts";
import { sessionTable } from "./database.ts";

const SessionFile = z.object({
  parentID: maybeId,
  directory: text,
  time: z.object({ created: epochTime, updated: epochTime }),
  revert: maybe(z.object({ messageID: maybeId })),
});
const Created = z.object({ time: z.object({ created: epochTime }) });
const LIVE_MS = 30 * 60_000;

function filesIn(folder: string): { id: string; data: unknown }[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.sort().map((name) => ({ id: basename(name, ".json"), data: readJson(join(folder, name)) }));
}

/** Before 1.2, a file for each session, message and part. */
function readSessionFiles(path: string): LogEvent[] {
  const storage = join(path, "..", "..", "..");
  const id = basename(path, ".json");
  const { parentID, directory, time, revert } = parsed(SessionFile, readJson(path));
  const messages = filesIn(join(storage, "message", id))
    .sort((a, b) => parsed(Created, a.data).time.created - parsed(Created, b.data).time.created)
    .map(({ id, data }) => ({
      id,
      info: () => data,
      parts: () => filesIn(join(storage, "part", id)).map((part) => part.data),
    }));
  const session = {
    root: parentID ?? id,
    subagent: parentID !== undefined,
    directory,
    created: time.created,
    revertedFrom: revert?.messageID,
  };
  return wholeLog(readConversation(session, messages), { unsettled: Date.now() - time.updated < LIVE_MS });
}

const reader: LogReader = {
  name: "OpenCode",
  locate({ home, variables }) {
    const folder = join(variables.XDG_DATA_HOME || join(home, ".local", "share"), "opencode");
    const named = variables.OPENCODE_DB ? [resolve(folder, variables.OPENCODE_DB)] : [];
    return [
      { root: folder, patterns: ["opencode*.db", "storage/session/*/*.json"] },
      ...named.map((path) => ({ root: dirname(path), patterns: [basename(path)] })),
    ];
  },
  read: (path, cursor) =>
    path.endsWith(".json") ? readSessionFiles(path) : readSessions(path, cursor, sessionTable),
  resume: (session) => ["opencode", "--session", session],
};

export const readers: readonly LogReader[] = [reader];
