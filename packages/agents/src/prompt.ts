import { formatPromptUri, type PromptUri } from "@git-prompt-log/uri";
import type { Effect } from "./effect.ts";
import type { Prints } from "./fingerprint.ts";
import type { AgentName } from "./list.ts";
import { leadIn, NO_STORY, requestIn, type Story, type StoryPart } from "./story.ts";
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
  /** Worked out when it is asked for. */
  readonly story?: () => Story;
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

/** The parts of its canonical, local URI. */
export const uriPartsOf = ({
  agent,
  session,
  id,
  time,
}: Identity): PromptUri & { readonly agent: AgentName } => ({
  agent,
  session,
  ref: id === undefined ? { kind: "time", time: new Date(time).toISOString() } : { kind: "id", id },
});

export const uriOf = (prompt: Identity): string => formatPromptUri(uriPartsOf(prompt));

export const storyOf = (prompt: Prompt): Story => prompt.story?.() ?? NO_STORY;

export const requestOf = (prompt: Prompt): string | undefined => requestIn(storyOf(prompt).parts);

export const leadOf = (prompt: Prompt): string | undefined =>
  leadIn(prompt.text ?? "", storyOf(prompt).parts);

/** The prompt, with only those parts of its story that pass. */
export function withParts(prompt: Prompt, keep: (part: StoryPart) => boolean): Prompt {
  let kept: Story | undefined;
  return {
    ...prompt,
    story() {
      kept ??= { ...storyOf(prompt), parts: storyOf(prompt).parts.filter(keep) };
      return kept;
    },
  };
}

export const isBefore = ({ time, kind }: StoryPart, prompt: Pick<Prompt, "time">): boolean =>
  kind === "request" || kind === "offer" || time < prompt.time;
