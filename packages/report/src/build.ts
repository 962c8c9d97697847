import { leadOf } from "@git-prompt-log/agents";
import type { Attribution } from "@git-prompt-log/evidence";
import { printable, shortened } from "@git-prompt-log/input";
import { type Cited, type Entry, keyOfCited, type Periods, sourceOf } from "@git-prompt-log/provenance";
import { redact } from "@git-prompt-log/records/redact";
import { explain } from "@git-prompt-log/store";
import { withoutOurTrailers } from "@git-prompt-log/trailers";
import type { Part, Piece, Report, ReportCommit, ReportPrompt } from "./data.ts";

/** Shared out among the commits, so that the page stays small enough to open. */
const LINES_IN_ALL = 400_000;
const LINES_PER_PART = { least: 20, most: 1000 };
const LONGEST_LINE = 400;

function piecesOf(files: readonly Attribution[], owner: string | undefined, budget: number): Piece[] {
  let left = budget;
  return files.flatMap(({ change, blocks, edits }): Piece[] => {
    const lines: string[] = [];
    let omitted = 0;
    for (const { start, added, removed } of blocks) {
      // What a prompt's lines replaced belongs beside them.
      const successor = added.find((line) => line.owner)?.owner;
      const gone = removed
        .filter((line) => (line.owner ?? successor)?.prompt.uri === owner)
        .map(({ text }) => ({ sign: "-", text, number: start }));
      const come = added.flatMap((line, at) =>
        line.owner?.prompt.uri === owner ? [{ sign: "+", text: line.text, number: start + at }] : [],
      );
      let expected: number | undefined;
      for (const { sign, text, number } of [...gone, ...come]) {
        if (left-- <= 0) omitted++;
        else
          lines.push(
            ...(number === expected ? [] : [`@${number}`]),
            sign + printable(shortened(text.replace(/\r$/, ""), LONGEST_LINE)),
          );
        expected = sign === "+" ? number + 1 : number;
      }
    }
    const ownsBareChange =
      blocks.length === 0 &&
      (owner ? [...edits].some(({ prompt }) => prompt.uri === owner) : edits.size === 0);
    const path = printable(change.from ? `${change.from} → ${change.path}` : change.path);
    return lines.length + omitted > 0 || ownsBareChange ? [{ path, lines, omitted }] : [];
  });
}

export interface ReportOptions {
  readonly title: string;
  readonly home: string;
  readonly commitCount: number;
  readonly periods: Periods;
}

export async function buildReport(
  work: AsyncIterable<[Entry, readonly Attribution[]]>,
  { title, home, commitCount, periods }: ReportOptions,
): Promise<Report & { secrets: number }> {
  const budget = Math.min(Math.max(LINES_IN_ALL / commitCount, LINES_PER_PART.least), LINES_PER_PART.most);
  const indexes = new Map<string, number>();
  const prompts: ReportPrompt[] = [];
  const commits: ReportCommit[] = [];
  let secrets = 0;
  const describe = async (cited: Cited): Promise<ReportPrompt> => {
    if (cited.status !== "resolved")
      return {
        uri: printable(cited.uri),
        agent: printable(sourceOf(cited)?.agent ?? "unknown"),
        problem: explain(cited),
      };
    const { uri, agent, model, time, text } = cited.prompt;
    const cleaned = async (words: string | undefined): Promise<string | undefined> => {
      const redacted = words === undefined ? undefined : await redact(words, home);
      secrets += redacted?.secrets ?? 0;
      return redacted && printable(redacted.text);
    };
    return {
      uri,
      agent,
      model,
      time,
      text: await cleaned(text),
      request: await cleaned(leadOf(cited.prompt)),
    };
  };

  for await (const [{ commit, prompts: cited, identities }, files] of work) {
    const parts: Part[] = [];
    for (const [key, one] of new Map(cited.map((each) => [keyOfCited(each), each]))) {
      if (!indexes.has(key)) indexes.set(key, prompts.push(await describe(one)) - 1);
      parts.push({ prompt: indexes.get(key), inferred: one.inferred, pieces: piecesOf(files, key, budget) });
    }
    const rest = piecesOf(files, undefined, budget);
    if (rest.length > 0) parts.push({ pieces: rest });
    const { id, author, date } = commit;
    commits.push({
      id,
      message: printable(withoutOurTrailers(commit.message)),
      author: printable(author),
      date,
      period: periods.of(date),
      identities,
      parts,
    });
  }
  return { title, periods: periods.all, prompts, commits, secrets };
}
