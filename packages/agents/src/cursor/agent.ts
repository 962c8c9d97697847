import { type Agent, usualMcpServers } from "../agent.ts";
import { readers } from "./reader.ts";

export const cursor: Agent<"cursor"> = {
  name: "cursor",
  coAuthor: /<cursoragent@cursor\.com>|^cursor(?: agent)?$/i,
  markers: ["CURSOR_AGENT"],
  // In a subagent CURSOR_CONVERSATION_ID is not the person's session.
  sessionVariables: [],
  folderVariables: ["CURSOR_CONFIG_DIR", "XDG_CONFIG_HOME", "APPDATA"],
  mcp: { cursor: { file: ".cursor/mcp.json", content: usualMcpServers } },
  readers,
};
