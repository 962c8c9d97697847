// What every reader turns a log into. Times are milliseconds since the epoch.

import type { Effect } from "./effect.ts";
import type { Tokens } from "./story.ts";

export interface LoggedPrompt {
  readonly session: string;
  /** Absent where the format has no stable id; the URI then holds the time. */
  readonly id?: string;
  /** Further ids by which a URI or a call may name it. */
  readonly otherIds?: readonly (string | undefined)[];
  readonly time: number;
  readonly text: string;
  readonly model?: string;
  readonly cwd?: string;
  /** The same for a prompt and its copies. */
  readonly origin: string;
  /** A fork's copy, or a second, poorer record of the same session. */
  readonly copy?: "fork" | "mirror";
}

/** A tool call that succeeded, or a shell command that ran or is running. */
export interface Call {
  readonly id: string;
  /** The person's session, also in a subagent. */
  readonly session: string;
  /** One of the prompt's ids, or a time at which it was the session's latest. */
  readonly turn: string | number;
  readonly started: number;
  readonly ended?: number;
  readonly shell: boolean;
  readonly effects: readonly Effect[];
}

/** What is said in a turn, besides its prompt. */
export type Saying =
  /** The agent's words. Each replaces the one before, so that the closing ones remain. */
  | "reply"
  /** A plan that the agent puts forward. */
  | "proposal"
  /** The person approved this plan or, if the text is empty, the latest proposal. */
  | "plan"
  | "question"
  /** The person's, to the latest question. */
  | "answer"
  /** The reason for a refusal. */
  | "steering"
  /** The text that a slash command stands for. */
  | "command"
  /** The id of the session from which the turn's plan was carried over. */
  | "origin"
  /** The prompt was typed while the agent was working on the one before. It has no text. */
  | "midway"
  /** The person went back to before this turn. It has no text. */
  | "rewound";

export interface Said extends Pick<Call, "session" | "turn"> {
  readonly kind: "said";
  readonly role: Saying;
  readonly time: number;
  readonly text: string;
}

export type LogEvent =
  | Said
  /** Adds to what the turn has used. */
  | ({ readonly kind: "tokens"; readonly tokens: Tokens } & Pick<Call, "session" | "turn">)
  | { readonly kind: "prompt"; readonly prompt: LoggedPrompt }
  | { readonly kind: "call"; readonly call: Call }
  | { readonly kind: "model"; readonly session: string; readonly turn: string; readonly model: string }
  /** Work logged under `id` was caused by the prompt `turn`. */
  | { readonly kind: "link"; readonly session: string; readonly id: string; readonly turn: string }
  | { readonly kind: "skipped" }
  /** A row past `MAX_LINE_BYTES`. */
  | { readonly kind: "oversized" }
  /** Withdraws what this log has said so far, or has said of one session. */
  | { readonly kind: "reset"; readonly session?: string }
  | Checkpoint;

/** A place where reading can stop. Every read ends with one. */
export interface Checkpoint {
  readonly kind: "checkpoint";
  /** JSON, handed back to `read`. It holds no source code. */
  readonly cursor?: unknown;
  /** There is more to read, from this cursor. */
  readonly more?: boolean;
  /** Replaces the calls that the last checkpoint listed. */
  readonly running?: readonly Call[];
  /** The session can grow without this file changing. */
  readonly unsettled?: boolean;
}

/** Passed in, so that a test cannot stray into someone's real logs. */
export interface Environment {
  readonly home: string;
  readonly variables: Readonly<Record<string, string | undefined>>;
}

export interface Location {
  readonly root: string;
  /** Globs below `root`, without `**`. */
  readonly patterns: readonly string[];
}

export interface LogReader {
  readonly name: string;
  /** Its logs can be saved a minute after the files that they describe. */
  readonly lags?: boolean;
  locate(environment: Environment): Location[];
  read(path: string, cursor: unknown): Iterable<LogEvent>;
  /** The command that continues a session of this log, if there is one. */
  resume?(session: string, path: string): readonly string[] | undefined;
  /** For logs that grow too long to read while a commit waits: what the end says, if the cursor is far from it. */
  skim?(path: string, cursor: unknown): readonly LogEvent[];
}
