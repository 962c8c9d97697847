import { MAX_MATCHED_BYTES } from "@git-prompt-log/agents";
import { type Git, GitError } from "./git.ts";
import { type Patch, type PatchedFile, readPatches } from "./patch.ts";
import { isPartialClone } from "./repository.ts";

/** How much of a change to read: its file names, its changed lines, those and their neighbours, or all lines. */
export type Detail = "names" | "lines" | "context" | "whole";

const PATCH = ["-p", "--no-prefix", "--no-color", "--no-ext-diff", "--no-textconv", "-M", "-l400"];
const DETAILS = {
  // Finding renames would read blobs.
  names: ["--raw", "--no-renames"],
  lines: [...PATCH, "-U0"],
  context: [...PATCH, "-U4"],
  whole: [...PATCH, "-U1000000"],
};
/** Git takes larger files for binary, and so spares us their lines. */
const SETTINGS = ["-c", `core.bigFileThreshold=${MAX_MATCHED_BYTES}`, "--literal-pathspecs"];
/** Windows allows a command line 32,767 characters. */
const MAX_PATHSPEC_LENGTH = 24_000;
const PATHS_AT_ONCE = 80;

function pathspec(paths: readonly string[] = []): string[] {
  return ["--", ...(paths.join(" ").length > MAX_PATHSPEC_LENGTH ? [] : paths)];
}

/** A git command that compares trees. With `commits`, it compares each with its parent. */
interface Comparison {
  readonly command: readonly string[];
  readonly commits?: readonly string[];
}

function compare(
  git: Git,
  { command, commits }: Comparison,
  detail: Detail,
  paths?: readonly string[],
): AsyncGenerator<Patch> {
  const input = commits?.map((id) => `${id}\n`).join("");
  return readPatches(
    git.stream([...SETTINGS, ...command, ...DETAILS[detail], ...pathspec(paths)], { input }),
  );
}

/** Asks in a way that fetches nothing. */
async function presentAmong(git: Git, blobs: readonly string[]): Promise<Set<string>> {
  const args = ["rev-list", "--objects", "--no-walk", "--missing=allow-any", "--ignore-missing", "--stdin"];
  const lines = blobs.length > 0 ? await git.lines(args, { input: `${blobs.join("\n")}\n` }) : [];
  return new Set(lines.map((line) => line.trimEnd()));
}

/** Git ends at the first blob that it lacks, so those files are left out. */
async function* compareWhatIsThere(
  git: Git,
  comparison: Comparison,
  detail: Detail,
  paths?: readonly string[],
): AsyncGenerator<Patch> {
  const named: Patch[] = [];
  for await (const patch of compare(git, comparison, "names", paths)) named.push(patch);
  const present = await presentAmong(
    git,
    named.flatMap(({ files }) => files.flatMap(({ blobs = [] }) => blobs)),
  );
  const isThere = ({ blobs = [] }: PatchedFile): boolean => blobs.every((blob) => present.has(blob));
  const only = (headings: readonly string[]): Comparison => ({
    ...comparison,
    commits: comparison.commits && headings,
  });
  const whole = named.filter(({ files }) => files.every(isThere));
  const patches = compare(git, only(whole.map(({ heading }) => heading)), detail, paths);
  for (const { heading, files } of named) {
    if (files.every(isThere)) {
      yield (await patches.next()).value ?? { heading, files: [] };
      continue;
    }
    const readable = files.filter(isThere).map(({ path }) => path);
    const read: PatchedFile[] = [];
    while (readable.length > 0)
      read.push(...(await filesIn(compare(git, only([heading]), detail, readable.splice(0, PATHS_AT_ONCE)))));
    yield { heading, files: read };
  }
  await patches.return(undefined);
}

async function* changesIn(
  git: Git,
  comparison: Comparison,
  detail: Detail,
  paths?: readonly string[],
): AsyncGenerator<Patch> {
  if (detail === "names") return yield* compare(git, comparison, detail, paths);
  const done = new Set<string>();
  try {
    if (!(git.isOffline && isPartialClone(git.folder))) {
      for await (const patch of compare(git, comparison, detail, paths)) {
        done.add(patch.heading);
        yield patch;
      }
      return;
    }
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
  }
  const commits = comparison.commits?.filter((id) => !done.has(id));
  yield* compareWhatIsThere(git, { ...comparison, commits }, detail, paths);
}

/** In the order given. Commits that change nothing, and merges, are left out. */
export const patchesOf = (
  git: Git,
  commits: readonly string[],
  detail: Detail,
  paths?: readonly string[],
): AsyncGenerator<Patch> =>
  changesIn(git, { command: ["diff-tree", "--stdin", "-r", "--root"], commits }, detail, paths);

export async function filesIn(patches: AsyncIterable<Patch>): Promise<PatchedFile[]> {
  for await (const { files } of patches) return files;
  return [];
}

/** What the index, or the work tree, changes in `base`. Without one, all of it is new. */
export async function pendingChange(
  git: Git,
  where: "index" | "work tree",
  base: string | undefined,
  detail: Detail,
  paths?: readonly string[],
): Promise<PatchedFile[]> {
  const tree = base ?? (await git.text(["hash-object", "-t", "tree", "--stdin"]));
  const side = where === "index" ? ["--cached", "--ita-invisible-in-index"] : [];
  return filesIn(changesIn(git, { command: ["diff-index", ...side, tree] }, detail, paths));
}

/** The files that differ between the index and the work tree. */
export function unstagedPaths(git: Git, paths: readonly string[]): Set<string> {
  const output = git.bytesNow([...SETTINGS, "diff-files", "--name-only", "-z", ...pathspec(paths)]);
  return new Set(output.toString().split("\0"));
}
