import { join } from "node:path";
import { readSessions } from "../logs/database.ts";
import { editorFolders } from "../logs/editor-folders.ts";
import type { LogReader } from "../turn.ts";
import { readCliStore } from "./cli-store.ts";
import { composerTable } from "./editor-database.ts";
import { readTranscript } from "./transcript.ts";

const reader: LogReader = {
  name: "Cursor",
  lags: true,
  locate(environment) {
    const folder = environment.variables.CURSOR_CONFIG_DIR || join(environment.home, ".cursor");
    const transcripts = ["*.jsonl", "*/*.jsonl", "*/subagents/*.jsonl"].map(
      (rest) => `*/agent-transcripts/${rest}`,
    );
    return [
      { root: join(folder, "projects"), patterns: transcripts },
      { root: join(folder, "chats"), patterns: ["*/*/store.db"] },
      ...editorFolders(environment, ["Cursor"]).map((user) => ({
        root: join(user, "globalStorage"),
        patterns: ["state.vscdb"],
      })),
    ];
  },
  read(path, saved) {
    if (path.endsWith(".jsonl")) return readTranscript(path, saved);
    return path.endsWith(".vscdb") ? readSessions(path, saved, composerTable) : readCliStore(path);
  },
  resume: (session, path) =>
    path.endsWith("store.db") ? ["cursor-agent", `--resume=${session}`] : undefined,
};

export const readers: readonly LogReader[] = [reader];
