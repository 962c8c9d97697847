// History with its prompts: what `log`, `stats` and `report` are views of.
import { canonicalAgentUri, InputError, quoted } from "@git-prompt-log/audit";
import {
  citeCommits,
  GitError,
  history,
  type LoggedCommit,
  type Project,
  subjectOf,
} from "@git-prompt-log/provenance";
import { AGENT_URI, findTrailers } from "@git-prompt-log/trailers";
import type { Arguments } from "../command.ts";
import type { Context } from "../context.ts";
import { advise } from "../terminal/advice.ts";
import { entryFilter } from "./filters.ts";
import { type Cited, citedJson, inferredFrom, mayBeRemote, withRemoteHosts } from "./resolving.ts";

export interface Entry {
  readonly commit: LoggedCommit;
  readonly prompts: readonly Cited[];
  readonly tagged: boolean;
  /** Its Agent-URI trailers, without their queries. */
  readonly identities: readonly string[];
}

export interface Selection {
  readonly gitArgs: readonly string[];
  /** Further placeholders of git's format, for each commit's `extra`. */
  readonly extra?: readonly string[];
}

/** Few enough that the first page does not wait for the rest. */
const INFERRED_AT_ONCE = 128;

export function entryJson({ commit, prompts, identities }: Entry): object {
  const { id, message, author, date } = commit;
  return {
    commit: id,
    subject: subjectOf(message),
    author,
    date,
    prompts: prompts.map(citedJson),
    identities: identities.length > 0 ? identities : undefined,
  };
}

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
  context: Context,
  { gitArgs, extra }: Selection,
  infer: boolean,
): AsyncGenerator<Entry[]> {
  const project = await context.project();
  if (infer) await context.readLogs();
  const withoutRecords = gitArgs.flatMap((word) =>
    word === "--all" ? ["--exclude=refs/prompts/*", word] : [word],
  );
  for await (const commits of history(context.git, withoutRecords, extra)) {
    const entries = commits.map((commit) => entryOf(project, commit));
    for (const [at, entry] of entries.entries()) {
      if (!entry.prompts.some(mayBeRemote)) continue;
      const prompts: Cited[] = [];
      for (const local of entry.prompts) prompts.push(await withRemoteHosts(context, local));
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
  context: Context,
  selection: Selection,
  infer: boolean,
  wanted: (entry: Entry) => boolean,
): AsyncGenerator<Entry[]> {
  const { rest, skip, limit, reverse } = takeLimits(selection.gitArgs);
  const held: Entry[][] = [];
  let seen = 0;
  for await (const batch of resolved(context, { ...selection, gitArgs: rest }, infer)) {
    const matches = batch.filter(wanted);
    const kept = matches.slice(Math.max(skip - seen, 0), skip + limit - seen);
    seen += matches.length;
    if (reverse) held.push(kept);
    else yield kept;
    if (seen >= skip + limit) break;
  }
  yield held.flat().reverse();
}

/** In batches, as git finds them. */
export async function* entriesOf(
  args: Arguments,
  context: Context,
  selection: Selection = { gitArgs: args.operands },
): AsyncGenerator<Entry[]> {
  const options = selection.gitArgs.slice(
    0,
    selection.gitArgs.includes("--") ? selection.gitArgs.indexOf("--") : undefined,
  );
  const clash = options.find((word) =>
    /^(?:-z|--(?:pretty|format|oneline|output|line-prefix)(?:=.*)?)$/.test(word),
  );
  if (clash) throw new InputError(`${clash} is not supported; --json gives every field`);
  const project = await context.project();
  const wanted = entryFilter(args, project);
  if (wanted && options.includes("--graph"))
    throw new InputError("--graph cannot be drawn through commits that a filter leaves out");
  if (args.has("tagged") && args.has("untagged"))
    throw new InputError("no commit is both --tagged and --untagged");
  try {
    yield* wanted
      ? filtered(context, selection, args.has("infer"), wanted)
      : resolved(context, selection, args.has("infer"));
  } catch (error) {
    const unknown =
      error instanceof GitError && /^ambiguous argument '(.*)': unknown revision/.exec(error.message)?.[1];
    throw unknown
      ? new InputError(`no command, revision or path is named ${quoted(unknown)}; see \`git prompt-log -h\``)
      : error;
  }
  if (project.repository.shallow)
    advise("This clone is shallow, so older commits are missing. `git fetch --unshallow` gets them.");
}
