// The summary and the comment. Whatever a commit or a record says is put in code, where it can mention nobody.
import { leadIn } from "@git-prompt-log/agents";
import {
  type Audit,
  type AuditedCommit,
  canonicalAgentUri,
  canonicalPromptUrls,
  type Knowledge,
} from "@git-prompt-log/audit";
import { codeBlock, codeSpan, shortened } from "@git-prompt-log/input";
import { AGENT_URI, findTrailers, PROMPT_URL, promptUrlsIn } from "@git-prompt-log/trailers";
import { parseAgentUri, parsePromptUri } from "@git-prompt-log/uri";
import type { Fix } from "./fix.ts";
import type { FindRecords } from "./records.ts";

export interface Results {
  readonly audit: Audit;
  readonly commits: readonly AuditedCommit[];
  readonly knowledge: Knowledge;
  readonly fix?: Fix;
  /** Given only when the workflow asks for the prompts' text. */
  readonly records?: FindRecords;
}

const LONGEST_SUBJECT = 120;
const LONGEST_PROMPT = 2000;
const LONGEST_REQUEST = 300;
const CUT_NOTE =
  "\n\n_The rest is left out, for GitHub's size limit. `git prompt-log audit` lists every finding._\n";

function promptUrlsOf(commits: readonly AuditedCommit[], knowledge: Knowledge): string[] {
  return canonicalPromptUrls(
    commits.flatMap(({ message }) => promptUrlsIn(message)),
    knowledge,
  ).filter((url) => parsePromptUri(url).ok);
}

function identitiesOf(commits: readonly AuditedCommit[]): string[] {
  const values = commits
    .flatMap(({ message }) => findTrailers(message, AGENT_URI))
    .map(({ value }) => canonicalAgentUri(value));
  return [...new Set(values)].filter((uri) => parseAgentUri(uri).ok);
}

export function squashTrailers({ commits, knowledge }: Results): string {
  return [
    ...promptUrlsOf(commits, knowledge).map((url) => `${PROMPT_URL}: ${url}`),
    ...identitiesOf(commits).map((uri) => `${AGENT_URI}: ${uri}`),
  ].join("\n");
}

/** Lists, not tables: a table's cell cannot hold every `|` and backslash as it is. */
function* blocksOf({ audit, commits, knowledge, fix, records }: Results): Generator<string> {
  yield `## Prompt trailers: ${audit.ok ? "passed" : "failed"}\n\n${audit.verdict}\n`;
  if (fix && fix.kind !== "not needed")
    yield `\n${fix.note}\n${fix.kind === "declined" && fix.command ? `\n${codeBlock(fix.command)}\n` : ""}`;
  if (audit.findings.length > 0) yield "\n### Findings\n\n";
  // Errors first, in case the list is cut.
  for (const { commit, rule, severity, message, remedy } of audit.findings.toSorted((a, b) =>
    a.severity.localeCompare(b.severity),
  )) {
    yield `- **${severity}** ${rule} in ${commit.slice(0, 12)}: ${codeSpan(message)}\n  - ${remedy}\n`;
  }
  if (commits.length > 0) yield "\n### Commits\n\n";
  for (const commit of commits) {
    const uris = [...promptUrlsOf([commit], knowledge), ...identitiesOf([commit])];
    yield `- ${commit.id.slice(0, 12)} ${codeSpan(shortened(commit.message.split("\n", 1)[0] ?? "", LONGEST_SUBJECT))}\n${uris.map((uri) => `  - ${codeSpan(uri)}\n`).join("")}`;
  }
  let heading = "\n### Prompts\n";
  for (const url of records ? promptUrlsOf(commits, knowledge) : []) {
    const parsed = parsePromptUri(url);
    const [found, rival] = (parsed.ok && records?.(parsed.uri)) || [];
    if (found?.record.text === undefined || rival) continue;
    const lead = leadIn(found.record.text, found.record.story);
    const request = lead ? `${codeBlock(shortened(lead, LONGEST_REQUEST))}\n\nand then\n\n` : "";
    yield `${heading}\n${codeSpan(url)}\n\n${request}${codeBlock(shortened(found.record.text, LONGEST_PROMPT))}\n`;
    heading = "";
  }
}

/** Cut between blocks, so that no code is left open. */
export function markdownOf(results: Results, maxBytes: number): string {
  let markdown = "";
  let room = maxBytes - CUT_NOTE.length;
  for (const block of blocksOf(results)) {
    room -= Buffer.byteLength(block);
    if (room < 0) return markdown + CUT_NOTE;
    markdown += block;
  }
  return markdown;
}
