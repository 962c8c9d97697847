// A file before and after a change, as lines that can be compared with an edit's.
import { looseText, type Print, printOf } from "@git-prompt-log/agents";
import type { FileChange, Side } from "./change.ts";
import { Tally } from "./collections.ts";
import { respellerFor } from "./respellings.ts";

/** A line that the change adds or removes. */
export interface ChangedLine {
  readonly text: string;
  readonly print: Print;
  readonly block: Block;
  /** It is on both sides of the change: only moved, or laid out anew. */
  carried: boolean;
}

export interface Block {
  readonly start: number;
  readonly added: readonly ChangedLine[];
  readonly removed: readonly ChangedLine[];
}

/** All the lines that were read of one version. */
export interface Version {
  readonly prints: readonly Print[];
  /** At the positions of the changed ones. */
  readonly changed: readonly (ChangedLine | undefined)[];
  count(hash: number): number;
}

/** `added` is the new version, and `removed` the old. */
export type Versions = Readonly<Record<Side, Version>>;

export const isTelling = ({ print, carried }: ChangedLine): boolean => !print.trivial && !carried;
export const looseTextOf = (lines: readonly ChangedLine[]): string =>
  lines.map(({ text }) => looseText(text)).join("");
const hashesOf = (lines: readonly ChangedLine[]): number[] => lines.map(({ print }) => print.hash);

function markCarried(lines: readonly ChangedLine[], otherSide: readonly ChangedLine[]): void {
  const others = new Tally(hashesOf(otherSide));
  for (const line of lines) line.carried = others.take(line.print.hash);
}

function isRewrapped({ added, removed }: Block): boolean {
  const length = (lines: readonly ChangedLine[]): number =>
    lines.reduce((sum, { print }) => sum + print.length, 0);
  return length(added) === length(removed) && looseTextOf(added) === looseTextOf(removed);
}

/** A line that `isKnown` only in another spelling is taken in that spelling. */
export function blocksOf({ path, hunks }: FileChange, isKnown: (hash: number) => boolean): Block[] {
  const respell = respellerFor(path);
  const spelled = (text: string): Print => {
    const print = printOf(text);
    const others = respell(text);
    if (others.length === 0 || isKnown(print.hash)) return print;
    const other = others.map(printOf).find(({ hash }) => isKnown(hash));
    return other ? { ...other, exact: print.exact } : print;
  };
  const blocks = hunks.map(({ start, added, removed }) => {
    const block = { start, added: [] as ChangedLine[], removed: [] as ChangedLine[] };
    block.added = added.map((text) => ({ text, print: spelled(text), block, carried: false }));
    block.removed = removed.map((text) => ({ text, print: printOf(text), block, carried: false }));
    return block;
  });
  const [added, removed] = [blocks.flatMap((block) => block.added), blocks.flatMap((block) => block.removed)];
  if (added.length === 0 || removed.length === 0) return blocks;
  markCarried(added, removed);
  markCarried(removed, added);
  for (const block of blocks.filter(isRewrapped))
    for (const line of [...block.added, ...block.removed]) line.carried = true;
  return blocks;
}

export function versionsOf({ kept, hunks }: FileChange, blocks: readonly Block[]): Versions {
  const keptPrints = kept.map(printOf);
  const unchanged = new Tally();
  for (const { hash } of keptPrints) unchanged.add(hash);
  const version = (side: Side): Version => {
    const prints: Print[] = [];
    const changed: (ChangedLine | undefined)[] = [];
    const own = new Tally();
    let next = 0;
    const keepUpTo = (end: number): void => {
      for (; next < end; next++) {
        prints.push(keptPrints[next] as Print);
        changed.push(undefined);
      }
    };
    blocks.forEach((block, at) => {
      keepUpTo(hunks[at]?.keptBefore ?? 0);
      for (const line of block[side]) {
        prints.push(line.print);
        changed.push(line);
        own.add(line.print.hash);
      }
    });
    keepUpTo(kept.length);
    return { prints, changed, count: (hash) => unchanged.count(hash) + own.count(hash) };
  };
  return { added: version("added"), removed: version("removed") };
}
