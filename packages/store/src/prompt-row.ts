import { type AgentName, NO_STORY, type Prompt, type Story, uriOf } from "@git-prompt-log/agents";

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

export function promptOfRow(
  row: PromptColumns,
  foundIn: Prompt["foundIn"],
  read?: (prompt: Prompt) => Story,
): Prompt {
  const { agent, session, time, text } = row;
  const id = row.prompt_id ?? undefined;
  const uri = uriOf({ agent, session, id, time });
  let story: Story | undefined;
  const prompt: Prompt = {
    uri,
    agent,
    session,
    id,
    time,
    text,
    model: row.model ?? undefined,
    cwd: row.cwd ?? undefined,
    foundIn,
    story() {
      story ??= read?.(prompt) ?? NO_STORY;
      return story;
    },
  };
  return prompt;
}
