// What the hook did lately, for `why` and `doctor`. It holds no prompt or commit text.
import { appendFileSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Folders } from "@git-prompt-log/config";
import { replaceFile, tryJson, tryRead } from "@git-prompt-log/input";

const OUTCOMES = {
  cited: "cited prompts",
  previewed: "offered trailers in the editor",
  "no-evidence": "found no evidence",
  lagging: "cited nothing, since the agent had not saved its log yet",
  "own-trailer": "left alone a message that cited a prompt already",
  "no-new-work": "saw no new work",
  "empty-message": "left alone an empty message",
  failed: "failed",
} as const;

export interface Outcome {
  readonly kind: keyof typeof OUTCOMES;
  readonly detail?: string;
}

export interface NotedOutcome extends Outcome {
  readonly time: number;
  readonly workTree?: string;
  /** The commit that HEAD named while the hook ran. */
  readonly head?: string;
}

const MAX_BYTES = 256 * 1024;
const fileIn = ({ cache }: Folders): string => join(cache, "hook.jsonl");

export function noteOutcome(folders: Folders, outcome: NotedOutcome): void {
  const file = fileIn(folders);
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) mkdirSync(folders.cache, { recursive: true, mode: 0o700 });
  else if (size > MAX_BYTES) replaceFile(file, tryRead(file, "utf8")?.slice(-MAX_BYTES / 2) ?? "", 0o600);
  appendFileSync(file, `${JSON.stringify(outcome)}\n`, { mode: 0o600 });
}

/** Oldest first. */
export function outcomesIn(folders: Folders, workTree: string): NotedOutcome[] {
  const noted = (tryRead(fileIn(folders), "utf8") ?? "")
    .split("\n")
    .map((line) => tryJson(line) as NotedOutcome);
  return noted.filter((outcome) => outcome.workTree === workTree && outcome.kind in OUTCOMES);
}

export const describeOutcome = ({ kind, detail }: Outcome): string =>
  OUTCOMES[kind] + (detail ? `: ${detail}` : "");
