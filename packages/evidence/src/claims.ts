// What matching says of a change, for the judge to rule on.

import type { FileEdit } from "./candidates.ts";
import type { FileChange, Side } from "./change.ts";
import type { CommandClaim } from "./command-claims.ts";
import type { Replay } from "./replay.ts";
import type { Run } from "./runs.ts";
import type { Block, ChangedLine } from "./versions.ts";

/** Amounts are characters of loose text. */
export interface Measure {
  /** In the change. */
  readonly arrived: number;
  /** Still standing in the log, yet not in the change, the parent's version or the work tree. */
  readonly missing: number;
  /** The part of `arrived` that few others would have written. */
  readonly rare: number;
  readonly rareLines: number;
}

/** That one edit added, or removed, some of the change's lines. */
export interface TextClaim extends Measure {
  readonly kind: "text";
  readonly edit: FileEdit;
  readonly replay: Replay;
  readonly side: Side;
  readonly runs: readonly Run[];
  readonly lines: readonly ChangedLine[];
  /** The same, over all that the turn wrote in this file. */
  readonly turn: Measure;
  /** The share of the change's lines, on this side, that it holds. */
  readonly coverage: number;
  readonly placed: boolean | undefined;
  /** The other version has none of these lines, laid out like this. */
  readonly novel: boolean;
  /** One of its hunks arrived whole, and not in a wrong place. */
  readonly wholeHunk: boolean;
  /** By the log, all that arrived was later undone or replaced. */
  readonly undone: boolean;
  /** Its session was the last to write the file. */
  readonly wroteLast: boolean;
  /** Whether the file's time allows that a command wrote it. Undefined where that time is not known. */
  readonly inTime: boolean | undefined;
}

export type Claim = TextClaim | CommandClaim;

export interface FileMatch {
  readonly change: Omit<FileChange, "kept" | "hunks">;
  readonly blocks: readonly Block[];
  readonly until: number;
  readonly claims: readonly Claim[];
}
