import { type Agent, usualMcpServers } from "../agent.ts";
import { readers } from "./reader.ts";

export const geminiCli: Agent<"gemini-cli"> = {
  name: "gemini-cli",
  coAuthor: /^gemini[ -]cli\b|gemini-cli@/i,
  markers: ["GEMINI_CLI"],
  sessionVariables: [],
  folderVariables: ["GEMINI_CLI_HOME"],
  mcp: { "gemini-cli": { file: "~/.gemini/settings.json", content: usualMcpServers } },
  readers,
};
