import { InputError, quoted } from "@git-prompt-log/input";
import { claudeCode } from "./claude-code/agent.ts";
import { codex } from "./codex/agent.ts";
import { cursor } from "./cursor/agent.ts";
import { geminiCli } from "./gemini-cli/agent.ts";
import { githubCopilot } from "./github-copilot/agent.ts";
import { opencode } from "./opencode/agent.ts";
import type { LogReader } from "./turn.ts";

export const AGENTS = [claudeCode, githubCopilot, codex, geminiCli, opencode, cursor] as const;

export type AgentName = (typeof AGENTS)[number]["name"];
export const AGENT_NAMES: readonly AgentName[] = AGENTS.map(({ name }) => name);

export type AgentReader = LogReader & { readonly agent: AgentName };
export const READERS: readonly AgentReader[] = AGENTS.flatMap(({ name, readers }) =>
  readers.map((reader) => ({ ...reader, agent: name })),
);

/** The agent that a URI or a user means by `name`. */
export function agentNamed(name: string): AgentName | undefined {
  const lower = name.toLowerCase();
  return AGENTS.find((agent) => agent.name === lower || agent.otherNames?.includes(lower))?.name;
}

export function knownAgent(name: string): AgentName {
  const agent = agentNamed(name);
  if (!agent) throw new InputError(`${quoted(name)} is not one of the agents: ${AGENT_NAMES.join(", ")}`);
  return agent;
}
