// What `push` would share. Nothing here writes an object.
import { NO_STORY, type PartJson, type Prompt, partJson, storyOf, uriPartsOf } from "@git-prompt-log/agents";
import type { Commit } from "@git-prompt-log/git";
import { InputError } from "@git-prompt-log/input";
import { formatRecord, mergeRecords, type OpenedRecord, type SharedRecord } from "@git-prompt-log/records";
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
  /** Whether a text takes its story with it. */
  readonly story: boolean;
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
    const existing = remote.recordOf(prompt.uri);
    const { secrets, ...words } = await wordsOf(forOthers(prompt, project.library, project), remote, options);
    const files = options.text === "none" ? [] : lines;
    const heldBack = [
      ...new Set(files.filter(({ commit }) => options.unseen.has(commit)).map(({ path }) => path)),
    ];
    const record = {
      version: 1 as const,
      uri: prompt.uri,
      cited_as: [...(citedAs.get(prompt.uri) ?? [])].sort(),
      timestamp: new Date(prompt.time).toISOString(),
      ...words,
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
      secrets,
      known: existing !== undefined,
      heldBack,
    });
  }
  return offers.filter((offer) => changesTo(remote, [offer]).length > 0);
}

/** What the remote lacks of the prompt's text and story, and may have. */
async function wordsOf(
  prompt: Prompt,
  remote: RecordTree,
  options: OfferOptions,
): Promise<Pick<SharedRecord, "text" | "story" | "tokens"> & { secrets: number }> {
  const existing = remote.recordOf(prompt.uri);
  const isWanted = existing ? options.text === "all" && !existing.retracted : options.text !== "none";
  if (!isWanted || prompt.text === undefined) return { secrets: 0 };
  let secrets = 0;
  const cleaned = async (text: string): Promise<string> => {
    const redacted = await redact(text, options.home);
    secrets += redacted.secrets;
    return redacted.text;
  };
  const text = existing?.text === undefined ? await cleaned(prompt.text) : undefined;
  const { parts, tokens } = options.story ? storyOf(prompt) : NO_STORY;
  const story: PartJson[] = [];
  for (const part of parts) {
    // A prompt that was shared without its text does not leave inside another's story.
    const quoted = part.uri && options.text !== "all" ? remote.recordOf(part.uri) : undefined;
    if (!quoted || quoted.text !== undefined)
      story.push(partJson({ ...part, text: await cleaned(part.text) }));
  }
  return { text, story: story.length > 0 ? story : undefined, tokens, secrets };
}

/** Those that are left once these prompts are taken out, of the list and of its stories. */
export function leavingOut(offers: readonly Offer[], uris: ReadonlySet<string>): Offer[] {
  return offers
    .filter(({ prompt }) => !uris.has(prompt.uri))
    .map((offer) => {
      const story = offer.record.story?.filter(({ uri = "" }) => !uris.has(uri));
      return { ...offer, record: { ...offer.record, story: story?.length ? story : undefined } };
    });
}

/** The files that would differ once the offers were merged into the tree. */
export function changesTo(tree: RecordTree, offers: readonly OpenedRecord[]): OpenedRecord[] {
  return offers.flatMap((offer) => {
    const existing = tree.recordOf(offer.record.uri);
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
