// Reads `git blame --incremental`, which tells of each commit as soon as it has found it.
import { lstatSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { splitLines } from "@git-prompt-log/agents";
import type { Git } from "./git.ts";
import { unquote } from "./patch.ts";
import type { Repository } from "./repository.ts";

export interface BlamedFile {
  /** Runs where `file` is relative to. */
  readonly git: Git;
  readonly file: string;
  /** A commit's id. Without one, the work tree. */
  readonly revision?: string;
  /** As `git blame -L` takes them. */
  readonly ranges?: readonly string[];
  readonly ignoreWhitespace?: boolean;
}

/** A run of lines from one commit. */
export interface Origin {
  readonly commit: string;
  readonly line: number;
  readonly count: number;
  /** The first line's number in that commit. */
  readonly original: number;
  /** The file's name in that commit, and then in its parent. */
  readonly paths: readonly string[];
}

export async function* originsOf({
  git,
  file,
  revision,
  ranges = [],
  ignoreWhitespace,
}: BlamedFile): AsyncGenerator<Origin[]> {
  const options = [
    ...ranges.map((range) => `-L${range}`),
    ...(ignoreWhitespace ? ["-w"] : []),
    ...(revision ? [revision] : []),
  ];
  let header: string[] | undefined;
  let previous: string[] = [];
  let unfinished = "";
  for await (const chunk of git.stream(["blame", "--incremental", "--no-textconv", ...options, "--", file])) {
    const rows = (unfinished + chunk).split("\n");
    const origins: Origin[] = [];
    unfinished = rows.pop() ?? "";
    for (const row of rows) {
      if (!header) header = row.split(" ");
      else if (row.startsWith("previous ")) previous = [unquote(row.replace(/^previous \w+ /, ""))];
      else if (row.startsWith("filename ")) {
        const [commit = "", original, line, count] = header;
        const paths = [unquote(row.slice("filename ".length)), ...previous];
        origins.push({ commit, original: Number(original), line: Number(line), count: Number(count), paths });
        [header, previous] = [undefined, []];
      }
    }
    yield origins;
  }
}

export async function linesOfFile(
  { git, file, revision }: BlamedFile,
  { root, bare }: Repository,
): Promise<string[]> {
  const path = resolve(realpathSync.native(git.folder), file);
  const commit = revision ?? (bare ? "HEAD" : undefined);
  if (commit)
    return splitLines(
      String(await git.bytes(["cat-file", "blob", `${commit}:${relative(root, path).replaceAll(sep, "/")}`])),
    );
  // Git blames a link's own text, and what it points to may be outside the repository.
  return splitLines(lstatSync(path).isSymbolicLink() ? readlinkSync(path) : readFileSync(path, "utf8"));
}
