// What each event asks to have audited.
import { InputError, parseJsonFile } from "@git-prompt-log/input";
import * as z from "zod/mini";
import { ObjectId } from "./github.ts";

export const RepositoryName = z.string().check(z.regex(/^[\w.-]+\/[\w.-]+$/));
const repository = z.optional(z.object({ default_branch: z.optional(z.string()) }));
const PullRequestEvent = z.object({
  repository,
  pull_request: z.object({
    number: z.int(),
    base: z.object({ sha: ObjectId }),
    head: z.object({
      sha: ObjectId,
      ref: z.string(),
      repo: z.nullish(z.object({ full_name: RepositoryName })),
    }),
  }),
});
const MergeGroupEvent = z.object({ merge_group: z.object({ base_sha: ObjectId, head_sha: ObjectId }) });
const PushEvent = z.object({ repository, ref: z.string(), before: ObjectId, after: ObjectId });

export interface PullRequest {
  readonly number: number;
  readonly branch: string;
  /** Undefined once a fork has been deleted. */
  readonly repository?: string;
  readonly fromDefaultBranch: boolean;
}

export interface Range {
  readonly head: string;
  /** To be tried in turn: after a forced push the old tip may be gone. With none, all of history is new. */
  readonly bases: readonly string[];
  readonly pullRequest?: PullRequest;
}

const isZero = (id: string): boolean => /^0+$/.test(id);

/** Undefined if a ref was deleted. */
export function rangeOf(eventName: string, payload: Uint8Array): Range | undefined {
  const name = `the ${eventName} event`;
  if (eventName === "pull_request" || eventName === "pull_request_target") {
    const event = parseJsonFile(name, payload, PullRequestEvent);
    const { number, base, head } = event.pull_request;
    const pullRequest = {
      number,
      branch: head.ref,
      repository: head.repo?.full_name,
      fromDefaultBranch: head.ref === event.repository?.default_branch,
    };
    return { head: head.sha, bases: [base.sha], pullRequest };
  }
  if (eventName === "merge_group") {
    const { base_sha, head_sha } = parseJsonFile(name, payload, MergeGroupEvent).merge_group;
    return { head: head_sha, bases: [base_sha] };
  }
  if (eventName !== "push")
    throw new InputError(`this action runs on pull_request, merge_group and push, not on ${eventName}`);
  const { before, after, ref, repository: own } = parseJsonFile(name, payload, PushEvent);
  const trunk = own?.default_branch && ref !== `refs/heads/${own.default_branch}` ? [own.default_branch] : [];
  return isZero(after) ? undefined : { head: after, bases: [...(isZero(before) ? [] : [before]), ...trunk] };
}
