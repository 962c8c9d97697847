// What kind of commit this is. The shim has already let clean merges and replayed commits go.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { askGit, Git } from "@git-prompt-log/git";
import { tryRead } from "@git-prompt-log/input";
import type { CommitOptions } from "./invocation.ts";

export interface Place {
  readonly gitDir: string;
  readonly workTree: string;
  /** None before the first commit. */
  readonly head?: string;
}

export interface Situation {
  /** Absent if the commit holds no new work. */
  readonly work?: { readonly base?: string; readonly incoming: readonly string[] };
  /** The commit that this one replaces. */
  readonly amends?: string;
  /** The messages of the commits that this one replaces, copies or folds in, as Latin-1. */
  readonly inherited: readonly string[];
  /** Their trailers belong in this commit, though git leaves them out or in the middle of the draft. */
  readonly gathers?: boolean;
  /** It may or may not be an amend, so only the change's own evidence counts. */
  readonly uncertain?: boolean;
}

export function findPlace(): Place {
  const args = ["rev-parse", "--absolute-git-dir", "--show-toplevel", "--quiet", "--verify", "HEAD"];
  const [gitDir, workTree, head] = new Git(process.cwd())
    .runNow(args)
    .stdout.toString()
    .trimEnd()
    .split("\n");
  if (!gitDir || !workTree) throw new Error("not in a work tree");
  return { gitDir, workTree, head };
}

const idOf = (revision: string): string | undefined =>
  askGit("rev-parse", "--quiet", "--verify", "--end-of-options", revision);

function messagesOf(...revisions: string[]): string[] {
  const output = askGit(
    "log",
    "--no-walk=unsorted",
    "--no-show-signature",
    "-z",
    "--format=%B",
    "--end-of-options",
    ...revisions,
    "--",
  );
  return Buffer.from(output ?? "")
    .toString("latin1")
    .split("\0");
}

export interface Clues {
  readonly draft: string;
  /** The hook's second and third arguments. */
  readonly source?: string;
  readonly revision?: string;
  readonly options?: CommitOptions;
}

export function situationOf(
  { gitDir, head }: Place,
  { draft, source, revision = "HEAD", options }: Clues,
): Situation {
  const read = (name: string): string | undefined => tryRead(join(gitDir, name));
  const has = (name: string): boolean => existsSync(join(gitDir, name));
  const work = { base: head, incoming: [] };

  const folded = read("rebase-merge/current-fixups")?.match(/\b[0-9a-f]{40,64}\b/g);
  const stopped = has("rebase-merge/stopped-sha");
  const conflicted =
    read("MERGE_MSG")?.includes(" Conflicts:\n") ||
    has("rebase-apply") ||
    (stopped && !has("rebase-merge/amend"));
  if (folded)
    return {
      work: stopped ? { base: head, incoming: folded } : undefined,
      inherited: messagesOf("HEAD", ...folded),
      gathers: true,
    };
  const squashed = read("SQUASH_MSG");
  if (squashed !== undefined) {
    // It lists the commits newest first. They will be no ancestors, so their work can be cited again.
    const inherited = squashed.split(/^(?=commit [0-9a-f]{40})/m).reverse();
    return { work: { base: head, incoming: head ? [head] : [] }, inherited, gathers: true };
  }
  if (conflicted) {
    const replayed = stopped || has("rebase-apply") ? "REBASE_HEAD" : "CHERRY_PICK_HEAD";
    const incoming = read("MERGE_HEAD")?.match(/\S+/g) ?? [idOf(replayed) ?? head ?? ""];
    return { work: { base: head, incoming }, inherited: [draft] };
  }
  if (has("MERGE_MSG") || has("MERGE_HEAD")) return { inherited: [draft] };
  if (source === "commit") {
    const amends = (options?.amend ?? revision === "HEAD") ? head : undefined;
    return { work, amends, inherited: messagesOf(revision) };
  }
  if (options?.amend) return { work, amends: head, inherited: messagesOf("HEAD"), gathers: true };
  if (draft.startsWith("amend! ")) return { work, inherited: [draft] };
  if (!options && keepsAuthorDate())
    return { work: { base: idOf("HEAD^"), incoming: [] }, inherited: [], uncertain: true };
  return { work, inherited: [] };
}

/** The only sign of `--amend -m` where git's command line cannot be read. */
function keepsAuthorDate(): boolean {
  const seconds = /^@(\d+)/.exec(process.env.GIT_AUTHOR_DATE ?? "")?.[1];
  return (
    Number(seconds) < Date.now() / 1000 - 2 &&
    seconds === askGit("log", "-1", "--no-show-signature", "--format=%at")
  );
}
