// Which prompts a change cites (docs/citing.md).
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  type AgentName,
  type Committer,
  coAuthorAgents,
  type Prompt,
  RECENT_MS,
} from "@git-prompt-log/agents";
import {
  type Attribution,
  attributionsOf,
  type Citation,
  citationsOf,
  committingTurn,
  type Evidence,
  type FileChange,
  type FileMatch,
  type FileName,
  match,
  memoized,
  type Ruling,
  turnThatCommitted,
} from "@git-prompt-log/evidence";
import {
  type Commit,
  commitNamed,
  type Detail,
  endOfSecond,
  type Git,
  patchesOf,
  pendingChange,
} from "@git-prompt-log/git";
import { tryStat } from "@git-prompt-log/input";
import { Disk } from "./disk.ts";
import { judgeAll, type MatchedCommit, wasHere } from "./judging.ts";
import { type Rejection, rejectionsOf } from "./rejections.ts";
import type { Workspace } from "./workspace.ts";

export interface Verdict {
  readonly citations: readonly Citation[];
  readonly files: readonly FileName[];
  /** Of the files that some edit may concern. */
  readonly attributions: readonly Attribution[];
  /** Every file's new lines have an owner. */
  readonly explained: boolean;
  /** A fallback was held back, since its agent's log is behind the files. */
  readonly lagging?: boolean;
  /** Time ran out, so only some of the files were matched. */
  readonly partial?: boolean;
  rejections(): Rejection[];
}

export interface StagedChange {
  /** The commit to compare with; none before the first. */
  readonly base?: string;
  /** Commits being merged or replayed. With any, only an edit's text counts. */
  readonly incoming?: readonly string[];
  readonly coAuthors?: readonly AgentName[];
  readonly committer?: Committer;
  /** It is being committed in someone else's name. */
  readonly foreign?: boolean;
  /** By `performance.now()`: when to stop matching files, and judge those that are done. */
  readonly hurryAt?: number;
  /** From `stagedFiles`, if they were asked for earlier. */
  readonly files?: Promise<readonly FileName[]>;
}

/** VS Code saves its log once a minute. */
const LAG_MS = 90_000;
const FILES_AT_ONCE = 250;
const COMMITS_AT_ONCE = 128;
const NOW = Number.MAX_SAFE_INTEGER;
const BETWEEN_PAUSES_MS = 20;

function verdictOf(
  workspace: Workspace,
  names: readonly FileName[],
  matches: readonly FileMatch[],
  rulings: readonly Ruling[],
): Verdict {
  const attributions = attributionsOf(matches, rulings);
  const citations = citationsOf(attributions);
  const renamed = new Set(matches.map(({ change }) => change.from));
  const files = names.filter(({ path, status }) => status !== "deleted" || !renamed.has(path));
  const isOurs = ({ claim: { replay } }: Ruling): boolean =>
    replay?.place !== "gone" || wasHere(workspace, replay.top);
  return {
    citations,
    files,
    attributions,
    explained: attributions.filter(({ explained }) => explained).length >= files.length,
    rejections: () => rejectionsOf(rulings, citations, isOurs),
  };
}

/** The files whose lines are worth reading. Git finds a rename only if it is given both names. */
function worthReading(files: readonly FileName[], isCandidate: (file: FileName) => boolean): string[] {
  const candidates = files.filter(isCandidate);
  const statuses = new Set(candidates.map(({ status }) => status));
  const partners = files.filter(
    ({ status }) => status !== "modified" && statuses.has(status === "added" ? "deleted" : "added"),
  );
  return [...new Set([...candidates, ...partners].map(({ path }) => path))];
}

/** Lets other requests in now and then, and ends if the asker has given up. */
async function matchAll(
  workspace: Workspace,
  changes: readonly FileChange[],
  until: number,
  disk?: Disk,
): Promise<FileMatch[]> {
  const matches: FileMatch[] = [];
  let paused = performance.now();
  for (const change of changes) {
    const replays = workspace.replaysOf(change, until);
    if (replays.length > 0 || disk?.hasCommandFor(change))
      matches.push(match({ change, replays, until, disk: disk?.of(change) }));
    if (performance.now() - paused < BETWEEN_PAUSES_MS) continue;
    await setImmediate();
    workspace.git.signal?.throwIfAborted();
    paused = performance.now();
  }
  return matches;
}

/** Each is spread over the whole change, so that the first already meets most of its prompts. */
function portionsOf(changes: readonly FileChange[]): FileChange[][] {
  const count = Math.ceil(changes.length / FILES_AT_ONCE);
  return Array.from({ length: count }, (_, portion) => changes.filter((_, at) => at % count === portion));
}

const fallback = (prompt: Prompt | undefined, evidence: Evidence): Citation[] =>
  prompt ? [{ prompt, evidence, lines: 0, files: [] }] : [];

/** The specification's rule: each agent's latest prompt of the past 30 minutes, of those that concern this repository. */
export function citeRecent(
  { library, places }: Workspace,
  agents: readonly AgentName[],
  now: number,
): Citation[] {
  const filter = {
    since: now - RECENT_MS,
    until: now + 1,
    newestFirst: true,
    where: (prompt: Prompt) => places.concern(prompt),
  };
  return agents
    .flatMap((agent) => fallback(library.prompts({ ...filter, agent }, 1)[0], "recent"))
    .sort((a, b) => a.prompt.time - b.prompt.time);
}

/** The claims to lines that no incoming commit has. A command that holds such text is as sure as an edit. */
async function resolutionsAmong(
  { git }: Workspace,
  rulings: readonly Ruling[],
  incoming: readonly string[],
): Promise<Ruling[]> {
  let left = rulings.filter(({ claim, objection }) => claim.kind === "text" && !objection);
  for (const commit of incoming) {
    const paths = [...new Set(left.map(({ file }) => file.change.path))];
    const changes = paths.length > 0 ? await pendingChange(git, "index", commit, "lines", paths) : [];
    const changed = new Map(
      changes.map(({ path, hunks }) => [
        path,
        new Set(hunks.flatMap(({ added, removed }) => [...added, ...removed])),
      ]),
    );
    left = left.filter(({ claim, file }) =>
      claim.lines.some(({ text }) => changed.get(file.change.path)?.has(text)),
    );
  }
  return left;
}

export const stagedFiles = (git: Git, base: string | undefined): Promise<readonly FileName[]> =>
  pendingChange(git, "index", base, "names");

export async function citeStaged(
  workspace: Workspace,
  { base, incoming = [], coAuthors = [], committer, foreign, files, hurryAt = Infinity }: StagedChange,
): Promise<Verdict> {
  const { git } = workspace;
  const names = await (files ?? stagedFiles(git, base));
  workspace.prepare(names);
  const disk = new Disk(workspace, names);
  const paths = worthReading(names, (file) => workspace.mayBeEdited(file) || disk.hasCommandFor(file));
  const changes = paths.length > 0 ? await pendingChange(git, "index", base, "whole", paths) : [];
  const waiting = portionsOf(changes);
  const matches: FileMatch[] = [];
  do matches.push(...(await matchAll(workspace, waiting.shift() ?? [], NOW, disk)));
  while (waiting.length > 0 && performance.now() < hurryAt);
  const order = new Map(changes.map(({ path }, at) => [path, at]));
  matches.sort((a, b) => (order.get(a.change.path) ?? 0) - (order.get(b.change.path) ?? 0));
  const committing = memoized(
    (now: number) => committer && committingTurn(workspace.commandsDuring(now, now, false), committer),
  );
  const now = Date.now();
  const parents = [...(base ? [base] : []), ...incoming];
  const [rulings = []] = await judgeAll(workspace, [
    { kind: "staged", files: matches, parents, foreign, committer: () => committing(now) },
  ]);
  if (incoming.length > 0)
    return verdictOf(workspace, names, matches, await resolutionsAmong(workspace, rulings, incoming));
  const verdict = { ...verdictOf(workspace, names, matches, rulings), partial: waiting.length > 0 };
  if (verdict.citations.length > 0 || names.length === 0 || foreign) return verdict;

  const turn = committing(now);
  const candidates = turn ? fallback(turn, "committer") : citeRecent(workspace, coAuthors, now);
  const citations = candidates.filter(({ prompt }) => {
    const saved = workspace.library.lastLateSave(prompt);
    const isNewer = ({ path }: FileName): boolean =>
      (tryStat(join(git.folder, path))?.mtimeMs ?? 0) > Math.max(saved ?? now, now - LAG_MS);
    return saved === undefined || !names.some(isNewer);
  });
  return { ...verdict, citations, lagging: citations.length < candidates.length };
}

/** The owners of what is not committed yet in these files, staged or not. */
export async function citeWorkTree(workspace: Workspace, paths: readonly string[]): Promise<Attribution[]> {
  const head = await commitNamed(workspace.git, "HEAD");
  const changes = await pendingChange(workspace.git, "work tree", head, "whole", paths);
  workspace.prepare(changes);
  const files = await matchAll(workspace, changes, NOW);
  const [rulings = []] = await judgeAll(workspace, [{ kind: "staged", files, parents: [head] }]);
  return attributionsOf(files, rulings);
}

function fallbackFor(
  workspace: Workspace,
  commit: Commit,
  { committer, foreign }: MatchedCommit,
): Citation[] {
  if (foreign) return [];
  const turn = committer?.();
  // An amended or replayed commit has inherited its co-authors, and its time says nothing of theirs.
  const fresh = commit.time - Date.parse(commit.date) < RECENT_MS / 10;
  return turn
    ? fallback(turn, "committer")
    : citeRecent(workspace, fresh ? coAuthorAgents(commit.message) : [], endOfSecond(commit));
}

async function citeBatch(
  workspace: Workspace,
  commits: ReadonlyMap<string, Commit>,
): Promise<[string, Verdict][]> {
  const asked = workspace.isUser();
  const untilOf = (id: string): number => endOfSecond(commits.get(id) as Commit);
  const names = new Map<string, readonly FileName[]>();
  for await (const { heading, files } of patchesOf(workspace.git, [...commits.keys()], "names"))
    names.set(heading, files);
  workspace.prepare([...names.values()].flat());
  const matches = new Map<string, FileMatch[]>();
  const detailFor = (file: FileName): Detail =>
    file.status !== "modified" || workspace.isEditedByName(file) ? "whole" : "context";
  for (const detail of ["whole", "context"] as const) {
    const wanted = new Map<string, Set<string>>();
    for (const [id, files] of names) {
      const some = files.filter((file) => detailFor(file) === detail);
      const paths = worthReading(some, (file) => workspace.mayBeEdited(file, untilOf(id)));
      if (paths.length > 0) wanted.set(id, new Set(paths));
    }
    if (wanted.size === 0) continue;
    const paths = [...new Set([...wanted.values()].flatMap((some) => [...some]))];
    for await (const { heading, files } of patchesOf(workspace.git, [...wanted.keys()], detail, paths)) {
      const own = files.filter(({ path }) => wanted.get(heading)?.has(path));
      matches.set(heading, [
        ...(matches.get(heading) ?? []),
        ...(await matchAll(workspace, own, untilOf(heading))),
      ]);
    }
  }

  const isUser = await asked;
  const cases = Array.from(names.keys(), (id): MatchedCommit & { id: string } => {
    const commit = commits.get(id) as Commit;
    const made = memoized((time: number) =>
      turnThatCommitted(workspace.commandsDuring(time, untilOf(id), true), time, commit.message),
    );
    const committer = (): Prompt | undefined => made(commit.time);
    return {
      kind: "past",
      id,
      files: matches.get(id) ?? [],
      parents: commit.parents,
      foreign: !isUser(commit),
      committer,
    };
  });
  const rulings = await judgeAll(workspace, cases);
  return cases.map((one, at) => {
    const verdict = verdictOf(workspace, names.get(one.id) ?? [], one.files, rulings[at] ?? []);
    if (verdict.citations.length > 0) return [one.id, verdict];
    return [one.id, { ...verdict, citations: fallbackFor(workspace, commits.get(one.id) as Commit, one) }];
  });
}

/** The evidence for past commits, from the turns up to each one's time. A merge has none. */
export async function* citeCommits(
  workspace: Workspace,
  commits: readonly Commit[],
): AsyncGenerator<[string, Verdict]> {
  const earliest = workspace.library.prompts({}, 1)[0]?.time ?? Infinity;
  const waiting = commits.filter((commit) => endOfSecond(commit) >= earliest);
  while (waiting.length > 0)
    yield* await citeBatch(
      workspace,
      new Map(waiting.splice(0, COMMITS_AT_ONCE).map((commit) => [commit.id, commit])),
    );
}

export async function citeCommit(workspace: Workspace, commit: Commit): Promise<Verdict | undefined> {
  for await (const [, verdict] of citeCommits(workspace, [commit])) return verdict;
  return undefined;
}
