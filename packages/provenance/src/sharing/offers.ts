// What `push` would share. Nothing here writes an object.

import { type Prompt, uriPartsOf } from "@git-prompt-log/agents";
import type { Commit } from "@git-prompt-log/git";
import { InputError } from "@git-prompt-log/input";
import { formatRecord, mergeRecords, type OpenedRecord } from "@git-prompt-log/records";
import { redact } from "@git-prompt-log/records/redact";
import { formatPromptUri, parsePromptUri } from "@git-prompt-log/uri";
import type { Project } from "../project.ts";
import { forOthers, workBorneOut } from "./disclosure.ts";
import type { RecordTree } from "./shared-prompts.ts";

export interface Offer extends OpenedRecord {
  readonly prompt: Prompt;
  readonly secrets: number;
  /** The remote has a record already, which this adds to. */
  readonly known: boolean;
  /** The files whose fingerprints wait until the remote's readers can see their commit. */
  readonly heldBack: readonly string[];
}

export interface OfferOptions {
  /** Whose text to share: nobody's, that of prompts without a record, or that of all. */
  readonly text: "none" | "new" | "all";
  readonly home: string;
  /** The commits that the remote's readers cannot see. */
  readonly unseen: ReadonlySet<string>;
}

export async function offersFor(
  project: Project,
  commits: readonly Commit[],
  remote: RecordTree,
  options: OfferOptions,
): Promise<Offer[]> {
  const problem = project.library.store.check();
  if (problem) throw new InputError(`nothing is shared while ${problem}`);
  const citedAs = otherUris(project, commits);
  const offers: Offer[] = [];
  for (const { prompt, lines } of await workBorneOut(project, commits)) {
    const uri = uriPartsOf(prompt);
    const existing = recordIn(remote, { uri, record: prompt });
    const withText =
      options.text !== "none" &&
      forOthers(prompt, project.library, project).text !== undefined &&
      (!existing || (options.text === "all" && existing.text === undefined && !existing.retracted));
    const redacted = withText ? await redact(prompt.text ?? "", options.home) : undefined;
    const files = options.text === "none" ? [] : lines;
    const heldBack = [
      ...new Set(files.filter(({ commit }) => options.unseen.has(commit)).map(({ path }) => path)),
    ];
    const record = {
      version: 1 as const,
      uri: prompt.uri,
      cited_as: [...(citedAs.get(prompt.uri) ?? [])].sort(),
      timestamp: new Date(prompt.time).toISOString(),
      text: redacted?.text,
      model: options.text === "none" ? undefined : prompt.model,
      partial: heldBack.length > 0 || undefined,
      lines: files
        .filter(({ commit }) => !options.unseen.has(commit))
        .map(({ path, prints }) => ({ path, prints: [...prints] })),
    };
    offers.push({
      uri,
      record,
      prompt,
      secrets: redacted?.secrets ?? 0,
      known: existing !== undefined,
      heldBack,
    });
  }
  return offers.filter((offer) => changesTo(remote, [offer]).length > 0);
}

function recordIn(
  tree: RecordTree,
  { uri, record }: { uri: OpenedRecord["uri"]; record: { uri: string } },
): OpenedRecord["record"] | undefined {
  return tree.find(uri).find((found) => found.record.uri === record.uri)?.record;
}

/** The files that would differ once the offers were merged into the tree. */
export function changesTo(tree: RecordTree, offers: readonly OpenedRecord[]): OpenedRecord[] {
  return offers.flatMap((offer) => {
    const existing = recordIn(tree, offer);
    const record = mergeRecords(existing ?? offer.record, offer.record);
    return existing && formatRecord(mergeRecords(existing, existing)) === formatRecord(record)
      ? []
      : [{ uri: offer.uri, record }];
  });
}

function otherUris(project: Project, commits: readonly Commit[]): Map<string, Set<string>> {
  const byPrompt = new Map<string, Set<string>>();
  for (const resolution of commits.flatMap((commit) => project.resolutionsOf(commit))) {
    const parsed = parsePromptUri(resolution.uri, { lenient: true });
    if (resolution.status !== "resolved" || !parsed.ok) continue;
    const { uri } = resolution.prompt;
    const cited = formatPromptUri({ ...parsed.uri, query: undefined, fragment: undefined });
    if (cited !== uri) byPrompt.set(uri, (byPrompt.get(uri) ?? new Set<string>()).add(cited));
  }
  return byPrompt;
}
