import type { StoryPart } from "@git-prompt-log/agents";

/** In characters. */
export const PART_LIMITS: Readonly<Record<StoryPart["kind"], number>> = {
  request: 8000,
  offer: 4000,
  plan: 20_000,
  steering: 2000,
  reply: 4000,
};
export const MOST_STEERING = 20;

const GAP = "\n[…]\n";

/** Keeps both ends, since a reply's question comes last. A cut falls between words, so that no part of a secret stays. */
export function fitted(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const tail = Math.floor(limit / 4);
  const start = text.slice(0, limit - tail - GAP.length);
  let end = start.length;
  while (end > 0 && /[!-~\p{Cs}]/u.test(start.charAt(end - 1))) end--;
  return start.slice(0, end).trimEnd() + GAP + text.slice(-tail).replace(/^[!-~\p{Cs}]*\s*/u, "");
}
