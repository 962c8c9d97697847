// How agents show themselves in a commit, and in the variables of the commands that they run.
import { findTrailers } from "@git-prompt-log/trailers";
import { AGENTS, type AgentName } from "./list.ts";

/** The specification cites a co-author's latest prompt of this long ago at most. */
export const RECENT_MS = 30 * 60_000;

export const FOLDER_VARIABLES: readonly string[] = [
  ...new Set(AGENTS.flatMap(({ folderVariables }) => folderVariables)),
];

/** The agent whose command is making a commit. */
export interface Committer {
  readonly agent: AgentName;
  readonly session?: string;
}

/** The agents that a message credits. */
export function coAuthorAgents(message: string, comment = "#"): AgentName[] {
  const credits = ["Co-authored-by", "Made-with"].flatMap((key) => findTrailers(message, key, comment));
  return AGENTS.filter(({ coAuthor }) => credits.some(({ value }) => coAuthor.test(value))).map(
    ({ name }) => name,
  );
}

export function committingAgent(variables = process.env): Committer | undefined {
  const agent = AGENTS.find(({ markers }) => markers.some((marker) => variables[marker]));
  return (
    agent && {
      agent: agent.name,
      session: agent.sessionVariables.map((name) => variables[name]).find(Boolean),
    }
  );
}

export function logFolders(variables = process.env): Record<string, string> {
  return Object.fromEntries(
    FOLDER_VARIABLES.flatMap((name) => (variables[name] ? [[name, variables[name]]] : [])),
  );
}
