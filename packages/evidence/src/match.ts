// Step 3: where each edit's lines are in the change, and how much of its work is not. It measures; the judge decides.

import { headerLength, isImport } from "./boilerplate.ts";
import type { FileEdit } from "./candidates.ts";
import type { Side } from "./change.ts";
import type { FileMatch, Measure, TextClaim } from "./claims.ts";
import { countUntil, groupBy, memoized } from "./collections.ts";
import { commandClaims, isInTime, ranAt } from "./command-claims.ts";
import type { FileFacts } from "./facts.ts";
import { fragmentRuns } from "./fragments.ts";
import { isCommon } from "./judge.ts";
import { type EditLine, type Replay, standingLines } from "./replay.ts";
import { bestPairs, type Pair, type Run, runsIn } from "./runs.ts";
import { type Block, blocksOf, type ChangedLine, isTelling, type Versions, versionsOf } from "./versions.ts";

// These bound the work on a file with a long history.
const EDITS_SEARCHED_IN_PIECES = 24;
const EDITS_OF_A_TURN = 64;
const FEW_LINES = 16;

const latest = (edits: readonly FileEdit[], until: number, most: number): readonly FileEdit[] => {
  const count = countUntil(edits, until, ({ started }) => started);
  return edits.slice(Math.max(count - most, 0), count);
};

const lengthOf = (lines: readonly EditLine[]): number =>
  lines.reduce((sum, { print }) => sum + print.length, 0);

interface Found {
  readonly edit: FileEdit;
  readonly side: Side;
  readonly runs: readonly Run[];
  readonly pairs: readonly (Pair & { run: Run })[];
}

/** Matches one place's edits with the change. */
class Matcher {
  private readonly until: number;
  private readonly header: ReadonlySet<ChangedLine>;

  constructor(
    private readonly facts: FileFacts,
    private readonly replay: Replay,
    private readonly blocks: readonly Block[],
    private readonly versions: () => Versions,
  ) {
    this.until = facts.until;
    this.header = new Set(blocks[0]?.added.slice(0, headerLength(facts.change)));
  }

  claims(): TextClaim[] {
    const added = this.wholeLineRuns("added");
    const runs = [...added, ...this.runsInPieces(added), ...this.wholeLineRuns("removed")];
    const found = (["added", "removed"] as const).flatMap((side) =>
      Array.from(
        groupBy(
          runs.filter(({ passage }) => passage.side === side),
          ({ passage }) => passage.edit,
        ),
        ([edit, own]): Found => ({ edit, side, runs: own, pairs: this.countedPairs(own) }),
      ).filter(({ pairs }) => pairs.length > 0),
    );
    const arrived = new Set(found.flatMap(({ pairs }) => pairs.map(({ source }) => source)));
    const byTurn = groupBy(
      found.filter(({ side }) => side === "added"),
      ({ edit }) => edit.prompt.uri,
    );
    const missingOf = memoized((edit: FileEdit) => this.missing(edit, "added", arrived, this.until));
    const turnOf = memoized((uri: string): Measure => {
      const own = byTurn.get(uri) ?? [];
      const edits = new Set([
        ...latest(this.replay.byTurn.get(uri) ?? [], this.until, EDITS_OF_A_TURN),
        ...own.map(({ edit }) => edit),
      ]);
      const pairs = new Map(own.flatMap((one) => one.pairs.map((pair) => [pair.line, pair])));
      return this.measure(
        [...pairs.values()],
        [...edits].reduce((sum, edit) => sum + missingOf(edit), 0),
      );
    });
    return found.map((one) => this.claimOf(one, arrived, turnOf(one.edit.prompt.uri)));
  }

  private claimOf(
    { edit, side, runs, pairs }: Found,
    arrived: ReadonlySet<EditLine>,
    turn: Measure,
  ): TextClaim {
    const { disk } = this.facts;
    const replaced = pairs.every(({ source }) => source.until <= this.until);
    // Lines that were replaced can have been staged first, and then the edit is measured as it stood before that.
    const asOf = replaced
      ? pairs.reduce((first, { source }) => Math.min(first, source.until - 1), this.until)
      : this.until;
    const wasStagedFirst = (): boolean =>
      !!disk && pairs.some(({ line }) => disk.hashes().has(line.print.hash) === (side === "removed"));
    const missing =
      this.missing(edit, "added", arrived, asOf) +
      (side === "removed" ? this.missing(edit, side, arrived, asOf) : 0);
    const used = [...new Set(pairs.map(({ run }) => run))];
    const other = this.versions()[side === "added" ? "removed" : "added"];
    const writer =
      disk &&
      latest(this.replay.edits, disk.modified + 1000, EDITS_SEARCHED_IN_PIECES).findLast(
        (one) => !one.broad && ranAt(one, disk.modified),
      );
    const wroteLast = writer?.prompt.session === edit.prompt.session && writer.action !== "discard";
    return {
      kind: "text",
      edit,
      replay: this.replay,
      side,
      runs,
      lines: pairs.map(({ line }) => line),
      ...this.measure(pairs, missing),
      turn,
      coverage: pairs.length / this.tellingCount(side),
      placed:
        used.some(({ placed }) => placed) ||
        (used.some(({ placed }) => placed === undefined) ? undefined : false),
      novel: pairs.every(({ line }) => line.carried || other.count(line.print.hash) === 0),
      wholeHunk: used.some(({ whole, placed }) => whole && placed !== false),
      undone: replaced && !wasStagedFirst() && !disk?.commands.some(({ action }) => action === "restore"),
      wroteLast,
      inTime: disk && (wroteLast || isInTime(edit, disk)),
    };
  }

  private readonly tellingCount = memoized((side: Side) =>
    this.blocks.reduce((sum, block) => sum + block[side].filter(({ print }) => !print.trivial).length, 0),
  );

  /** A common line counts only beside a rare one, or as all of a hunk, or in its place. */
  private wholeLineRuns(side: Side): Run[] {
    const index = this.replay.index[side];
    if (!this.blocks.some((block) => block[side].some(({ print }) => index.has(print.hash)))) return [];
    return runsIn(this.versions()[side], side, this.replay, this.until).filter(
      ({ passage, pairs, whole, placed }) => {
        if (passage.telling === 0) return whole && placed !== false;
        // Where a line was replaced twice, only the turn that wrote the last version counts.
        const isRemoval =
          passage.telling > 2 * passage.opposite.telling || !this.addsText((pairs[0] as Pair).line.block);
        if (side === "removed" && !isRemoval) return false;
        return whole || (placed && side === "added") || pairs.some((pair) => this.isUncommon(pair));
      },
    );
  }

  private readonly addsText = memoized(({ added }: Block) => added.some(({ print }) => !print.trivial));

  private runsInPieces(runs: readonly Run[]): Run[] {
    const explained = bestPairs(runs, this.until);
    if (!this.blocks.some(({ added }) => added.some((line) => isTelling(line) && !explained.has(line))))
      return [];
    const standing = latest(this.replay.edits, this.until, EDITS_SEARCHED_IN_PIECES).flatMap((edit) =>
      standingLines(this.replay, edit, "added", this.until),
    );
    // Looking for a few lines is quicker than reading a large file to rule them out.
    if (standing.length <= FEW_LINES && fragmentRuns(this.blocks, standing, explained).length === 0)
      return [];
    const sought = standing.filter(({ print }) => !this.isInFile(print.hash));
    return fragmentRuns(this.blocks, sought, explained);
  }

  /** The pairs that speak for an edit: trivial lines only if it has no others, and repeated ones never. */
  private countedPairs(runs: readonly Run[]): Found["pairs"] {
    const beyondParent = memoized((edit: FileEdit) =>
      groupBy(standingLines(this.replay, edit, "added", edit.started), ({ print }) => print.hash),
    );
    return [...bestPairs(runs, this.until).values()].filter(({ line, source, run }) => {
      const { edit, telling } = run.passage;
      if (source.role === "repeated" || (line.print.trivial && telling > 0)) return false;
      if (edit.action === "change" || line.carried) return true;
      // A whole text repeats what was there before; only what it has beyond that is its own.
      const before = this.versions().removed.count(line.print.hash);
      return before === 0 || (beyondParent(edit).get(line.print.hash)?.length ?? 0) > before;
    });
  }

  private measure(pairs: readonly Pair[], missing: number): Measure {
    const weightOf = (some: readonly Pair[]): number => {
      const pieces = new Set(some.flatMap(({ source, overlap }) => (overlap === undefined ? [] : [source])));
      // One substitution can change many lines, and is no surer for that.
      return some.reduce(
        (sum, { line, overlap }) => sum + (overlap === undefined ? Math.max(line.print.length, 1) : 0),
        lengthOf([...pieces]),
      );
    };
    const rare = pairs.filter((pair) => this.isRare(pair));
    return {
      arrived: weightOf(pairs),
      missing,
      rare: weightOf(rare),
      rareLines: new Set(rare.map(({ source }) => source.print.hash)).size,
    };
  }

  private missing(edit: FileEdit, side: Side, arrived: ReadonlySet<EditLine>, asOf: number): number {
    const { disk } = this.facts;
    const isMissing = (line: EditLine): boolean => {
      const { hash, partial } = line.print;
      // Nothing tells whether part of a line is already committed, nor which of a script's strings it wrote.
      if (partial || arrived.has(line)) return false;
      if (edit.action === "restate" && !line.passage.lines.some((other) => arrived.has(other))) return false;
      if (side === "removed")
        return this.versions().added.count(hash) > 0 && (disk?.hashes().has(hash) ?? true);
      return !this.isInFile(hash) && !disk?.hashes().has(hash);
    };
    return lengthOf(standingLines(this.replay, edit, side, asOf).filter(isMissing));
  }

  private isInFile(hash: number): boolean {
    const { added, removed } = this.versions();
    return added.count(hash) > 0 || removed.count(hash) > 0;
  }

  private isRare(pair: Pair): boolean {
    return this.isUncommon(pair) && !isImport(pair.line.text) && !this.header.has(pair.line);
  }

  private isUncommon({ line, source }: Pair): boolean {
    if (!isTelling(line) || source.role !== "new") return false;
    const { side } = source.passage;
    const { hash } = line.print;
    const [own, other] = [this.versions()[side], this.versions()[side === "added" ? "removed" : "added"]];
    return !isCommon({
      onOtherSide: other.count(hash),
      onOwnSide: own.count(hash),
      turns: side === "added" ? this.turnsHolding(hash) : 0,
    });
  }

  private readonly turnsHolding = memoized((hash: number) => {
    const sources = this.replay.index.added.get(hash) ?? [];
    const count = countUntil(sources, this.until, ({ passage }) => passage.edit.started);
    const standing = sources
      .slice(Math.max(count - EDITS_OF_A_TURN, 0), count)
      .filter(({ role, until }) => role === "new" && until > this.until);
    return standing.length < 2
      ? standing.length
      : new Set(standing.map(({ passage }) => passage.edit.prompt.uri)).size;
  });
}

export function match(facts: FileFacts): FileMatch {
  const { change, replays, until } = facts;
  const { path, from, status, binary } = change;
  const blocks = blocksOf(change, (hash) => replays.some(({ index }) => index.added.has(hash)));
  let read: Versions | undefined;
  const versions = (): Versions => {
    read ??= versionsOf(change, blocks);
    return read;
  };
  const byText =
    status === "deleted"
      ? []
      : replays.flatMap((replay) => new Matcher(facts, replay, blocks, versions).claims());
  return {
    change: { path, from, status, binary },
    blocks,
    until,
    claims: [...byText, ...commandClaims(facts, blocks, versions)],
  };
}
