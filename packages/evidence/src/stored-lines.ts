// Pins and shared records keep the lines that each prompt was found to own. They outlive the logs.
import { type Prints, type Prompt, printOf, unpack } from "@git-prompt-log/agents";
import type { FileEdit } from "./candidates.ts";
import type { FileChange } from "./change.ts";
import { Tally } from "./collections.ts";
import type { Attribution } from "./owners.ts";
import { replay } from "./replay.ts";
import { bestPairs, type Run, runsIn } from "./runs.ts";
import { blocksOf, type ChangedLine, versionsOf } from "./versions.ts";

export interface StoredLines {
  readonly prompt: Prompt;
  /** One list for each time that they were stored. */
  readonly prints: readonly Prints[];
}

function editOf({ prompt, prints }: StoredLines, path: string): FileEdit {
  const hunks = prints.map((added) => ({ added, removed: [] }));
  return { action: "change", path, hunks, prompt, call: "", started: prompt.time, shell: false };
}

/** Lists that were stored twice, as by an amend, must not also claim a person's copy of a line. */
function mostOfEach(lists: readonly Prints[]): Tally {
  const most = new Tally();
  for (const list of lists) {
    const seen = new Tally();
    for (const { hash } of unpack(list)) {
      seen.add(hash);
      if (seen.count(hash) > most.count(hash)) most.add(hash);
    }
  }
  return most;
}

/** Gives the lines that the logs left without an owner to the prompts that are known to have written them. */
export function withStoredLines(
  attribution: Attribution,
  change: FileChange,
  stored: readonly StoredLines[],
): Attribution {
  const isOpen = attribution.blocks.some(({ added }) => added.some(({ owner }) => !owner));
  if (stored.length === 0) return attribution;
  const edits = stored.map((lines) => editOf(lines, change.path));
  if (!isOpen && attribution.edits.size > 0) return attribution;
  const blocks = blocksOf(change, () => false);
  const version = versionsOf(change, blocks).added;
  const left = new Map(stored.map(({ prompt, prints }) => [prompt.uri, mostOfEach(prints)]));
  const owners = new Map<ChangedLine, FileEdit>();
  attribution.blocks.forEach(({ added }, at) => {
    added.forEach(({ owner, text }, position) => {
      if (!owner) return;
      owners.set(blocks[at]?.added[position] as ChangedLine, owner);
      left.get(owner.prompt.uri)?.take(printOf(text).hash);
    });
  });
  // Stored lines are all new ones, so unchanged lines between them do not break their order.
  const changed = version.changed.filter((line) => line !== undefined);
  const onlyNew = { ...version, changed, prints: changed.map(({ print }) => print) };
  const runs = edits.flatMap((edit): Run[] =>
    runsIn(onlyNew, "added", replay({ place: "own", top: "", edits: [edit] }), Infinity),
  );
  const open = runs
    .map((run) => ({ ...run, pairs: run.pairs.filter(({ line }) => !owners.has(line)) }))
    .filter(({ pairs }) => pairs.length > 0);
  for (const line of changed) line.carried = false;
  for (const { line, run } of bestPairs(open, Number.MAX_SAFE_INTEGER).values()) {
    const { edit } = run.passage;
    if (left.get(edit.prompt.uri)?.take(line.print.hash)) owners.set(line, edit);
  }
  const withoutLines =
    change.hunks.length === 0
      ? edits.filter((_, at) => stored[at]?.prints.some(({ length }) => length === 0))
      : [];
  return {
    ...attribution,
    blocks: attribution.blocks.map((block, at) => ({
      ...block,
      added: (blocks[at]?.added ?? []).map((line) => ({ text: line.text, owner: owners.get(line) })),
    })),
    edits: new Set([...attribution.edits, ...owners.values(), ...withoutLines]),
  };
}
