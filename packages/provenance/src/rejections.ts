import type { Prompt } from "@git-prompt-log/agents";
import type { Citation, Objection, Ruling } from "@git-prompt-log/evidence";

/** A match that was not enough. */
export interface Rejection {
  readonly prompt: Prompt;
  readonly path: string;
  readonly objection: Objection;
  /** The changed lines that the edit holds too, each with its sign. None for a command. */
  readonly lines: readonly string[];
  /** How much of what the turn wrote in this file is in the change. */
  readonly share?: number;
}

function rejectionOf({ claim, file }: Ruling, objection: Objection): Rejection {
  const about = { prompt: claim.edit.prompt, path: file.change.path, objection };
  if (claim.kind === "command") return { ...about, lines: [] };
  const { arrived, missing } = claim.side === "added" ? claim.turn : claim;
  const sign = claim.side === "added" ? "+" : "-";
  return {
    ...about,
    lines: claim.lines.map(({ text }) => sign + text),
    share: arrived / (arrived + missing),
  };
}

/** For each prompt that is not cited, its best match. The best first. Another project's prompts are never named. */
export function rejectionsOf(
  rulings: readonly Ruling[],
  citations: readonly Citation[],
  isOurs: (ruling: Ruling) => boolean,
): Rejection[] {
  const weightOf = ({ claim }: Ruling): number => (claim.kind === "text" ? claim.arrived + claim.rare : 0);
  const told = new Set(citations.map(({ prompt }) => prompt.uri));
  return rulings
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .flatMap((ruling) => {
      const { objection, claim } = ruling;
      if (!objection || told.has(claim.edit.prompt.uri) || !isOurs(ruling)) return [];
      told.add(claim.edit.prompt.uri);
      return [rejectionOf(ruling, objection)];
    });
}
