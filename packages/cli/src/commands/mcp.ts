import { once } from "node:events";
import { AGENTS, knownAgent, type McpRegistration } from "@git-prompt-log/agents";
import { VERSION } from "@git-prompt-log/config";
import { EXIT, type Run } from "../command.ts";
import { advise, print } from "../terminal/advice.ts";

const NAME = "git-prompt-log";
const REGISTRATIONS = new Map(AGENTS.flatMap(({ mcp }) => Object.entries(mcp)));

export const mcp: Run = async (args, { library, machine, git }) => {
  const agent = args.text("print-config");
  if (agent !== undefined) {
    const { file, content } = (REGISTRATIONS.get(agent) ??
      REGISTRATIONS.get(knownAgent(agent))) as McpRegistration;
    const registration = content(NAME, args.has("all") ? ["mcp", "--all"] : ["mcp"]);
    print(typeof registration === "string" ? registration : JSON.stringify(registration, null, 2));
    advise(`Merge this into ${file}.`);
    return EXIT.yes;
  }
  const { serveOnStdio } = await import("@git-prompt-log/daemon/stdio");
  serveOnStdio({ library, machine, folder: git.folder, everywhere: args.has("all") }, VERSION);
  await once(process, "beforeExit");
  return EXIT.yes;
};
