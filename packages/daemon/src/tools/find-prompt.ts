import { type Prompt, partJson, requestOf, storyOf } from "@git-prompt-log/agents";
import { commitNamed, commitsById, repositoryAt } from "@git-prompt-log/git";
import { InputError } from "@git-prompt-log/input";
import type { HookAnswer } from "@git-prompt-log/protocol";
import { citeCommit, forOthers, obsoleteTrailers, Project, promptsIn } from "@git-prompt-log/provenance";
import * as z from "zod";
import { pinCited } from "./pinning.ts";
import { citeForHook, Staged } from "./staged.ts";
import {
  agentFilter,
  anyAgent,
  type Caller,
  limit,
  projectOf,
  searchScope,
  type Tool,
  tellable,
  text,
  timeOf,
  tool,
  workingFolder,
} from "./tool.ts";

const Search = z.object({
  since: text("Only prompts after this time, in ISO 8601").optional(),
  until: text("Only prompts before this time").optional(),
  commit: text("A commit, whose prompts are wanted").optional(),
  cwd: workingFolder,
  agent: anyAgent,
  limit: limit(10),
});

interface Found {
  readonly prompt: Prompt;
  readonly evidence?: string;
}

function resultOf({ prompt, evidence }: Found): HookAnswer["results"][number] & Record<string, unknown> {
  const { uri, text, agent, session, time, model } = prompt;
  return {
    prompt_url: uri,
    user_message: text,
    agent,
    session_id: session,
    timestamp: new Date(time).toISOString(),
    model,
    evidence,
  };
}

async function ofCommit(
  caller: Caller,
  cwd: string | undefined,
  revision: string,
): Promise<readonly Found[]> {
  const project = await projectOf(caller, cwd);
  const { git } = project.repository;
  const [commit] = await commitsById(git, [await commitNamed(git, revision)]);
  if (!commit) return [];
  const resolutions = project.resolutionsOf(commit);
  if (resolutions.length === 0) {
    const { citations = [] } = (await citeCommit(project, commit)) ?? {};
    return citations.map(({ prompt, evidence }) => ({
      prompt: forOthers(prompt, caller.library, project),
      evidence,
    }));
  }
  return (await tellable(caller, project, promptsIn(resolutions))).map((prompt) => ({
    prompt,
    evidence: "trailer",
  }));
}

async function search(args: z.output<typeof Search>, caller: Caller): Promise<unknown> {
  const filter = {
    agent: agentFilter(args.agent),
    since: timeOf("since", args.since),
    until: timeOf("until", args.until),
  };
  await caller.library.refresh();
  const project = await projectOf(caller, args.cwd).catch(() => undefined);
  const found: readonly Found[] =
    args.commit === undefined
      ? caller.library
          .prompts({ ...filter, newestFirst: true, where: await searchScope(caller, args.cwd) }, args.limit)
          .map((prompt) => ({ prompt: forOthers(prompt, caller.library, project) }))
      : (await ofCommit(caller, args.cwd, args.commit)).filter(
          ({ prompt }) => prompt.agent === (filter.agent ?? prompt.agent),
        );
  const results = found
    .toSorted((a, b) => a.prompt.time - b.prompt.time)
    .slice(-args.limit)
    .map((one) => ({
      ...resultOf(one),
      request: requestOf(one.prompt),
      story: storyOf(one.prompt).parts.map(partJson),
    }));
  return { count: results.length, since: args.since ?? null, until: args.until ?? null, results };
}

export const findPrompt: Tool = tool({
  name: "find_prompt",
  description: "Finds the prompts behind a commit, or the latest prompts in a span of time. Oldest first.",
  input: Search,
  run: search,
});

/** Only the private socket has this form, which reads the index file that it is given. */
export const findPromptForHook: Tool = tool({
  ...findPrompt,
  input: Search.extend({ staged: Staged.optional().describe("The change that is being committed") }),
  async run(args, caller) {
    const { library } = caller;
    if (!args.staged) return search(args, caller);
    if (args.cwd === undefined) throw new InputError("cwd is needed with staged");
    const { git_dir, index_file, base, amends, wait_ms, path = process.env.PATH } = args.staged;
    const variables = { GIT_DIR: git_dir, GIT_WORK_TREE: args.cwd, GIT_INDEX_FILE: index_file, PATH: path };
    const { root, git } = repositoryAt(args.cwd, variables);
    const repository = { root, git: git.offline() };
    // Once the hook has given up, the next commit must not wait behind this one.
    const awaited = { root, git: repository.git.until(AbortSignal.timeout(Math.ceil(wait_ms))) };
    const { citations, lagging, partial } = await citeForHook(library, awaited, args.staged, args.limit);
    const obsolete = amends
      ? await obsoleteTrailers(new Project(awaited, library, caller.machine), amends)
      : undefined;
    const pinned = pinCited(caller, repository, base, citations, partial);
    const aliases = citations.length > 0 ? library.aliases.list() : [];
    const results = citations.map(({ prompt, evidence }) => ({
      ...resultOf({ prompt, evidence }),
      alias: aliases.find(({ agent, session }) => agent === prompt.agent && session === prompt.session)
        ?.label,
    }));
    const answer: HookAnswer = { results, lagging, pinned, obsolete };
    return { count: results.length, since: null, until: null, ...answer };
  },
});
