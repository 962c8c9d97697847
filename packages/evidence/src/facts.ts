// What is known of one file's change.
import type { Edit } from "@git-prompt-log/agents";
import type { FileChange } from "./change.ts";
import type { Replay } from "./replay.ts";

/** What the work tree tells of a change that is being committed. A past commit has none of this. */
export interface OnDisk {
  /** When the file was last written. For a deleted one, when its folder was. */
  readonly modified: number;
  /**
   * The commands that name no file and were running then, and the generators before them, oldest first.
   * A script that names this file as its target is given as `alter`.
   */
  readonly commands: readonly Edit[];
  /** Whether what is being committed is what is on disk. */
  isStaged(): boolean;
  /** The loose hashes of the file's lines. */
  hashes(): ReadonlySet<number>;
}

export interface FileFacts {
  readonly change: FileChange;
  readonly replays: readonly Replay[];
  /** Later edits cannot be in the change. */
  readonly until: number;
  readonly disk?: OnDisk;
}
