// Which of the prompts that a commit cites wrote each of its lines.

import type { OwnedLines, Prompt } from "@git-prompt-log/agents";
import {
  type Attribution,
  attributionsOf,
  type EditGroup,
  type FileChange,
  groupBy,
  judge,
  match,
  type Replay,
  replay,
  type StoredLines,
  withStoredLines,
} from "@git-prompt-log/evidence";
import { patchesOf } from "@git-prompt-log/git";
import type { Workspace } from "./workspace.ts";

/** A cited prompt. One that was inferred brings the lines that it was found to own. */
export type Writer = Prompt & { readonly lines?: readonly OwnedLines[] };

/** What pins and shared records say of a prompt's lines. */
export interface KeptLines {
  linesOf(prompt: Prompt): readonly OwnedLines[];
  /** It has more lines than these. */
  isPartial(prompt: Prompt): boolean;
}

const NOW = Number.MAX_SAFE_INTEGER;

export class Ownership {
  private readonly stored = new Map<string, Map<string, OwnedLines[]>>();
  private readonly byPrompt = new WeakMap<EditGroup, Map<string, EditGroup["edits"]>>();

  constructor(
    private readonly workspace: Workspace,
    private readonly kept: KeptLines,
  ) {}

  /** Each commit's files, in the order given. Commits that change nothing, and merges, are left out. */
  async *of(
    cited: ReadonlyMap<string, readonly Writer[]>,
    paths?: readonly string[],
  ): AsyncGenerator<[commit: string, files: Attribution[]]> {
    if (cited.size === 0) return;
    for await (const { heading, files } of patchesOf(
      this.workspace.repository.git,
      [...cited.keys()],
      "context",
      paths,
    ))
      yield [heading, this.ofFiles(files, cited.get(heading) ?? [])];
  }

  ofFiles(changes: readonly FileChange[], prompts: readonly Writer[]): Attribution[] {
    const logged = prompts.filter(({ foundIn }) => foundIn === "log");
    if (logged.length > 0) this.workspace.prepare(changes);
    const files = changes.map((change) =>
      match({ change, replays: this.replaysOf(change, logged), until: NOW }),
    );
    const stored = prompts.map((prompt) => ({
      prompt,
      byPath: prompt.lines ? groupBy(prompt.lines, ({ path }) => path) : this.storedFor(prompt),
    }));
    return attributionsOf(files, judge(files, { kind: "cited" })).map((attribution, at) => {
      const change = changes[at] as FileChange;
      const known = stored.flatMap(({ prompt, byPath }): StoredLines[] => {
        const lists = [change.path, change.from ?? ""].flatMap((path) => byPath.get(path) ?? []);
        return lists.length > 0 ? [{ prompt, prints: lists.map(({ prints }) => prints) }] : [];
      });
      return withStoredLines(attribution, change, known);
    });
  }

  /** Whether anything tells what it wrote, if only that it wrote nothing. If not, a line without an owner may be its work. */
  isAccountedFor(prompt: Prompt): boolean {
    const { foundIn, text } = prompt;
    if (this.kept.isPartial(prompt)) return false;
    // A record that was shared without its text has no lines either.
    const isWhole = foundIn === "log" || foundIn === "pin" || (foundIn === "shared" && text !== undefined);
    return isWhole || this.storedFor(prompt).size > 0;
  }

  /** False for a prompt that is known to have written nothing here, such as one that only said "commit this". */
  mayHavePartIn(files: readonly Attribution[], prompt: Prompt): boolean {
    const hasPart = ({ change, edits }: Attribution): boolean =>
      this.storedFor(prompt).has(change.path) || [...edits].some((edit) => edit.prompt.uri === prompt.uri);
    return !this.isAccountedFor(prompt) || files.some(hasPart);
  }

  private replaysOf(change: FileChange, prompts: readonly Prompt[]): Replay[] {
    if (prompts.length === 0) return [];
    return this.workspace.groupsOfChange(change, NOW).flatMap((group) => {
      const byPrompt = this.byPrompt.get(group) ?? groupBy(group.edits, ({ prompt }) => prompt.uri);
      this.byPrompt.set(group, byPrompt);
      const edits = prompts
        .flatMap(({ uri }) => byPrompt.get(uri) ?? [])
        .sort((a, b) => a.started - b.started);
      return edits.length > 0 ? [replay({ ...group, edits })] : [];
    });
  }

  private storedFor(prompt: Prompt): Map<string, OwnedLines[]> {
    const byPath = this.stored.get(prompt.uri) ?? groupBy(this.kept.linesOf(prompt), ({ path }) => path);
    this.stored.set(prompt.uri, byPath);
    return byPath;
  }
}
