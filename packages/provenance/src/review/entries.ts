// History with its prompts: what `log`, `stats` and `report` are views of.

import { canonicalAgentUri } from "@git-prompt-log/audit";
import { type Git, history, type LoggedCommit } from "@git-prompt-log/git";
import { InputError } from "@git-prompt-log/input";
import type { Resolution } from "@git-prompt-log/store";
import { AGENT_URI, findTrailers } from "@git-prompt-log/trailers";
import { citeCommits } from "../cite.ts";
import type { Project } from "../project.ts";
import { type Cited, type Entry, inferredFrom, mayBeRemote } from "./entry.ts";
import { entryFilter, type Filters } from "./filters.ts";

export interface Selection {
  readonly gitArgs: readonly string[];
  /** Further placeholders of git's format, for each commit's `extra`. */
  readonly extra?: readonly string[];
  readonly filters: Filters;
  /** Add the evidence for commits with no trailer. The logs must have been read. */
  readonly infer: boolean;
  /** Asks another machine about a URI that does not resolve here. */
  askRemote(local: Resolution): Promise<Resolution>;
}

/** Few enough that the first page does not wait for the rest. */
const INFERRED_AT_ONCE = 128;

function entryOf(project: Project, commit: LoggedCommit): Entry {
  const prompts = project.resolutionsOf(commit);
  const identities = findTrailers(commit.message, AGENT_URI).map(({ value }) =>
    canonicalAgentUri(value).replace(/\?.*/s, ""),
  );
  return {
    commit,
    prompts,
    tagged: prompts.length > 0,
    identities: identities.length > 1 ? [...new Set(identities)] : identities,
  };
}

async function* resolved(
  project: Project,
  git: Git,
  { gitArgs, extra, infer, askRemote }: Selection,
): AsyncGenerator<Entry[]> {
  const withoutRecords = gitArgs.flatMap((word) =>
    word === "--all" ? ["--exclude=refs/prompts/*", word] : [word],
  );
  for await (const commits of history(git, withoutRecords, extra)) {
    const entries = commits.map((commit) => entryOf(project, commit));
    for (const [at, entry] of entries.entries()) {
      if (!entry.prompts.some(mayBeRemote)) continue;
      const prompts: Cited[] = [];
      for (const local of entry.prompts) prompts.push(mayBeRemote(local) ? await askRemote(local) : local);
      entries[at] = { ...entry, prompts };
    }
    if (!infer) yield entries;
    while (infer && entries.length > 0) {
      const some = entries.splice(0, INFERRED_AT_ONCE);
      const untagged = some.filter(({ tagged }) => !tagged).map(({ commit }) => commit);
      const inferred = new Map<string, Cited[]>();
      for await (const [id, { citations }] of citeCommits(project, untagged))
        inferred.set(id, citations.map(inferredFrom));
      yield some.map((entry) => ({ ...entry, prompts: inferred.get(entry.commit.id) ?? entry.prompts }));
    }
  }
}

/** Git would apply these before our filters, and so give fewer commits than were asked for. */
function takeLimits(gitArgs: readonly string[]): {
  rest: string[];
  skip: number;
  limit: number;
  reverse: boolean;
} {
  const limits = { rest: [] as string[], skip: 0, limit: Infinity, reverse: false };
  for (let at = 0; at < gitArgs.length; at++) {
    const word = gitArgs[at] as string;
    if (word === "--") return { ...limits, rest: [...limits.rest, ...gitArgs.slice(at)] };
    const [, name, value] = /^(-n|--max-count|--skip|-(?=\d))=?(\d*)$/.exec(word) ?? [];
    if (word === "--reverse") limits.reverse = true;
    else if (name) limits[name === "--skip" ? "skip" : "limit"] = Number(value || gitArgs[++at]);
    else limits.rest.push(word);
  }
  if (Number.isNaN(limits.skip + limits.limit)) throw new InputError("-n and --skip take a number");
  return limits;
}

async function* filtered(
  project: Project,
  git: Git,
  selection: Selection,
  wanted: (entry: Entry) => boolean,
): AsyncGenerator<Entry[]> {
  const { rest, skip, limit, reverse } = takeLimits(selection.gitArgs);
  const held: Entry[][] = [];
  let seen = 0;
  for await (const batch of resolved(project, git, { ...selection, gitArgs: rest })) {
    const matches = batch.filter(wanted);
    const kept = matches.slice(Math.max(skip - seen, 0), skip + limit - seen);
    seen += matches.length;
    if (reverse) held.push(kept);
    else yield kept;
    if (seen >= skip + limit) break;
  }
  yield held.flat().reverse();
}

/** In batches, as git finds them. `git` runs in the folder from which the selection's paths start. */
export function readEntries(project: Project, git: Git, selection: Selection): AsyncGenerator<Entry[]> {
  const options = selection.gitArgs.slice(
    0,
    selection.gitArgs.includes("--") ? selection.gitArgs.indexOf("--") : undefined,
  );
  const clash = options.find((word) =>
    /^(?:-z|--(?:pretty|format|oneline|output|line-prefix)(?:=.*)?)$/.test(word),
  );
  if (clash) throw new InputError(`${clash} is not supported; --json gives every field`);
  const wanted = entryFilter(selection.filters, project);
  if (wanted && options.includes("--graph"))
    throw new InputError("--graph cannot be drawn through commits that a filter leaves out");
  if (selection.filters.tagged && selection.filters.untagged)
    throw new InputError("no commit is both --tagged and --untagged");
  return wanted ? filtered(project, git, selection, wanted) : resolved(project, git, selection);
}
