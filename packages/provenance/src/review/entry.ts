import type { Citation, Evidence } from "@git-prompt-log/evidence";
import { type Commit, type LoggedCommit, subjectOf } from "@git-prompt-log/git";
import { type Resolution, resolutionJson, resolvedTo } from "@git-prompt-log/store";

/** A trailer's resolution, or a prompt that evidence points to. */
export type Cited = Resolution & {
  readonly evidence?: Evidence;
  readonly inferred?: true;
  readonly lines?: Citation["files"];
};

export const inferredFrom = ({ prompt, evidence, files }: Citation): Cited => ({
  ...resolvedTo(prompt),
  evidence,
  inferred: true,
  lines: files,
});

export function citedJson(cited: Cited): Record<string, unknown> {
  return cited.evidence
    ? { ...resolutionJson(cited), inferred: cited.inferred, evidence: cited.evidence }
    : resolutionJson(cited);
}

export const mayBeRemote = ({ status, uri }: Resolution): boolean =>
  status === "unresolvable" && /^prompt:\/\//i.test(uri);

export interface Entry {
  readonly commit: LoggedCommit;
  readonly prompts: readonly Cited[];
  readonly tagged: boolean;
  /** Its Agent-URI trailers, without their queries. */
  readonly identities: readonly string[];
}

export const commitJson = ({ id, message, author, date }: Commit): object => ({
  commit: id,
  subject: subjectOf(message),
  author,
  date,
});

export const entryJson = ({ commit, prompts, identities }: Entry): object => ({
  ...commitJson(commit),
  prompts: prompts.map(citedJson),
  identities: identities.length > 0 ? identities : undefined,
});

/** The same for all the URIs that name one prompt. */
export const keyOfCited = (cited: Cited): string =>
  cited.status === "resolved" ? cited.prompt.uri : cited.uri;
