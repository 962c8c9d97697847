// Gives each line of a change to one of the edits whose claims hold.
import type { FileEdit } from "./candidates.ts";
import type { Side } from "./change.ts";
import type { FileMatch, TextClaim } from "./claims.ts";
import { addTo, groupBy } from "./collections.ts";
import type { Ruling } from "./judge.ts";
import type { EditLine } from "./replay.ts";
import { bestPairs } from "./runs.ts";
import { type ChangedLine, isTelling } from "./versions.ts";

export interface OwnedLine {
  readonly text: string;
  readonly owner?: FileEdit;
}

export interface Attribution {
  readonly change: FileMatch["change"];
  readonly blocks: readonly {
    readonly start: number;
    readonly added: readonly OwnedLine[];
    readonly removed: readonly OwnedLine[];
  }[];
  /** Every edit that had a part in the change, whether or not it owns a line. */
  readonly edits: ReadonlySet<FileEdit>;
  /** No new line is left that a person must have written. */
  readonly explained: boolean;
}

type Owners = Map<ChangedLine, FileEdit>;

/** The lines of proven edits that no run has placed. */
class Leftovers {
  private readonly byHash = new Map<number, EditLine[]>();

  constructor(claims: readonly TextClaim[], side: Side, used: ReadonlySet<EditLine>, until: number) {
    const passages = new Set(claims.flatMap(({ edit, replay }) => replay.passages.get(edit) ?? []));
    for (const passage of passages) {
      if (passage.side !== side) continue;
      for (const line of passage.lines)
        if (line.role === "new" && line.until > until && !used.has(line))
          addTo(this.byHash, line.print.hash, line);
    }
  }

  /** A trivial line must be from the same turn as its neighbour. */
  take({ print }: ChangedLine, neighbour?: FileEdit): FileEdit | undefined {
    const lines = this.byHash.get(print.hash) ?? [];
    const near = lines
      .slice(-16)
      .findLast(({ passage }) => passage.edit.prompt.uri === neighbour?.prompt.uri);
    const line = near ?? (print.trivial ? undefined : lines.at(-1));
    if (line) lines.splice(lines.lastIndexOf(line), 1);
    return line?.passage.edit;
  }
}

/** A common or trivial line counts beside one that is owned. */
function spread(lines: readonly ChangedLine[], owners: Owners, leftovers: Leftovers): void {
  for (const ordered of [lines, lines.toReversed()]) {
    let neighbour: FileEdit | undefined;
    for (const line of ordered) {
      const owner = owners.get(line) ?? (neighbour && leftovers.take(line, neighbour));
      if (owner) owners.set(line, owner);
      if (owner || !line.print.trivial) neighbour = owner;
    }
  }
}

/** Blank lines and braces that a formatter added within a turn's work. */
function closeGaps(lines: readonly ChangedLine[], owners: Owners): void {
  let gap: ChangedLine[] = [];
  let previous: FileEdit | undefined;
  for (const line of lines) {
    // The `);` that a formatter put on a line of its own.
    const isClosing = gap.length === 0 && line.print.length === 0 && line.text.trim() !== "";
    const owner = owners.get(line) ?? (isClosing ? previous : undefined);
    if (!owner && line.print.trivial) gap.push(line);
    else {
      if (owner)
        for (const own of owner.prompt.uri === previous?.prompt.uri ? [...gap, line] : [line])
          owners.set(own, owner);
      [gap, previous] = [[], owner];
    }
  }
}

function ownersByText({ blocks, until }: FileMatch, claims: readonly TextClaim[]): Owners {
  const runs = claims.flatMap((claim) => claim.runs);
  const pairs = bestPairs(runs, until);
  const owners: Owners = new Map();
  // An edit whose telling lines all went to later edits keeps no braces either.
  const writers = new Set<FileEdit>();
  for (const { line, run } of pairs.values())
    if (!line.print.trivial || run.passage.telling === 0) writers.add(run.passage.edit);
  for (const { line, run } of pairs.values())
    if (writers.has(run.passage.edit)) owners.set(line, run.passage.edit);
  const used = new Set([
    ...Array.from(pairs.values(), ({ source }) => source),
    ...[...new Set(Array.from(pairs.values(), ({ run }) => run))].flatMap(({ unchanged }) => unchanged),
  ]);
  const proven = claims.filter(({ edit }) => writers.has(edit));
  const [added, removed] = [
    new Leftovers(proven, "added", used, until),
    new Leftovers(proven, "removed", used, until),
  ];
  for (const block of blocks) {
    spread(block.added, owners, added);
    closeGaps(block.added, owners);
    for (const line of block.removed) {
      const owner = isTelling(line) && !owners.has(line) && removed.take(line);
      if (owner) owners.set(line, owner);
    }
  }
  return owners;
}

function attributionOf(file: FileMatch, upheld: readonly Ruling[]): Attribution {
  const { change, blocks } = file;
  const byText = upheld.flatMap(({ claim }) => (claim.kind === "text" ? [claim] : []));
  const owners: Owners = byText.length > 0 ? ownersByText(file, byText) : new Map();
  const edits = new Set(owners.values());
  const isOpen = (line: ChangedLine): boolean => isTelling(line) && !owners.has(line);
  const leavesSomething = (): boolean =>
    edits.size === 0 ||
    blocks.some(({ added, removed }) => added.some(isOpen) || (added.length === 0 && removed.some(isOpen)));
  for (const { claim, ownsNoLines } of upheld.toSorted(
    (a, b) => b.claim.edit.started - a.claim.edit.started,
  )) {
    if (claim.kind !== "command") continue;
    const lines = claim.lines.filter((line) => !owners.has(line));
    // A command that also holds text which was found has shown what it wrote.
    const isTold = byText.some(({ edit }) => edit.call === claim.edit.call && edit.action === "restate");
    if (claim.lastResort ? isTold || !leavesSomething() : claim.lines.length > 0 && lines.length === 0)
      continue;
    edits.add(claim.edit);
    if (!ownsNoLines) for (const line of lines) owners.set(line, claim.edit);
  }
  const owned = (line: ChangedLine): OwnedLine => ({ text: line.text, owner: owners.get(line) });
  return {
    change,
    blocks: blocks.map(({ start, added, removed }) => ({
      start,
      added: added.map(owned),
      removed: removed.map(owned),
    })),
    edits,
    explained: edits.size > 0 && !blocks.some(({ added }) => added.some(isOpen)),
  };
}

export function attributionsOf(files: readonly FileMatch[], rulings: readonly Ruling[]): Attribution[] {
  const upheld = groupBy(
    rulings.filter(({ objection }) => !objection),
    ({ file }) => file,
  );
  return files.map((file) => attributionOf(file, upheld.get(file) ?? []));
}
