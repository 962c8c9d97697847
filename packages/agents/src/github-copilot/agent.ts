import type { Agent } from "../agent.ts";
import { readers } from "./reader.ts";

export const githubCopilot: Agent<"github-copilot"> = {
  name: "github-copilot",
  otherNames: ["copilot"],
  coAuthor: /^(?:github )?copilot\b|[<+]copilot@(?:users\.noreply\.)?github\.com>/i,
  markers: ["COPILOT_CLI", "COPILOT_AGENT"],
  sessionVariables: ["COPILOT_AGENT_SESSION_ID"],
  folderVariables: ["COPILOT_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME", "APPDATA", "PROMPT_LOG_VSCODE_DIR"],
  mcp: {
    "github-copilot": {
      file: "~/.copilot/mcp-config.json (for VS Code: --print-config vscode)",
      content: (command, args) => ({
        mcpServers: { [command]: { type: "local", command, args, tools: ["*"] } },
      }),
    },
    vscode: {
      file: ".vscode/mcp.json",
      content: (command, args) => ({ servers: { [command]: { type: "stdio", command, args } } }),
    },
  },
  readers,
};
