// The hook's request and the daemon's answer: `find_prompt`, in the form that only the private socket has.

import type { AgentName, Committer } from "@git-prompt-log/agents";
import type { Settings } from "@git-prompt-log/config";

/** The change that is being committed. */
export interface StagedRequest {
  readonly git_dir: string;
  /** The absolute GIT_INDEX_FILE. */
  readonly index_file?: string;
  /** The PATH on which the committer's git is found. */
  readonly path?: string;
  /** The commit to compare with; none before the first. */
  readonly base?: string;
  /** The commits being merged or replayed. */
  readonly incoming: readonly string[];
  /** The commit that this one replaces. */
  readonly amends?: string;
  /** Its author is someone other than the user. */
  readonly foreign: boolean;
  readonly co_authors: readonly AgentName[];
  readonly committer?: Committer;
  readonly when: Settings["when"];
  /** The committer's variables that move agents' logs. */
  readonly folders: Readonly<Record<string, string | undefined>>;
  /** How long the hook will wait. */
  readonly wait_ms: number;
}

export interface HookRequest {
  readonly cwd: string;
  readonly limit: number;
  readonly staged: StagedRequest;
}

export interface HookAnswer {
  readonly results: readonly {
    readonly prompt_url: string;
    readonly timestamp: string;
    readonly alias?: string;
  }[];
  /** A fallback was held back, since its agent's log is behind the files. */
  readonly lagging?: boolean;
  readonly pinned?: boolean;
  /** The amended commit's trailers whose work is no longer in it. */
  readonly obsolete?: readonly string[];
}
