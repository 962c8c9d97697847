// The part of `find_prompt` that the hook uses, while a commit waits.

import { setTimeout } from "node:timers/promises";
import { AGENT_NAMES, FOLDER_VARIABLES } from "@git-prompt-log/agents";
import { type Citation, strongest } from "@git-prompt-log/evidence";
import type { Repository } from "@git-prompt-log/git";
import type { StagedRequest } from "@git-prompt-log/protocol";
import { citeRecent, citeStaged, stagedFiles, type Verdict, Workspace } from "@git-prompt-log/provenance";
import type { Library } from "@git-prompt-log/store";
import * as z from "zod";
import { text } from "./tool.ts";

const objectId = z.string().regex(/^[0-9a-f]{40,64}$/);
const agent = z.enum(AGENT_NAMES);

export const Staged = z.object({
  git_dir: text("The repository's folder"),
  index_file: text("The absolute GIT_INDEX_FILE").optional(),
  path: z.string().optional().describe("The PATH on which the committer's git is found"),
  base: objectId.optional(),
  incoming: z.array(objectId).default([]),
  amends: objectId.optional(),
  foreign: z.boolean().default(false).describe("Its author is someone other than the user"),
  co_authors: z.array(agent).default([]),
  committer: z.object({ agent, session: text("Its session").optional() }).optional(),
  when: z.enum(["evidence", "co-author"]).default("evidence"),
  folders: z.partialRecord(z.enum(FOLDER_VARIABLES), text("A folder")).default({}),
  wait_ms: z.number().min(0).max(600_000).default(1000),
}) satisfies z.ZodType<StagedRequest>;

/** Some agents write their log up to 150 ms late. */
const LATE_LOG_MS = 200;
const POLL_MS = 40;
const FIRST_READ_MS = 100;

export async function citeForHook(
  library: Library,
  repository: Repository,
  staged: StagedRequest,
  limit: number,
): Promise<Pick<Verdict, "citations" | "lagging" | "partial">> {
  const { base, incoming, co_authors: coAuthors, committer, foreign } = staged;

  const started = performance.now();
  const elapsed = (): number => performance.now() - started;
  const hurryAt = started + staged.wait_ms * 0.4;
  library.rememberFolders(staged.folders);
  // Git lists the files while the logs are read. A failure is reported where the list is awaited.
  const files = staged.when === "evidence" ? stagedFiles(repository.git, base) : undefined;
  files?.catch(() => undefined);

  // The first index takes seconds. Logs are read newest first, so the answer is usually there long before its end.
  let verdict: Verdict | undefined;
  for (let readFor = FIRST_READ_MS; ; readFor *= 2) {
    const stopAt = Math.min(elapsed() + readFor, staged.wait_ms * 0.75);
    await library.refresh(() => elapsed() < stopAt);
    library.skim();
    const workspace = new Workspace(repository, library);
    const asked = elapsed();
    if (files)
      verdict = await citeStaged(workspace, {
        base,
        incoming,
        coAuthors,
        committer,
        foreign,
        files,
        hurryAt,
      });
    const citations: readonly Citation[] = verdict?.citations ?? citeRecent(workspace, coAuthors, Date.now());

    const unread = library.backlog.logs > 0;
    const settled = verdict ? verdict.explained : citations.length > 0;
    const hasTime = elapsed() + (elapsed() - asked) + POLL_MS < staged.wait_ms * 0.75;
    if (settled || !hasTime || !(unread || (committer && asked < LATE_LOG_MS)))
      return { citations: strongest(citations, limit), lagging: verdict?.lagging, partial: verdict?.partial };
    if (!unread) await setTimeout(POLL_MS);
  }
}
