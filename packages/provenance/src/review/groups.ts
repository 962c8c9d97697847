import type { Commit } from "@git-prompt-log/git";
import { type Cited, type Entry, keyOfCited } from "./entry.ts";

export interface Group {
  readonly cited: Cited;
  readonly commits: Commit[];
}

/** In the order in which the prompts first appear. */
export function groupByPrompt(
  entries: readonly Entry[],
  wanted: (cited: Cited) => boolean = () => true,
): Group[] {
  const groups = new Map<string, Group>();
  for (const { commit, prompts } of entries) {
    for (const cited of prompts.filter(wanted)) {
      const key = keyOfCited(cited);
      const group = groups.get(key) ?? { cited, commits: [] };
      if (group.commits.at(-1) !== commit) group.commits.push(commit);
      groups.set(key, group);
    }
  }
  return [...groups.values()];
}

export async function collected(batches: AsyncIterable<Entry[]>): Promise<Entry[]> {
  const all: Entry[][] = [];
  for await (const batch of batches) all.push(batch);
  return all.flat();
}
