import type { Citation } from "@git-prompt-log/evidence";
import { allCommits, type Repository } from "@git-prompt-log/git";
import { Project, promptsIn } from "@git-prompt-log/provenance";
import type { Caller } from "./tool.ts";

const RECENT_COMMITS = 100;

/** The work trees whose recent citations are known to be pinned. */
const caughtUp = new Set<string>();
/** The prompts of a commit that was too large to match in full while it waited. */
const partlyPinned = new Set<string>();
const COMMIT_MADE_MS = 5000;

async function catchUp({ library, machine }: Caller, repository: Repository, head: string): Promise<void> {
  const commits = await allCommits(repository.git, [`-${RECENT_COMMITS}`, head, "--"]);
  const project = new Project(repository, library, machine);
  const isUnpinned = (uri: string): boolean => partlyPinned.has(uri) || !library.pins.has(uri);
  const behind = commits.filter((commit) =>
    promptsIn(project.resolutionsOf(commit)).some(({ uri }) => isUnpinned(uri)),
  );
  const work = await project.ownWork(behind);
  library.pin(work);
  for (const { prompt } of work) partlyPinned.delete(prompt.uri);
}

/**
 * Returns whether they were pinned: a full disk or a damaged store must not cost a commit its trailers.
 * What an earlier failure left out, in this daemon or the one before, is made good after the answer.
 */
export function pinCited(
  caller: Caller,
  repository: Repository,
  head: string | undefined,
  citations: readonly Citation[],
  partial = false,
): boolean {
  const { root } = repository;
  try {
    caller.library.pin(citations.map(({ prompt, files }) => ({ prompt, lines: files })));
  } catch {
    caughtUp.delete(root);
    return false;
  }
  if (partial) {
    for (const { prompt } of citations) partlyPinned.add(prompt.uri);
    // If the editor is still open by then, the next commit catches up.
    caughtUp.delete(root);
    setTimeout(() => catchUp(caller, repository, "HEAD").catch(() => undefined), COMMIT_MADE_MS).unref();
  } else if (head && !caughtUp.has(root)) {
    caughtUp.add(root);
    setTimeout(() => catchUp(caller, repository, head).catch(() => caughtUp.delete(root)), 10);
  }
  return true;
}
