// What git says of a change.

/** A run of changed lines. */
export interface Hunk {
  /** The number, in the new file, of the first added line. */
  readonly start: number;
  readonly added: readonly string[];
  readonly removed: readonly string[];
  /** How many of the file's `kept` lines come before it. */
  readonly keptBefore: number;
}

export interface FileName {
  /** From the top of the work tree, with `/` between folders. */
  readonly path: string;
  /** The name before a rename. */
  readonly from?: string;
  readonly status: "added" | "modified" | "deleted";
}

export interface FileChange extends FileName {
  readonly binary?: boolean;
  readonly hunks: readonly Hunk[];
  /** The unchanged lines that were read, in their order. */
  readonly kept: readonly string[];
}

export type Side = "added" | "removed";

/** An earlier commit to a file. */
export interface Ancestor {
  /** Both are the start of a second. An amend or a rebase changes only the first. */
  readonly committed: number;
  readonly authored: number;
  /** The loose hashes of the lines that it changed. */
  readonly added: ReadonlySet<number>;
  readonly removed: ReadonlySet<number>;
}

export interface FileHistory {
  readonly ancestors: readonly Ancestor[];
  /** Commits before this time were too many to read. */
  readonly horizon: number;
}
