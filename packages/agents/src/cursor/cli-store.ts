// `store.db` holds messages as blobs, put in order by a tree of protobuf nodes.
import { basename, dirname } from "node:path";
import { type Database, openDatabase } from "@git-prompt-log/input";
import * as z from "zod/mini";
import { epochTime, maybeText, parsed, text } from "../logs/fields.ts";
import { orSkipped, wholeLog } from "../logs/json-lines.ts";
import type { LogEvent } from "../turn.ts";
import { readMessage, type Transcript } from "./transcript.ts";

const Meta = z.object({ latestRootBlobId: text, createdAt: epochTime, lastUsedModel: maybeText });
const OPENING_BRACE = 123;
/** Field 1, 32 bytes long: the id of a child. */
const CHILD_TAG = Buffer.from([0x0a, 32]);

function* messagesUnder(database: Database, root: string): Generator<Buffer> {
  const seen = new Set<string>();
  for (const stack = [root]; stack.length > 0; ) {
    const id = stack.pop() ?? "";
    const row = database.get<{ data: Uint8Array }>("SELECT data FROM blobs WHERE id = ?", id);
    const data = Buffer.from(row?.data ?? []);
    if (data[0] === OPENING_BRACE) yield data;
    else if (!seen.has(id)) {
      seen.add(id);
      const children: string[] = [];
      for (let at = data.indexOf(CHILD_TAG); at >= 0; at = data.indexOf(CHILD_TAG, at + 34)) {
        children.push(data.toString("hex", at + 2, at + 34));
      }
      for (const child of children.reverse()) stack.push(child);
    }
  }
}

export function readCliStore(path: string): LogEvent[] {
  const database = openDatabase(path, { readOnly: true });
  try {
    const row = database.get<{ value: string }>("SELECT value FROM meta WHERE key = '0'");
    if (!row) return wholeLog([]);
    const meta = parsed(Meta, JSON.parse(Buffer.from(row.value, "hex").toString()));
    const session = basename(dirname(path));
    const state: Transcript = { session, model: meta.lastUsedModel, repeats: {}, clock: meta.createdAt };
    const events: LogEvent[] = [];
    for (const message of messagesUnder(database, meta.latestRootBlobId)) {
      events.push(...orSkipped(() => readMessage(JSON.parse(message.toString()), state)));
    }
    return wholeLog(events);
  } finally {
    database.close();
  }
}
