// Finds stretches where a file's lines and an edit's are the same, in the same order.
import type { Print } from "@git-prompt-log/agents";
import type { Side } from "./change.ts";
import { countUntil, memoized } from "./collections.ts";
import type { EditLine, Passage, Replay } from "./replay.ts";
import type { Block, ChangedLine, Version } from "./versions.ts";

/** A changed line, and the edit's line that it may be. */
export interface Pair {
  readonly line: ChangedLine;
  readonly source: EditLine;
  /** Set where line breaks do not agree: how many of the line's characters are the source's. */
  readonly overlap?: number;
}

export interface Run {
  readonly passage: Passage;
  readonly pairs: readonly Pair[];
  /** The edit's lines that fall on unchanged lines of the file. */
  readonly unchanged: readonly EditLine[];
  /** How many of its lines are not trivial, changed or not. */
  readonly telling: number;
  /** It covers all of the passage. */
  readonly whole: boolean;
  /** It stands among the lines where the edit put it. Undefined if the log does not show them. */
  readonly placed: boolean | undefined;
}

// These bound the work on a line that many edits hold.
const MOST_EDITS = 8;
const MOST_SOURCES = 256;
/** A run this long is not improved on by another from the same passage. */
const SETTLED_LENGTH = 8;

/** Whether one of the next two lines that are not trivial is `hash`: someone may have put a line between. */
function isNear(prints: readonly Print[], start: number, step: 1 | -1, hash: number): boolean {
  for (let at = start, left = 2; left > 0 && prints[at]; at += step) {
    if (prints[at]?.hash === hash) return true;
    if (!prints[at]?.trivial) left--;
  }
  return false;
}

const removedIn = (block: Block): Set<number> => new Set(block.removed.map(({ print }) => print.hash));

interface Span {
  readonly run: Run;
  /** A line's position in the file, less its position in the passage. */
  readonly offset: number;
  readonly start: number;
  readonly end: number;
}

class RunFinder {
  private readonly removedIn = memoized(removedIn);

  constructor(private readonly version: Version) {}

  through(position: number, { passage, at }: EditLine): Span {
    const { prints, changed } = this.version;
    const offset = position - at;
    const agrees = (where: number): boolean =>
      where >= 0 &&
      where >= offset &&
      where < prints.length &&
      passage.lines[where - offset]?.print.hash === prints[where]?.hash;
    let [start, end] = [position, position + 1];
    while (agrees(start - 1)) start--;
    while (agrees(end)) end++;
    const pairs: Pair[] = [];
    const unchanged: EditLine[] = [];
    let telling = 0;
    for (let where = start; where < end; where++) {
      const [line, source] = [changed[where], passage.lines[where - offset] as EditLine];
      if (line) pairs.push({ line, source });
      else unchanged.push(source);
      if (!source.print.trivial) telling++;
    }
    const whole = telling > 0 ? telling === passage.telling : end - start === passage.lines.length;
    const placed = this.isPlaced(passage, start, end, (changed[position] as ChangedLine).block);
    return { run: { passage, pairs, unchanged, telling, whole, placed }, offset, start, end };
  }

  private isPlaced(
    { side, hunk, opposite }: Passage,
    start: number,
    end: number,
    block: Block,
  ): Run["placed"] {
    const { prints, changed } = this.version;
    // Lines that went with everything around them were not picked out by this edit.
    if (side === "removed") return !changed[start - 1] || !changed[end];
    const { above, below } = hunk;
    if (above !== undefined && isNear(prints, start - 1, -1, above)) return true;
    if (below !== undefined && isNear(prints, end, 1, below)) return true;
    const replaced = opposite.lines.find(({ print }) => !print.trivial)?.print.hash;
    if (replaced !== undefined && this.removedIn(block).has(replaced)) return true;
    return above === undefined && below === undefined ? undefined : false;
  }
}

/** Every run through a changed line, from the latest edits up to `until` that hold the line. */
export function runsIn(version: Version, side: Side, { index }: Replay, until: number): Run[] {
  const finder = new RunFinder(version);
  const runs: Run[] = [];
  /** Passages that have been found whole and in their place. */
  const found = new Set<Passage>();
  let open: Span[] = [];
  version.changed.forEach((line, position) => {
    const sources = line && index[side].get(line.print.hash);
    if (!sources) return;
    open = open.filter(({ end }) => end > position);
    const last = countUntil(sources, until, ({ passage }) => passage.edit.started) - 1;
    let [edits, edit, isSettled]: [number, unknown, boolean] = [0, undefined, false];
    for (let at = last; at >= 0 && at > last - MOST_SOURCES; at--) {
      const source = sources[at] as EditLine;
      const { passage } = source;
      if (passage.edit !== edit) [edits, edit, isSettled] = [edits + 1, passage.edit, false];
      if (edits > MOST_EDITS) break;
      const covers = ({ run, offset, start, end }: Span): boolean =>
        run.passage === passage && (offset === position - source.at || end - start >= SETTLED_LENGTH);
      if (isSettled || found.has(passage) || open.some(covers)) continue;
      const span = finder.through(position, source);
      open.push(span);
      runs.push(span.run);
      isSettled = span.run.whole && span.run.placed === true && side === "added";
      if (isSettled) found.add(passage);
    }
  });
  return runs;
}

/** Beyond this a longer run says no more, and the later edit wins: the last turn to change a line owns it. */
const FULL_FIT = 3;

const fitOf = ({ telling, placed }: Run): number => Math.min(telling + (placed ? 2 : 0), FULL_FIT);
const nearness = ({ passage }: Run): number => Number(passage.place === "own");

/** A line that was only moved or laid out anew is the edit's only if the edit gave it exactly that layout. */
function mayBe({ line, source, overlap }: Pair): boolean {
  if (line.print.trivial) return true;
  if (overlap !== undefined) return !line.carried;
  if (source.passage.side === "removed") return !line.carried;
  if (line.carried) return source.print.exact === line.print.exact;
  return source.role !== "reshaped" || replacesInPlace(source.passage, line.block);
}

/** An edit that puts back what an earlier one took out has still made this change, if that was committed. */
function replacesInPlace({ opposite }: Passage, { removed }: Block): boolean {
  const old = opposite.lines.find(({ print, role }) => !print.trivial && role === "new");
  return old !== undefined && removed[old.at]?.print.hash === old.print.hash;
}

/** Gives each changed line to at most one line of the runs' edits, and uses each of those once. */
export function bestPairs(runs: readonly Run[], until: number): Map<ChangedLine, Pair & { run: Run }> {
  const ranked = runs.toSorted(
    (a, b) =>
      fitOf(b) - fitOf(a) ||
      nearness(b) - nearness(a) ||
      b.passage.edit.started - a.passage.edit.started ||
      b.telling - a.telling,
  );
  const chosen = new Map<ChangedLine, Pair & { run: Run }>();
  const used = new Set<EditLine>();
  const isFirstChoice = ({ source }: Pair): boolean => source.until > until && source.role !== "repeated";
  for (const firstChoices of [true, false]) {
    for (const run of ranked) {
      // A trivial line goes with the last line before it that is not.
      let takes = isFirstChoice(run.pairs.find(({ line }) => !line.print.trivial) ?? (run.pairs[0] as Pair));
      for (const pair of run.pairs) {
        const { line, source, overlap } = pair;
        if (!line.print.trivial) takes = isFirstChoice(pair);
        if (takes !== firstChoices || chosen.has(line) || !mayBe(pair)) continue;
        if (overlap === undefined && used.has(source)) continue;
        chosen.set(line, { line, source, overlap, run });
        used.add(source);
      }
      if (firstChoices) for (const source of run.unchanged) used.add(source);
    }
  }
  return chosen;
}
