import { type Agent, usualMcpServers } from "../agent.ts";
import { readers } from "./reader.ts";

export const claudeCode: Agent<"claude-code"> = {
  name: "claude-code",
  coAuthor: /<noreply@anthropic\.com>|^claude(?: code)?$/i,
  markers: ["CLAUDECODE"],
  sessionVariables: ["CLAUDE_CODE_SESSION_ID"],
  folderVariables: ["CLAUDE_CONFIG_DIR"],
  mcp: { "claude-code": { file: ".mcp.json", content: usualMcpServers } },
  readers,
};
