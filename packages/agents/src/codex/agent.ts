import type { Agent } from "../agent.ts";
import { readers } from "./reader.ts";

export const codex: Agent<"codex"> = {
  name: "codex",
  coAuthor: /<(?:noreply|codex)@openai\.com>|^codex$/i,
  markers: ["CODEX_THREAD_ID", "CODEX_CI"],
  sessionVariables: ["CODEX_SESSION_ID", "CODEX_THREAD_ID"],
  folderVariables: ["CODEX_HOME"],
  mcp: {
    codex: {
      file: "~/.codex/config.toml",
      content: (command, args) =>
        `[mcp_servers.${command}]\ncommand = "${command}"\nargs = ${JSON.stringify(args)}`,
    },
  },
  readers,
};
