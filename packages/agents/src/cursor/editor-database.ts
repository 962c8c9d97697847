// Only the conversation rows of `cursorDiskKV` are read; `ItemTable` holds the login.

import type { Database } from "@git-prompt-log/input";
import * as z from "zod/mini";
import type { SessionTable } from "../logs/database.ts";
import {
  anything,
  digest,
  epochTime,
  id,
  isoTime,
  maybe,
  maybeFlag,
  maybeId,
  maybeText,
  parsed,
  text,
} from "../logs/fields.ts";
import { orSkipped } from "../logs/json-lines.ts";
import { count, said, spent, tokensOf } from "../logs/words.ts";
import type { LogEvent } from "../turn.ts";
import { derivedId, planOf, type Repeats, readTool } from "./conversation.ts";

const Composer = z.object({
  createdAt: maybe(epochTime),
  subagentInfo: maybe(z.object({ parentComposerId: maybeId })),
  workspaceIdentifier: maybe(z.object({ uri: z.object({ fsPath: text }) })),
  fullConversationHeadersOnly: maybe(z.array(z.object({ bubbleId: id }))),
});
const Bubble = z.object({
  type: z.number(),
  text: maybeText,
  createdAt: maybe(isoTime),
  requestId: maybeId,
  modelInfo: maybe(z.object({ modelName: maybeText })),
  isThought: maybeFlag,
  tokenCount: maybe(z.object({ inputTokens: count, outputTokens: count })),
  toolFormerData: maybe(
    z.object({ name: text, rawArgs: anything, params: anything, status: maybeText, userDecision: maybeText }),
  ),
});

const HUMAN = 1;
const PREFIX = "composerData:";

function valueAt(database: Database, key: string): unknown {
  const sql = "SELECT CAST(value AS TEXT) AS value FROM cursorDiskKV WHERE key = ?";
  return JSON.parse(database.get<{ value: string | null }>(sql, key)?.value ?? "null");
}

function readComposer(database: Database, composerId: string): LogEvent[] {
  const composer = parsed(Composer, valueAt(database, PREFIX + composerId) ?? {});
  const session = composerId;
  const cwd = composer.workspaceIdentifier?.uri.fsPath;
  const repeats: Repeats = {};
  let clock = composer.createdAt ?? 0;
  let turn: string | undefined;
  // A subagent's transcript names its parent, and is read instead.
  if (composer.subagentInfo) return [];

  return (composer.fullConversationHeadersOnly ?? []).flatMap(({ bubbleId }) =>
    orSkipped((): LogEvent[] => {
      const stored = valueAt(database, `bubbleId:${composerId}:${bubbleId}`);
      if (!stored) return [];
      const {
        type,
        text: typed,
        createdAt,
        requestId,
        modelInfo,
        isThought,
        tokenCount: used,
        toolFormerData: tool,
      } = parsed(Bubble, stored);
      clock = createdAt ?? clock + 1;
      if (type === HUMAN && typed) {
        turn = bubbleId;
        const derived = derivedId(typed, repeats);
        const identity = { id: bubbleId, otherIds: [derived, requestId], origin: `${session}:${derived}` };
        return [
          {
            kind: "prompt",
            prompt: { ...identity, session, time: clock, text: typed, cwd, model: modelInfo?.modelName },
          },
        ];
      }
      const where = { session, turn };
      const words = [
        ...said("reply", isThought ? undefined : typed, clock, where),
        ...said("proposal", tool && planOf(tool.name, tool.rawArgs || tool.params), clock, where),
        ...spent(used && tokensOf(used.inputTokens, used.outputTokens, 0), where),
      ];
      if (!turn || tool?.status !== "completed" || tool.userDecision === "rejected") return words;
      const done = readTool(tool.name, tool.rawArgs || tool.params, cwd);
      return [
        ...words,
        { kind: "call", call: { ...done, id: bubbleId, session, turn, started: clock, ended: clock } },
      ];
    }),
  );
}

export const composerTable: SessionTable = {
  stamps(database) {
    // Cursor replaces a row to change it, which gives it a new rowid.
    const rows = database.all<{ key: string }>(
      `SELECT key, rowid, octet_length(value), (SELECT max(rowid) FROM cursorDiskKV
         WHERE key > 'bubbleId:' || substr(c.key, 14) || ':' AND key < 'bubbleId:' || substr(c.key, 14) || ';')
       FROM cursorDiskKV c WHERE key > 'composerData:' AND key < 'composerData;' ORDER BY rowid DESC`,
    );
    return new Map(rows.map((row) => [row.key.slice(PREFIX.length), digest(row)]));
  },
  read: (database, session) => orSkipped(() => readComposer(database, session)),
};
