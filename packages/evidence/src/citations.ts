import { type OwnedLines, type Prompt, printsOf } from "@git-prompt-log/agents";
import type { FileEdit } from "./candidates.ts";
import type { Attribution } from "./owners.ts";

export type Evidence = "content" | "command" | "committer" | "recent";

export interface Citation {
  readonly prompt: Prompt;
  readonly evidence: Evidence;
  /** Added and removed. */
  readonly lines: number;
  /** Each file that it changed, with the lines that it added. */
  readonly files: readonly OwnedLines[];
}

const evidenceOf = ({ shell, action }: FileEdit): Evidence =>
  shell || action === "recorded" ? "command" : "content";

/** Oldest first. */
export function citationsOf(attributions: readonly Attribution[]): Citation[] {
  const citations = new Map<
    string,
    { prompt: Prompt; evidence: Evidence; lines: number; files: OwnedLines[] }
  >();
  for (const { change, blocks, edits } of attributions) {
    const shares = new Map<string, { added: string[]; removed: number }>();
    for (const edit of edits) {
      const citation = citations.get(edit.prompt.uri) ?? {
        prompt: edit.prompt,
        evidence: "command",
        lines: 0,
        files: [],
      };
      if (evidenceOf(edit) === "content") citation.evidence = "content";
      citations.set(edit.prompt.uri, citation);
      shares.set(edit.prompt.uri, { added: [], removed: 0 });
    }
    for (const { added, removed } of blocks) {
      for (const { owner, text } of added) if (owner) shares.get(owner.prompt.uri)?.added.push(text);
      for (const { owner } of removed) {
        const share = owner && shares.get(owner.prompt.uri);
        if (share) share.removed++;
      }
    }
    for (const [uri, { added, removed }] of shares) {
      const citation = citations.get(uri);
      if (!citation) continue;
      citation.lines += added.length + removed;
      citation.files.push({ path: change.path, prints: printsOf(added) });
    }
  }
  return [...citations.values()].sort((a, b) => a.prompt.time - b.prompt.time);
}

/** Those with the most lines, in their order. */
export function strongest(citations: readonly Citation[], limit: number): Citation[] {
  const kept = new Set(
    citations
      .toReversed()
      .sort((a, b) => b.lines - a.lines)
      .slice(0, limit),
  );
  return citations.filter((citation) => kept.has(citation));
}
