// What a tool call or a command did to files. Paths are absolute where the log tells the working folder.
import type { Prints } from "./fingerprint.ts";

/** A run of changed lines. */
export interface EditHunk {
  readonly added: Prints;
  readonly removed: Prints;
  /** The loose hashes of the nearest lines around it that are not trivial, where the log shows them. */
  readonly above?: number;
  readonly below?: number;
}

/** A file, or a folder and all that is in it. */
export interface Target {
  readonly path: string;
  /** Narrows a folder to the files that match. */
  readonly glob?: string;
}

interface Unsure {
  /** It is in a branch of the command that may not have run. */
  readonly unsure?: boolean;
}

/** The kinds of file that known generators and package managers make. */
export type Product =
  | "javascript"
  | "rust"
  | "go"
  | "python"
  | "ruby"
  | "php"
  | "other packages"
  | "snapshots"
  | "migrations"
  | "code";

/** Effects that hold the text that was written. */
export type TextEffect =
  | ({ readonly action: "change"; readonly hunks: readonly EditHunk[] } & Target & Unsure)
  /** Writes a file that did not exist, or one whose earlier content is not known. */
  | ({ readonly action: "create" | "overwrite"; readonly path: string; readonly text: Prints } & Unsure)
  /** May have written any of these passages, and any of their lines may have been there already. */
  | { readonly action: "restate"; readonly path: string; readonly passages: readonly Prints[] };

/** Effects on named files, whose text the log does not hold. */
export type TextlessEffect =
  | ({ readonly action: "delete" } & Target & Unsure)
  /** Puts here what was at `from`. */
  | ({ readonly action: "move" | "copy"; readonly from: string } & Target & Unsure)
  /** Replaces all of the file with a program's output. */
  | ({ readonly action: "output" } & Target & Unsure)
  /** Changes some part of the file. */
  | ({ readonly action: "alter" } & Target & Unsure)
  /** Makes an empty file, or sets a file's mode. */
  | ({ readonly action: "stamp" } & Target & Unsure)
  /** Throws away what was not staged. */
  | ({ readonly action: "discard" } & Target & Unsure)
  /** The agent noted that the file changed during a command. */
  | { readonly action: "recorded"; readonly path: string };

/** Commands that name no file. Their `path` is the folder that they ran in. */
export type FolderEffect =
  | { readonly action: "generate"; readonly path: string; readonly makes: Product }
  | { readonly action: "format"; readonly path: string }
  /** Puts back content that was written earlier or elsewhere: a stash, a checkout, a merge. */
  | { readonly action: "restore"; readonly path: string }
  /** An unknown program, which is taken to write nothing that its `script` does not name. */
  | { readonly action: "run"; readonly path: string; readonly script?: string }
  /** `subject` is the loose hash of the message's first line, if the command shows it. */
  | { readonly action: "commit"; readonly path: string; readonly subject?: number };

export type Effect = TextEffect | TextlessEffect | FolderEffect;

const FOLDER_ACTIONS: ReadonlySet<string> = new Set(["generate", "format", "restore", "run", "commit"]);
const TEXT_ACTIONS: ReadonlySet<string> = new Set(["change", "create", "overwrite", "restate"]);

export const namesNoFile = <Some extends Effect>(effect: Some): effect is Some & FolderEffect =>
  FOLDER_ACTIONS.has(effect.action);

export const holdsText = <Some extends Effect>(effect: Some): effect is Some & TextEffect =>
  TEXT_ACTIONS.has(effect.action);

export const isUnsure = (effect: Effect): boolean => "unsure" in effect && !!effect.unsure;

export const globOf = (effect: Effect): string | undefined => ("glob" in effect ? effect.glob : undefined);

/** The text of any effect in one shape. */
export function hunksOf(effect: Effect): readonly EditHunk[] {
  switch (effect.action) {
    case "change":
      return effect.hunks;
    case "create":
    case "overwrite":
      return [{ added: effect.text, removed: [] }];
    case "restate":
      return effect.passages.map((added) => ({ added, removed: [] }));
    default:
      return [];
  }
}
