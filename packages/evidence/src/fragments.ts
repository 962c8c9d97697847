// Finds an edit's text where line breaks do not agree: a formatter has wrapped or joined it, or the
// edit replaced part of a line. The index has only hashes, so this is Rabin and Karp's search.
import { extendHash, HASH_BASE, hashOf, type Print } from "@git-prompt-log/agents";
import { groupBy } from "./collections.ts";
import type { EditLine } from "./replay.ts";
import type { Pair, Run } from "./runs.ts";
import { type Block, type ChangedLine, isTelling, looseTextOf } from "./versions.ts";

/** Positions times lengths tried in one file: a few milliseconds. */
const MOST_PROBES = 1_000_000;
/** In a longer stretch, a whole line of an edit is looked for only where a line or another piece starts. */
const SHORT_STRETCH = 400;
const MOST_PIECES = 30;
const WORDY = /[\p{L}\p{N}]/u;

type Hashed = Pick<Print, "hash" | "length">;

function power(exponent: number): number {
  let result = 1;
  for (let base = HASH_BASE, rest = exponent; rest > 0; rest >>= 1, base = Math.imul(base, base)) {
    if (rest & 1) result = Math.imul(result, base);
  }
  return result;
}

/** Of one text followed by another. */
const joined = (first: Hashed, second: Hashed): Hashed => ({
  hash: (Math.imul(first.hash, power(second.length)) + second.hash) | 0,
  length: first.length + second.length,
});

/** Part of a changed line. */
interface Piece {
  readonly text: string;
  readonly source?: EditLine;
}

/** The lines of edits that were not found as whole lines, and may be in the change in another form. */
class Sought {
  readonly byHash = new Map<number, EditLine>();
  /** Longest first, each with the factor that takes a prefix out of a hash. */
  private readonly lengths: [length: number, shift: number][];
  private readonly partialLengths: [length: number, shift: number][];
  private probes = 0;

  constructor(sources: readonly EditLine[]) {
    for (const source of sources) this.byHash.set(source.print.hash, source);
    const lengthsOf = (some: readonly EditLine[]): [number, number][] =>
      [...new Set(some.map(({ print }) => print.length))]
        .sort((a, b) => b - a)
        .map((length) => [length, power(length)]);
    this.lengths = lengthsOf(sources);
    this.partialLengths = lengthsOf(sources.filter(({ print }) => print.partial));
  }

  /** For each character of the lines' loose text, the edit's line that was found over it. */
  cover(text: string, lines: readonly ChangedLine[]): (EditLine | undefined)[] {
    const prefixes = new Int32Array(text.length + 1);
    for (let at = 0; at < text.length; at++)
      prefixes[at + 1] = extendHash(prefixes[at] as number, text.charCodeAt(at));
    const starts = new Set([0]);
    lines.reduce((start, { print }) => starts.add(start + print.length) && start + print.length, 0);
    const cover = new Array<EditLine | undefined>(text.length);
    for (let at = 0; at < text.length && this.probes < MOST_PROBES; ) {
      const isStart = text.length <= SHORT_STRETCH || starts.has(at) || cover[at - 1] !== undefined;
      const source = this.startingAt(prefixes, at, isStart ? this.lengths : this.partialLengths);
      if (source) cover.fill(source, at, at + source.print.length);
      at += source?.print.length ?? 1;
    }
    return cover;
  }

  private startingAt(
    prefixes: Int32Array,
    at: number,
    lengths: readonly [number, number][],
  ): EditLine | undefined {
    this.probes += lengths.length;
    for (const [length, shift] of lengths) {
      if (at + length >= prefixes.length) continue;
      const source = this.byHash.get(
        ((prefixes[at + length] as number) - Math.imul(prefixes[at] as number, shift)) | 0,
      );
      if (source?.print.length === length) return source;
    }
    return undefined;
  }
}

function piecesOf(text: string, cover: readonly (EditLine | undefined)[]): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0, end = 1; start < text.length; end++) {
    if (end < text.length && cover[end] === cover[start]) continue;
    pieces.push({ text: text.slice(start, end), source: cover[start] });
    start = end;
  }
  return pieces;
}

const replacedBy = ({ print, passage }: EditLine): Print[] =>
  print.partial ? passage.opposite.lines.flatMap((old) => (old.print.partial ? [old.print] : [])) : [];

/** It replaced a known part of a line that no earlier edit wrote, so the parent's version must show that part. */
const isSubstitution = (source: EditLine): boolean =>
  replacedBy(source).length > 0 && !source.passage.opposite.undoes;

const hashWith = (pieces: readonly Piece[], replacement: (piece: Piece) => Hashed | undefined): number =>
  pieces
    .map((piece) => replacement(piece) ?? { hash: hashOf(piece.text), length: piece.text.length })
    .reduce(joined).hash;

/** The lines that would be there if the edit that holds `source` had not replaced part of this one. */
function* beforeSubstitution(pieces: readonly Piece[], source: EditLine): Generator<number> {
  const own = pieces.filter((piece) => piece.source === source);
  for (const old of replacedBy(source))
    for (const chosen of [own, ...own.slice(0, 4).map((piece) => [piece])])
      yield hashWith(pieces, (piece) => (chosen.includes(piece) ? old : undefined));
}

/** The stretches of a block's added lines that no run explains. */
function unexplainedIn({ added }: Block, explained: ReadonlyMap<ChangedLine, Pair>): ChangedLine[][] {
  const stretches: ChangedLine[][] = [[]];
  for (const line of added) {
    if (explained.has(line) && !line.print.trivial) stretches.push([]);
    else stretches.at(-1)?.push(line);
  }
  return stretches.filter((stretch) => stretch.some(isTelling));
}

type PlacedPair = Pair & { readonly placed?: boolean };

class BlockSearch {
  private readonly oldText: string;
  private readonly oldHashes: ReadonlySet<number>;

  constructor(
    private readonly block: Block,
    private readonly sought: Sought,
    private readonly explained: ReadonlyMap<ChangedLine, Pair>,
  ) {
    this.oldText = block.removed.length > MOST_PIECES * 10 ? "" : looseTextOf(block.removed);
    this.oldHashes = new Set(block.removed.map(({ print }) => print.hash));
  }

  *pairsIn(lines: readonly ChangedLine[]): Generator<PlacedPair> {
    const text = looseTextOf(lines);
    const cover = this.sought.cover(text, lines);
    let end = 0;
    for (const line of lines) {
      const start = end;
      end += line.print.length;
      const over = cover.slice(start, end);
      const pair = over.some(Boolean) && this.pairOf(line, text.slice(start, end), over);
      if (pair) yield pair;
    }
  }

  /** A turn writes a long line, a formatter wraps it, and a later turn changes one of the pieces. */
  *patchedPairs(): Generator<Pair> {
    const { added } = this.block;
    const earlier = added.map((line) => {
      const source = this.explained.get(line)?.source;
      const { lines = [] } = source?.passage.opposite ?? {};
      return source && lines.length === source.passage.lines.length ? lines[source.at]?.print : undefined;
    });
    if (!earlier.some(Boolean)) return;
    for (let start = 0; start < added.length; start++) {
      let whole: Hashed = { hash: 0, length: 0 };
      for (let end = start; end < Math.min(start + MOST_PIECES, added.length); end++) {
        whole = joined(whole, earlier[end] ?? (added[end] as ChangedLine).print);
        const source = end > start && this.sought.byHash.get(whole.hash);
        if (!source) continue;
        for (const line of added.slice(start, end + 1))
          if (!this.explained.has(line)) yield { line, source, overlap: line.print.length };
      }
    }
  }

  /** A line is an edit's only if the rest of it is accounted for. */
  private pairOf(
    line: ChangedLine,
    text: string,
    cover: readonly (EditLine | undefined)[],
  ): PlacedPair | undefined {
    const pieces = piecesOf(text, cover);
    const sources = pieces.flatMap(({ source }) => source ?? []);
    const overlap = cover.filter(Boolean).length;
    const wasThere = (hash: number): boolean => this.oldHashes.has(hash) || this.sought.byHash.has(hash);
    for (const source of new Set(sources.filter(({ print }) => print.partial).slice(0, 4)))
      for (const hash of beforeSubstitution(pieces, source))
        if (wasThere(hash)) return { line, source, overlap, placed: true };

    const source = sources.reduce((a, b) => (b.passage.edit.started > a.passage.edit.started ? b : a));
    const rest = pieces.filter((piece) => !piece.source && WORDY.test(piece.text));
    if (rest.length === 0) return { line, source, overlap };
    const isNew = pieces.some((piece) => piece.source && !this.oldText.includes(piece.text));
    if (isNew && rest.every((piece) => this.oldText.includes(piece.text))) {
      const beforeAll = hashWith(pieces, (piece) => piece.source && replacedBy(piece.source)[0]);
      const isJoined = replacedBy(source).some(({ hash }) => this.oldHashes.has(hash));
      return {
        line,
        source,
        overlap,
        placed: !sources.every(isSubstitution) || isJoined || wasThere(beforeAll),
      };
    }
    return source.print.partial && this.continues(line, source) ? { line, source, overlap } : undefined;
  }

  /** Whether the edit's next line, or the one before, is beside this one in the file too. */
  private continues(line: ChangedLine, { passage, at }: EditLine): boolean {
    const position = this.block.added.indexOf(line);
    return [-1, 1].some((step) => {
      const [there, wanted] = [this.block.added[position + step]?.print, passage.lines[at + step]?.print];
      return there !== undefined && !there.trivial && there.hash === wanted?.hash;
    });
  }
}

/** `sources` are oldest first. `explained` are the lines that whole-line runs account for. */
export function fragmentRuns(
  blocks: readonly Block[],
  sources: readonly EditLine[],
  explained: ReadonlyMap<ChangedLine, Pair>,
): Run[] {
  if (sources.length === 0) return [];
  const sought = new Sought(sources);
  const pairs = blocks.flatMap((block): PlacedPair[] => {
    const stretches = unexplainedIn(block, explained);
    if (stretches.length === 0) return [];
    const search = new BlockSearch(block, sought, explained);
    return [...stretches.flatMap((lines) => [...search.pairsIn(lines)]), ...search.patchedPairs()];
  });
  return Array.from(
    groupBy(pairs, ({ source }) => source.passage),
    ([passage, found]): Run => {
      const telling = new Set(found.map(({ source }) => source)).size;
      const placed =
        found.some((pair) => pair.placed) ||
        (found.every((pair) => pair.placed === false) ? false : undefined);
      return { passage, pairs: found, unchanged: [], telling, whole: telling === passage.telling, placed };
    },
  );
}
