import { join } from "node:path";
import { editorFolders } from "../../logs/editor-folders.ts";
import type { Environment, LogReader } from "../../turn.ts";
import { readChatSession } from "./chat-session.ts";
import { readTranscript } from "./transcript.ts";

function userFolders(environment: Environment): string[] {
  const { home, variables } = environment;
  return [
    ...editorFolders(environment, ["Code", "Code - Insiders"]),
    ...[".vscode-server", ".vscode-server-insiders"].map((server) => join(home, server, "data", "User")),
    ...(variables.PROMPT_LOG_VSCODE_DIR ? [variables.PROMPT_LOG_VSCODE_DIR] : []),
  ];
}

export const copilotChat: LogReader = {
  name: "Copilot Chat in VS Code",
  lags: true,
  locate: (environment) =>
    userFolders(environment).map((root) => ({
      root,
      patterns: [
        "workspaceStorage/*/chatSessions/*.{json,jsonl}",
        "globalStorage/emptyWindowChatSessions/*.{json,jsonl}",
      ],
    })),
  read: readChatSession,
};

export const copilotTranscripts: LogReader = {
  name: "Copilot Chat transcripts",
  lags: true,
  locate: (environment) =>
    userFolders(environment).map((root) => ({
      root,
      patterns: ["workspaceStorage/*/GitHub.copilot-chat/transcripts/*.jsonl"],
    })),
  read: readTranscript,
};
