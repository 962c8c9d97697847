import {
  type AuditedCommit,
  CommitObject,
  canonicalMessage,
  isExempt,
  type Knowledge,
  planRewrite,
} from "@git-prompt-log/audit";
import { codeSpan, counted, shellWord } from "@git-prompt-log/input";
import type { PullRequest } from "./event.ts";
import type { GitRemote } from "./git-remote.ts";

export interface FixRequest {
  readonly base: string;
  readonly head: string;
  readonly commits: readonly AuditedCommit[];
  readonly pullRequest: PullRequest | undefined;
  readonly repository: string;
  readonly knowledge: Knowledge;
  readonly fold: boolean;
}

export type Fix =
  | { readonly kind: "not needed" }
  | {
      readonly kind: "pushed";
      readonly head: string;
      readonly commits: readonly AuditedCommit[];
      readonly note: string;
    }
  | { readonly kind: "declined"; readonly note: string; readonly command?: string };

/** The API's order is by date, which a rebase can leave out of step with descent. */
function parentsFirst(objects: ReadonlyMap<string, CommitObject>): CommitObject[] {
  const ordered = new Map<string, CommitObject>();
  for (const stack = [...objects.values()].reverse(); stack.length > 0; ) {
    const commit = stack.pop() as CommitObject;
    const waiting = commit.parents.flatMap((parent) =>
      ordered.has(parent) ? [] : (objects.get(parent) ?? []),
    );
    if (waiting.length > 0) stack.push(commit, ...waiting);
    else if (!ordered.has(commit.id)) ordered.set(commit.id, commit);
  }
  return [...ordered.values()];
}

export async function fixBranch(request: FixRequest, remote: GitRemote): Promise<Fix> {
  const { base, commits, pullRequest, knowledge, fold } = request;
  const needsFix = (commit: AuditedCommit): boolean =>
    !isExempt(commit, knowledge.policy) &&
    canonicalMessage(commit.message, knowledge, { fold }) !== commit.message;
  if (!commits.some(needsFix)) return { kind: "not needed" };
  const decline = (reason: string, options = ""): Fix => ({
    kind: "declined",
    note: `The branch was not rewritten, since ${reason}. Its author can run:`,
    command: `git prompt-log fix ${options}${shellWord(`${base}..HEAD`)} && git push --force-with-lease`,
  });
  if (!pullRequest) return { kind: "declined", note: "Only a pull request's branch is rewritten." };
  if (pullRequest.fromDefaultBranch && pullRequest.repository === request.repository) {
    return { kind: "declined", note: "The default branch is never rewritten." };
  }
  if (pullRequest.repository !== request.repository) return decline("it is on a fork");
  return rewrite(request, remote, `refs/heads/${pullRequest.branch}`, decline).catch(({ message }: Error) =>
    decline(`git failed (${codeSpan(message)})`),
  );
}

async function rewrite(
  { base, head, commits, knowledge, fold }: FixRequest,
  remote: GitRemote,
  ref: string,
  decline: (reason: string, options?: string) => Fix,
): Promise<Fix> {
  if ((await remote.tipOf(ref)) !== head) return decline("it has moved since the audited commit");
  await remote.fetch(head, base);
  const objects = new Map<string, CommitObject>();
  for (const { id } of commits) objects.set(id, new CommitObject(id, await remote.read(id)));
  const plan = planRewrite(parentsFirst(objects), knowledge, () => ({ fold }));
  const newHead = plan.get(head)?.after.id;
  if (!newHead) return { kind: "not needed" };
  if ([...plan.values()].some(({ before }) => before.signed))
    return decline("that would take the signatures off signed commits", "--drop-signatures ");

  const refusal = await remote.push(
    ref,
    head,
    newHead,
    [...plan.values()].map(({ after }) => after.bytes),
  );
  if (refusal) return decline(`the push was refused (${codeSpan(refusal)})`);
  const note = `Pushed canonical trailers, which gave ${counted(plan.size, "commit")} new ids. Run \`git pull --rebase\` before you push again.`;
  return {
    kind: "pushed",
    head: newHead,
    commits: commits.map((commit) => plan.get(commit.id)?.after ?? commit),
    note,
  };
}
