// What the page is given. It is all text, and the page puts it in text nodes only.

export interface ReportPrompt {
  readonly uri: string;
  readonly agent: string;
  /** Redacted. Absent with `problem`, or if it was shared without its text. */
  readonly text?: string;
  /** Redacted. Present if the text cannot stand alone. */
  readonly request?: string;
  readonly model?: string;
  readonly time?: number;
  readonly problem?: string;
}

/** Changed lines of one file that have one owner. Each line starts with `+` or `-`; `@` and a number marks a jump. */
export interface Piece {
  readonly path: string;
  readonly lines: readonly string[];
  /** How many more there were. */
  readonly omitted: number;
}

export interface Part {
  /** An index into `prompts`. Absent for the lines that no cited prompt wrote. */
  readonly prompt?: number;
  readonly inferred?: boolean;
  readonly pieces: readonly Piece[];
}

export interface ReportCommit {
  readonly id: string;
  readonly message: string;
  readonly author: string;
  readonly date: string;
  readonly period: string;
  readonly identities: readonly string[];
  readonly parts: readonly Part[];
}

export interface Report {
  readonly title: string;
  readonly periods: readonly string[];
  readonly prompts: readonly ReportPrompt[];
  readonly commits: readonly ReportCommit[];
}
