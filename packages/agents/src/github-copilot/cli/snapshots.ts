// `rewind-file-snapshots/index.json` lists the files that changed during each prompt.
import { basename, dirname } from "node:path";
import * as z from "zod/mini";
import type { Effect } from "../../effect.ts";
import { id, isoTime, parsed, text } from "../../logs/fields.ts";
import { readJson, wholeLog } from "../../logs/json-lines.ts";
import type { LogEvent } from "../../turn.ts";

const Index = z.object({
  snapshots: z.array(
    z.object({ eventId: id, timestamp: isoTime, files: z.record(text, z.object({ path: text })) }),
  ),
});

export function readSnapshots(path: string): LogEvent[] {
  const session = basename(dirname(dirname(path)));
  return wholeLog(
    parsed(Index, readJson(path)).snapshots.map(({ eventId, timestamp, files }) => {
      const effects = Object.values(files).map((file): Effect => ({ action: "recorded", path: file.path }));
      const times = { started: timestamp, ended: timestamp };
      return {
        kind: "call",
        call: { id: `files:${eventId}`, session, turn: eventId, ...times, shell: true, effects },
      };
    }),
  );
}
