// What a reader needs around a prompt in order to understand it (docs/stories.md).
import { isSelfContained } from "./prompt-size.ts";

export const STORY_KINDS = ["request", "offer", "plan", "steering", "reply"] as const;

export interface StoryPart {
  readonly kind: (typeof STORY_KINDS)[number];
  readonly text: string;
  readonly time: number;
  /** The earlier prompt that it is, or in whose turn it was said. It goes when that prompt is taken back. */
  readonly uri?: string;
}

/** `input` leaves out what was read from a cache, and `output` includes reasoning. */
export interface Tokens {
  readonly input: number;
  readonly output: number;
  readonly cached: number;
}

export interface Story {
  /** In the order in which they were said. */
  readonly parts: readonly StoryPart[];
  readonly tokens?: Tokens;
}

export const NO_STORY: Story = { parts: [] };
export const NO_TOKENS: Tokens = { input: 0, output: 0, cached: 0 };

export const addTokens = (a: Tokens, b: Tokens, times = 1): Tokens => ({
  input: a.input + times * b.input,
  output: a.output + times * b.output,
  cached: a.cached + times * b.cached,
});

export const requestIn = (parts: readonly Pick<StoryPart, "kind" | "text">[] = []): string | undefined =>
  parts.flatMap(({ kind, text }) => (kind === "request" ? [text] : [])).join("\n") || undefined;

/** The request, where a prompt needs it in order to be understood. A slash command with long arguments does not. */
export function leadIn(text: string, parts: readonly Omit<StoryPart, "time">[] = []): string | undefined {
  const request = parts.find(({ kind }) => kind === "request");
  return request && (request.uri || !isSelfContained(text)) ? requestIn(parts) : undefined;
}

export const isFromPerson = ({ kind }: Pick<StoryPart, "kind">): boolean =>
  kind !== "offer" && kind !== "reply";

/** As `--json`, MCP and shared records have it. */
export type PartJson = Omit<StoryPart, "time"> & { readonly timestamp: string };

export const partJson = ({ kind, text, time, uri }: StoryPart): PartJson => ({
  kind,
  text,
  timestamp: new Date(time).toISOString(),
  uri,
});

export const partOfJson = ({ timestamp, ...part }: PartJson): StoryPart => ({
  ...part,
  time: Date.parse(timestamp),
});
