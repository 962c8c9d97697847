// The earlier commits to a file, for many files and commits at once.

import { printOf } from "@git-prompt-log/agents";
import type { Ancestor, FileHistory } from "@git-prompt-log/evidence";
import { type Detail, patchesOf } from "./changes.ts";
import type { Git } from "./git.ts";
import type { PatchedFile } from "./patch.ts";

export interface HistoryQuestion {
  readonly tips: readonly string[];
  /** The names that the file has had. */
  readonly paths: readonly string[];
  readonly since: number;
}

interface Node {
  readonly id: string;
  readonly committed: number;
  readonly authored: number;
  readonly parents: readonly string[];
}

/** For each question: how many commits are looked through, and how many of those to the file are read. */
const MOST_COMMITS = 2000;
const MOST_READ = 8;

const startOfSecond = (time: number): number => Math.floor(time / 1000) * 1000;

async function graphFor(git: Git, questions: readonly HistoryQuestion[]): Promise<Map<string, Node>> {
  const tips = [...new Set(questions.flatMap(({ tips }) => tips))];
  if (tips.length === 0) return new Map();
  const since = questions.reduce((least, { since }) => Math.min(least, since), Infinity);
  const limits = [`--max-age=${Math.floor(since / 1000)}`, `--max-count=${(MOST_COMMITS + 1) * tips.length}`];
  const args = ["rev-list", "--no-commit-header", "--format=%H %ct %at %P", ...limits, "--stdin"];
  const nodes = (await git.lines(args, { input: `${tips.join("\n")}\n` })).map((line): Node => {
    const [id = "", committed, authored, ...parents] = line.trimEnd().split(" ");
    return { id, committed: Number(committed) * 1000, authored: Number(authored) * 1000, parents };
  });
  return new Map(nodes.map((node) => [node.id, node]));
}

/** The nearest first. */
function reachable(graph: ReadonlyMap<string, Node>, { tips, since }: HistoryQuestion): Node[] {
  const nodes: Node[] = [];
  const ids = new Set(tips);
  for (const id of ids) {
    const node = graph.get(id);
    if (!node || node.committed < startOfSecond(since)) continue;
    if (nodes.push(node) > MOST_COMMITS) break;
    for (const parent of node.parents) ids.add(parent);
  }
  return nodes;
}

export async function historiesFor(git: Git, questions: readonly HistoryQuestion[]): Promise<FileHistory[]> {
  const graph = await graphFor(git, questions);
  const paths = [...new Set(questions.flatMap((question) => question.paths))];
  const read = async <Kept>(
    nodes: readonly (readonly Node[])[],
    detail: Detail,
    keep: (file: PatchedFile) => Kept,
  ) => {
    const ids = new Set<string>();
    for (const some of nodes) for (const { id } of some) ids.add(id);
    const byCommit = new Map<string, Map<string, Kept>>();
    if (ids.size === 0) return byCommit;
    for await (const { heading, files } of patchesOf(git, [...ids], detail, paths))
      byCommit.set(heading, new Map(files.map((file) => [file.path, keep(file)])));
    return byCommit;
  };

  const walks = questions.map((question) => reachable(graph, question));
  const touched = await read(walks, "names", () => true);
  const toFile = questions.map(({ paths: names }, at) =>
    (walks[at] ?? [])
      .filter(({ id }) => names.some((path) => touched.get(id)?.has(path)))
      .sort((a, b) => b.committed - a.committed),
  );
  const latest = toFile.map((nodes) => nodes.slice(0, MOST_READ));
  const hashes = (lines: readonly string[]): number[] => lines.map((line) => printOf(line).hash);
  const lines = await read(latest, "lines", ({ hunks }) => ({
    added: hunks.flatMap(({ added }) => hashes(added)),
    removed: hunks.flatMap(({ removed }) => hashes(removed)),
  }));
  return questions.map(({ paths: names }, at) => ({
    horizon: Math.max(walks[at]?.[MOST_COMMITS]?.committed ?? 0, toFile[at]?.[MOST_READ]?.committed ?? 0),
    ancestors: (latest[at] ?? []).map(({ id, committed, authored }): Ancestor => {
      const files = names.flatMap((path) => lines.get(id)?.get(path) ?? []);
      const [added, removed] = [files.flatMap((file) => file.added), files.flatMap((file) => file.removed)];
      return { committed, authored, added: new Set(added), removed: new Set(removed) };
    }),
  }));
}
