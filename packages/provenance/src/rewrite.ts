// Reads the commits of a branch, and moves it to their rewritten versions.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { CommitObject, type Rewrite } from "@git-prompt-log/audit";
import { commitNamed, type Git, Remotes, readObjects, shallowCommits } from "@git-prompt-log/git";
import { InputError, tryStat } from "@git-prompt-log/input";

export interface Branch {
  /** A full name, or HEAD when it is detached. */
  readonly ref: string;
  readonly tip: string;
  /** From the start of the range to the tip, parents first. */
  readonly commits: readonly CommitObject[];
  readonly inRange: ReadonlySet<string>;
  readonly unpushed: ReadonlySet<string>;
}

const revList = (git: Git, args: readonly string[]): Promise<string[]> =>
  git.lines(["--no-replace-objects", "rev-list", ...args, "--"]);

/** The branch that the range ends in, or the current one. Without a range, its unpushed commits. */
export async function readBranch(git: Git, range: string | undefined): Promise<Branch> {
  await refuseMidway(git);
  const ends = range
    ? await git.lines(["rev-parse", "--revs-only", "--symbolic-full-name", "--end-of-options", range])
    : [];
  const ref =
    ends.find((name) => name.startsWith("refs/heads/")) ??
    (await git.tryText(["symbolic-ref", "--quiet", "HEAD"])) ??
    "HEAD";
  const tip = await commitNamed(git, ends.includes(ref) ? ref : "HEAD");
  const unpushed = await revList(git, [tip, "--not", "--remotes"]);
  const listed = await revList(git, [
    "--boundary",
    ...(range ? ["--end-of-options", range] : [tip, "--not", "--remotes"]),
  ]);
  const inRange = new Set(listed.filter((id) => !id.startsWith("-")));
  const boundary = listed.filter((id) => id.startsWith("-")).map((id) => `^${id.slice(1)}`);
  const ids = inRange.size === 0 ? [] : await revList(git, ["--topo-order", "--reverse", tip, ...boundary]);
  if (ids.filter((id) => inRange.has(id)).length < inRange.size)
    throw new InputError(`${range} has commits that are not on ${ref}; check out their branch first`);
  const commits = readObjects(git, ids).map(
    (bytes = Buffer.alloc(0), at) => new CommitObject(ids[at] as string, bytes),
  );
  return { ref, tip, commits, inRange, unpushed: new Set(unpushed) };
}

/** Finishing either would bring the old commits back. */
async function refuseMidway(git: Git): Promise<void> {
  const marks = await git.lines([
    "rev-parse",
    ...["rebase-merge", "rebase-apply", "MERGE_HEAD"].flatMap((name) => ["--git-path", name]),
  ]);
  if (marks.some((mark) => tryStat(resolve(git.folder, mark))))
    throw new InputError("a rebase or merge is in progress; finish or abort it first");
}

/** The other branches and the tags that would stay on the old commits. */
export async function refsLeftBehind(
  git: Git,
  { ref }: Branch,
  plan: ReadonlyMap<string, Rewrite>,
): Promise<string[]> {
  const roots = [...plan.values()].filter(({ before }) => !before.parents.some((parent) => plan.has(parent)));
  const refs = await git.lines([
    "for-each-ref",
    "--format=%(refname)",
    ...roots.slice(0, 100).map(({ before }) => `--contains=${before.id}`),
    "refs/heads",
    "refs/tags",
  ]);
  return refs.filter((name) => name !== ref).map((name) => name.replace(/^refs\/\w+\//, ""));
}

/** Returns the new tip. Fails, with nothing changed, if the branch has moved. */
export async function applyRewrite(
  git: Git,
  { ref, tip }: Branch,
  plan: ReadonlyMap<string, Rewrite>,
): Promise<string> {
  if ([...(await shallowCommits(git))].some((id) => plan.has(id))) {
    throw new InputError(
      "the first commit of a shallow clone cannot be rewritten; run `git fetch --unshallow` first",
    );
  }
  const folder = mkdtempSync(join(tmpdir(), "git-prompt-log-"));
  try {
    const commits = [...plan.values()].map(({ after }) => after);
    for (const { id, bytes } of commits) writeFileSync(join(folder, id), bytes);
    const input = commits.map(({ id }) => `${join(folder, id)}\n`).join("");
    await git.text(["hash-object", "-w", "-t", "commit", "--no-filters", "--stdin-paths"], { input });
  } finally {
    rmSync(folder, { recursive: true });
  }
  const newTip = plan.get(tip)?.after.id ?? tip;
  await new Remotes(git).move(ref, newTip, { from: tip, reason: "prompt-log fix" });
  const pairs = [...plan].map(([id, { after }]) => `${id} ${after.id}\n`);
  await git.text(["notes", "copy", "--for-rewrite=rebase"], { input: pairs.join("") });
  return newTip;
}
