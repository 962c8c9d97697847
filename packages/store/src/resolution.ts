import { type Prompt, partJson, requestOf, storyOf } from "@git-prompt-log/agents";

export const REASONS = {
  "host-mismatch": "it names another machine",
  "user-mismatch": "it names another user",
  "alias-not-registered": "its session alias is not registered here",
  "session-not-found": "its session's log is not on this machine",
  "unknown-agent": "its agent is not one whose logs are read",
  "prompt-not-found": "its session has no such prompt",
} as const;

export type Reason = keyof typeof REASONS;

export interface Match {
  readonly prompt: Prompt;
  /** In the form that was asked for: local or remote. */
  readonly canonical: string;
}

export type Resolution = { readonly uri: string } & (
  | ({ readonly status: "resolved" } & Match)
  | { readonly status: "ambiguous"; readonly candidates: readonly Match[] }
  | { readonly status: "unresolvable"; readonly reason: Reason }
  | { readonly status: "invalid"; readonly error: { code: string; offset: number; message: string } }
);

export const resolvedTo = (prompt: Prompt): Resolution => ({
  uri: prompt.uri,
  status: "resolved",
  prompt,
  canonical: prompt.uri,
});

export function explain(resolution: Exclude<Resolution, { status: "resolved" }>): string {
  if (resolution.status === "invalid") return `invalid: ${resolution.error.message}`;
  if (resolution.status === "ambiguous") return `ambiguous: ${resolution.candidates.length} prompts match`;
  return `unresolvable (${resolution.reason}): ${REASONS[resolution.reason]}`;
}

function matchJson({ prompt, canonical }: Match): Record<string, unknown> {
  return {
    canonical_uri: canonical,
    user_message: prompt.text,
    request: requestOf(prompt),
    agent: prompt.agent,
    session_id: prompt.session,
    timestamp: new Date(prompt.time).toISOString(),
    model: prompt.model,
    tokens: storyOf(prompt).tokens,
    found_in: prompt.foundIn,
  };
}

/** For `show` and MCP, which give the whole story. */
export const toldJson = (resolution: Resolution): Record<string, unknown> => ({
  ...resolutionJson(resolution),
  story: resolution.status === "resolved" ? storyOf(resolution.prompt).parts.map(partJson) : undefined,
});

/** The shape that `--json` and the MCP tools promise. */
export function resolutionJson(resolution: Resolution): Record<string, unknown> {
  const { uri, status } = resolution;
  if (resolution.status === "resolved") return { uri, status, ...matchJson(resolution) };
  return resolution.status === "ambiguous"
    ? { uri, status, candidates: resolution.candidates.map(matchJson) }
    : resolution;
}
