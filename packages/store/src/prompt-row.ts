import { type AgentName, type Prompt, uriOf } from "@git-prompt-log/agents";

/** The columns that the index and the pins both have. */
export interface PromptColumns {
  agent: AgentName;
  session: string;
  prompt_id: string | null;
  time: number;
  text: string;
  model: string | null;
  cwd: string | null;
}

export function promptOfRow(row: PromptColumns, foundIn: Prompt["foundIn"]): Prompt {
  const { agent, session, time, text } = row;
  const id = row.prompt_id ?? undefined;
  const uri = uriOf({ agent, session, id, time });
  return {
    uri,
    agent,
    session,
    id,
    time,
    text,
    model: row.model ?? undefined,
    cwd: row.cwd ?? undefined,
    foundIn,
  };
}
