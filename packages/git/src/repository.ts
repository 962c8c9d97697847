import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { tryStat } from "@git-prompt-log/input";
import { Git, GitError } from "./git.ts";

export interface Repository {
  /** The top of the work tree, without symlinks. */
  readonly root: string;
  /** Runs at `root`. */
  readonly git: Git;
  readonly shallow?: boolean;
  readonly bare?: boolean;
}

export function repositoryAt(folder: string, variables?: NodeJS.ProcessEnv): Repository {
  const root = realpathSync.native(folder);
  return { root, git: new Git(root, variables) };
}

export async function findRepository(folder: string, variables?: NodeJS.ProcessEnv): Promise<Repository> {
  if (!tryStat(folder)?.isDirectory()) throw new GitError(`${folder} is not a folder`);
  const [gitDir = "", shallow, bare, up] = await new Git(folder, variables).lines([
    "rev-parse",
    "--absolute-git-dir",
    "--is-shallow-repository",
    "--is-bare-repository",
    "--show-cdup",
  ]);
  // A relative GIT_DIR would mean another folder from the top.
  const root = resolve(realpathSync.native(folder), up ?? ".");
  return {
    ...repositoryAt(root, process.env.GIT_DIR ? { GIT_DIR: gitDir } : {}),
    shallow: shallow === "true",
    bare: bare === "true",
  };
}

/** The folder that all work trees of a repository share. Read without git, since a commit is waiting. */
export function commonFolderOf(workTree: string): string | undefined {
  const link = join(workTree, ".git");
  try {
    if (tryStat(link)?.isDirectory()) return realpathSync.native(link);
    const own = resolve(workTree, readFileSync(link, "utf8").replace("gitdir:", "").trim());
    const pointer = join(own, "commondir");
    return realpathSync.native(tryStat(pointer) ? resolve(own, readFileSync(pointer, "utf8").trim()) : own);
  } catch {
    return undefined;
  }
}

/** Whether it was cloned with a filter, and so may lack blobs. */
export function isPartialClone(workTree: string): boolean {
  const packs = join(commonFolderOf(workTree) ?? workTree, "objects", "pack");
  return !!tryStat(packs) && readdirSync(packs).some((name) => name.endsWith(".promisor"));
}

export async function commitNamed(git: Git, revision: string): Promise<string> {
  const id = await git.tryText([
    "rev-parse",
    "--quiet",
    "--verify",
    "--end-of-options",
    `${revision}^{commit}`,
  ]);
  if (id && /^[0-9a-f]+$/.test(id)) return id;
  throw new GitError(
    revision === "HEAD" ? "this branch has no commits yet" : `no commit is named ${revision}`,
  );
}

/** The commits whose parents a shallow clone lacks. */
export async function shallowCommits(git: Git): Promise<Set<string>> {
  const file = resolve(git.folder, await git.text(["rev-parse", "--git-path", "shallow"]));
  return new Set(tryStat(file) ? readFileSync(file, "latin1").split("\n").filter(Boolean) : []);
}
