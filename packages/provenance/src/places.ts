// How a folder that a log names relates to this repository.

import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { type Edit, hunksOf, type Print, type Prompt, unpack } from "@git-prompt-log/agents";
import { isLikeThisProject, isTemplateFile, memoized, type Place } from "@git-prompt-log/evidence";
import { commonFolderOf } from "@git-prompt-log/git";
import { tryStat } from "@git-prompt-log/input";
import type { Library } from "@git-prompt-log/store";
import { hashesOfFile, presenceOf } from "./file-text.ts";

/** `former` no longer exists, and looks as if it was this repository: it was moved, or a work tree was removed. */
export type Relation = "own" | "former" | "sibling" | "unknown" | "other";

const isThisRepository = (relation: Relation | "parent"): boolean =>
  relation === "own" || relation === "former" || relation === "sibling";

const SAMPLED_FILES = 40;
const COMPARED_FILES = 12;
const COMPARED_EDITS = 8;

export const isInside = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

function tryRealPath(path: string): string | undefined {
  return existsSync(path) ? realpathSync.native(path) : undefined;
}

/** Remembers what it has looked up, so one instance serves one command or request. */
export class Places {
  private readonly tops = new Map<string, Relation>();
  private readonly folders = new Map<string, Relation | "parent">();

  constructor(
    readonly root: string,
    private readonly library: Library,
  ) {}

  /** Of a folder taken as the top of a work tree, without reading any file. Undefined for another project's. */
  readonly placeOf = memoized((top: string): Place | undefined => {
    const folder = this.expanded(top);
    const real = isAbsolute(folder) ? tryRealPath(folder) : undefined;
    if (real === undefined) return "gone";
    if (real === this.root) return "own";
    const common = commonFolderOf(real);
    return common && common === commonFolderOf(this.root) ? "sibling" : undefined;
  });

  /** The loose hashes of a file's lines, as it is on disk. */
  readonly hashesOf = memoized(hashesOfFile);

  /** Of a folder taken as the top of a work tree. */
  ofTop(folder: string): Relation {
    const relation = this.tops.get(folder) ?? this.judgeTop(this.expanded(folder));
    this.tops.set(folder, relation);
    return relation;
  }

  /** Of a folder in which an agent worked. */
  ofFolder(folder: string | null | undefined): Relation | "parent" {
    if (!folder || !isAbsolute(this.expanded(folder))) return "unknown";
    const relation = this.folders.get(folder) ?? this.judgeFolder(this.expanded(folder));
    this.folders.set(folder, relation);
    return relation;
  }

  /** Whether the folder is in some work tree of this repository, or was. */
  holds(folder: string | null | undefined): boolean {
    return isThisRepository(this.ofFolder(folder));
  }

  /** Whether the prompt was given in this repository, or from outside it led to edits here. */
  concern(prompt: Prompt): boolean {
    const relation = this.ofFolder(prompt.cwd);
    if (relation !== "parent" && relation !== "unknown") return isThisRepository(relation);
    return this.library
      .edits((edits) => edits.filesEditedBy(prompt))
      .some((path) => this.holds(dirname(path)));
  }

  /** A logged file's path from the top of the work tree that holds it, if one of this repository's does. */
  inRepository(path: string): string | undefined {
    let top = dirname(path);
    if (!this.holds(top)) return undefined;
    while (top !== dirname(top) && !isThisRepository(this.ofTop(top))) top = dirname(top);
    return relative(top, path).replaceAll(sep, "/");
  }

  private expanded(folder: string): string {
    return folder.replace(/^~(?=[\\/]|$)/, () => this.library.home);
  }

  private judgeTop(folder: string): Relation {
    if (!isAbsolute(folder)) return "unknown";
    const place = this.placeOf(folder);
    if (place === "own" || place === "sibling") return place;
    if (place === undefined) return "other";
    return this.resembles(folder) ? "former" : "unknown";
  }

  private judgeFolder(folder: string): Relation | "parent" {
    const real = tryRealPath(folder);
    if (real && real !== this.root && isInside(real, this.root)) return "parent";
    for (let top = real ?? folder; top !== dirname(top); top = dirname(top)) {
      const relation = this.ofTop(top);
      if (relation !== "unknown" && (relation !== "other" || existsSync(join(top, ".git")))) return relation;
    }
    return "other";
  }

  /** By content alone: many projects share a folder's name, or a file's. */
  private resembles(folder: string): boolean {
    const edited = this.library
      .edits((edits) => edits.pathsUnder(folder + sep, SAMPLED_FILES))
      .filter((path) => !isTemplateFile(path.slice(folder.length + 1)));
    const here = (path: string): string => this.root + path.slice(folder.length);
    const namesakes = edited.filter((path) => tryStat(here(path))?.isFile());
    const compared = namesakes
      .slice(0, COMPARED_FILES)
      .map((path) => {
        const shown = this.library.edits((edits) => edits.toPath(path, COMPARED_EDITS)).flatMap(linesShownBy);
        return presenceOf(shown, this.hashesOf(here(path)));
      })
      .filter(({ arrived, missing }) => arrived + missing > 0);
    return isLikeThisProject(compared, namesakes.length / edited.length);
  }
}

/** The log holds no length for the lines around a hunk. */
const ANCHOR_LENGTH = 10;

function linesShownBy(edit: Edit): Pick<Print, "hash" | "length">[] {
  return hunksOf(edit).flatMap(({ added, removed, above, below }) => [
    ...[...unpack(added), ...unpack(removed)].filter(({ trivial }) => !trivial),
    ...[above, below].flatMap((hash) => (hash === undefined ? [] : [{ hash, length: ANCHOR_LENGTH }])),
  ]);
}
