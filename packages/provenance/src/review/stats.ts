import { addTokens, coAuthorAgents, NO_STORY, NO_TOKENS, storyOf, type Tokens } from "@git-prompt-log/agents";
import type { Attribution } from "@git-prompt-log/evidence";
import { type Project, promptsIn } from "../project.ts";
import type { Entry } from "./entry.ts";
import { sourceOf } from "./filters.ts";
import type { Periods } from "./periods.ts";

export interface Row {
  readonly name: string;
  /** Those that hold a prompt's work. */
  commits: number;
  /** Added lines that a prompt wrote. */
  lines: number;
  tokens?: Tokens;
  all_commits?: number;
  all_lines?: number;
}

class Table {
  private readonly rows = new Map<string, Row>();

  row(name: string): Row {
    const row = this.rows.get(name) ?? { name, commits: 0, lines: 0 };
    this.rows.set(name, row);
    return row;
  }

  get all(): Row[] {
    return [...this.rows.values()];
  }

  get largestFirst(): Row[] {
    return this.all.sort((a, b) => b.commits - a.commits || b.lines - a.lines);
  }
}

const UNKNOWN = "unknown";

export interface Stats {
  readonly commits: number;
  readonly tagged: number;
  /** Commits that hold a prompt's work, or have an agent as co-author. */
  readonly assisted: number;
  /** The share of those that is tagged. */
  readonly coverage: number | null;
  readonly lines: number;
  readonly prompt_lines: number;
  /** In commits whose prompts do not all resolve here, and with no known owner. */
  readonly unknown_lines: number;
  /** What the turns of the cited prompts used, where their logs tell. */
  readonly tokens?: Tokens;
  readonly agents: readonly Row[];
  readonly models: readonly Row[];
  readonly identities: readonly Row[];
  readonly authors: readonly Row[];
  readonly trend: readonly Row[];
}

export async function statsOf(
  { ownership }: Project,
  work: AsyncIterable<[Entry, readonly Attribution[]]>,
  periods: Periods,
): Promise<Stats> {
  const [agents, models, identities, authors, trend] = [
    new Table(),
    new Table(),
    new Table(),
    new Table(),
    new Table(),
  ];
  const totals = { commits: 0, tagged: 0, assisted: 0, lines: 0, prompt_lines: 0, unknown_lines: 0 };
  let covered = 0;
  const used: { tokens?: Tokens } = {};
  const metered = new Set<string>();
  for (const name of periods.all) Object.assign(trend.row(name), { all_commits: 0, all_lines: 0 });
  for await (const [entry, files] of work) {
    const { commit } = entry;
    const prompts = entry.prompts.filter((cited) => {
      if (cited.status !== "resolved") return true;
      return cited.inferred ? cited.evidence !== "committer" : ownership.mayHavePartIn(files, cited.prompt);
    });
    const isAssisted = prompts.length > 0 || coAuthorAgents(commit.message).length > 0;
    const added = files.flatMap(({ blocks }) => blocks.flatMap((block) => block.added));
    const owners = added.flatMap(({ owner }) => owner?.prompt ?? []);
    totals.commits++;
    totals.tagged += Number(entry.tagged);
    totals.assisted += Number(isAssisted);
    covered += Number(isAssisted && entry.tagged);
    totals.lines += added.length;
    totals.prompt_lines += owners.length;
    if (prompts.some(({ status }) => status !== "resolved"))
      totals.unknown_lines += added.length - owners.length;

    for (const name of new Set(prompts.flatMap((cited) => sourceOf(cited)?.agent ?? [])))
      agents.row(name).commits++;
    for (const name of new Set(
      prompts.map((cited) => (cited.status === "resolved" && cited.prompt.model) || UNKNOWN),
    ))
      models.row(name).commits++;
    for (const { agent, model } of owners)
      for (const row of [agents.row(agent), models.row(model || UNKNOWN)]) row.lines++;
    for (const prompt of promptsIn(prompts)) {
      const { tokens } = metered.has(prompt.uri) ? NO_STORY : storyOf(prompt);
      metered.add(prompt.uri);
      if (!tokens) continue;
      for (const row of [used, agents.row(prompt.agent), models.row(prompt.model || UNKNOWN)])
        row.tokens = addTokens(row.tokens ?? NO_TOKENS, tokens);
    }
    const shares = [authors.row(commit.author), trend.row(periods.of(commit.date))];
    for (const row of [...shares, ...entry.identities.map((name) => identities.row(name))]) {
      row.commits += Number(prompts.length > 0);
      row.lines += owners.length;
    }
    for (const row of shares)
      Object.assign(row, {
        all_commits: (row.all_commits ?? 0) + 1,
        all_lines: (row.all_lines ?? 0) + added.length,
      });
  }
  return {
    ...totals,
    ...used,
    coverage: totals.assisted > 0 ? covered / totals.assisted : null,
    agents: agents.largestFirst,
    models: models.largestFirst,
    identities: identities.largestFirst,
    authors: authors.largestFirst,
    trend: trend.all,
  };
}
