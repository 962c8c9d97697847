import type { AgentName } from "@git-prompt-log/trailers";
import { formatPromptUri, type PromptRef } from "@git-prompt-log/uri";
import type { Effect } from "./effect.ts";
import type { Prints } from "./fingerprint.ts";
import type { Call } from "./turn.ts";

export interface Prompt {
  /** Canonical and local. */
  readonly uri: string;
  readonly agent: AgentName;
  readonly session: string;
  readonly id?: string;
  readonly time: number;
  /** Absent if it was shared without its text. */
  readonly text?: string;
  readonly model?: string;
  readonly cwd?: string;
  readonly foundIn: "log" | "pin" | "shared" | "remote";
}

/** One effect of a call, with the prompt behind it. */
export type Edit = Effect &
  Pick<Call, "started" | "ended" | "shell"> & { readonly prompt: Prompt; readonly call: string };

/** Lines of a commit that one prompt wrote, by the file's path in the repository. */
export interface OwnedLines {
  readonly path: string;
  readonly prints: Prints;
}

export interface Work {
  readonly prompt: Prompt;
  readonly lines: readonly OwnedLines[];
}

/** A prompt as its session holds it. */
export interface SessionEntry {
  readonly ids: readonly string[];
  readonly time: number;
  /** Where the session is only partly known: until when no later prompt had come. */
  readonly latestUntil?: number;
  /** For a copy, the original. Undefined once it is forgotten. */
  prompt(): Prompt | undefined;
}

type Identity = Pick<Prompt, "agent" | "session" | "id" | "time">;

export const refOf = ({ id, time }: Identity): PromptRef =>
  id === undefined ? { kind: "time", time: new Date(time).toISOString() } : { kind: "id", id };

export const uriOf = (prompt: Identity): string =>
  formatPromptUri({ agent: prompt.agent, session: prompt.session, ref: refOf(prompt) });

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
