import type { Agent } from "../agent.ts";
import { readers } from "./reader.ts";

export const opencode: Agent<"opencode"> = {
  name: "opencode",
  coAuthor: /@opencode\.ai>|^opencode\b/i,
  markers: ["OPENCODE"],
  sessionVariables: [],
  folderVariables: ["XDG_DATA_HOME", "OPENCODE_DB"],
  mcp: {
    opencode: {
      file: "opencode.json",
      content: (command, args) => ({ mcp: { [command]: { type: "local", command: [command, ...args] } } }),
    },
  },
  readers,
};
