// Asks for the prompts to cite. Nothing in an answer is trusted to be a trailer until it has been parsed.

import { resolve } from "node:path";
import { type AgentName, committingAgent, logFolders, RECENT_MS } from "@git-prompt-log/agents";
import type { Installation, Settings } from "@git-prompt-log/config";
import { tryJson } from "@git-prompt-log/input";
import {
  askDaemon,
  type HookAnswer,
  type HookRequest,
  type StagedRequest,
  type ToolReply,
  toolCall,
  toolReplyIn,
  withDaemon,
  withMcpSession,
} from "@git-prompt-log/protocol";
import { type PromptUri, parsePromptUri } from "@git-prompt-log/uri";
import { isOthersWork } from "./invocation.ts";
import type { Place, Situation } from "./situation.ts";

export interface Cited {
  readonly uri: PromptUri;
  readonly time: number;
  readonly alias?: string;
}

export interface Answer extends Omit<HookAnswer, "results"> {
  readonly cited: readonly Cited[];
}

export interface Question {
  readonly place: Place;
  readonly situation: Situation;
  readonly coAuthors: readonly AgentName[];
  /** In epoch milliseconds. */
  readonly deadline: number;
}

/** The reference server applies its limit before it sorts. */
const MANY = 1000;

function answerIn({ text, isError }: ToolReply): Answer {
  if (isError) throw new Error(`find_prompt failed: ${text.slice(0, 200)}`);
  const { results, lagging, pinned, obsolete } = tryJson(text) as Partial<HookAnswer>;
  if (!Array.isArray(results)) throw new Error("find_prompt gave no results");
  const cited = results.flatMap((result): Cited[] => {
    const parsed = parsePromptUri(String(result?.prompt_url), { lenient: true });
    if (!parsed.ok) return [];
    const { agent, session, ref } = parsed.uri;
    return [
      {
        uri: { agent, session, ref },
        time: Date.parse(String(result?.timestamp)),
        alias: typeof result?.alias === "string" ? result.alias : undefined,
      },
    ];
  });
  return { cited, lagging, pinned, obsolete };
}

export function askOwnDaemon(
  installation: Installation,
  settings: Settings,
  { place, situation, coAuthors, deadline }: Question,
): Promise<Answer> {
  const { GIT_INDEX_FILE } = process.env;
  const staged: Omit<StagedRequest, "wait_ms"> = {
    incoming: [],
    ...situation.work,
    amends: situation.amends,
    foreign: isOthersWork(settings),
    git_dir: place.gitDir,
    path: process.env.PATH,
    index_file: GIT_INDEX_FILE && resolve(GIT_INDEX_FILE),
    co_authors: situation.uncertain ? [] : coAuthors,
    committer: situation.uncertain ? undefined : committingAgent(),
    when: settings.when,
    folders: logFolders(),
  };
  const ask = async (): Promise<Answer> => {
    const left = Math.max(deadline - Date.now(), 0);
    const call = toolCall("find_prompt", {
      cwd: place.workTree,
      limit: settings.maxTrailers,
      staged: { ...staged, wait_ms: left },
    } satisfies HookRequest);
    return answerIn(toolReplyIn(await askDaemon(installation, left, call)));
  };
  return settings.autostart ? withDaemon(installation, settings.forDaemon(false), deadline, ask) : ask();
}

/** The specification's rule, which any conforming server can answer. */
export function askOtherDaemon(
  url: string,
  token: string | undefined,
  { coAuthors, deadline }: Question,
): Promise<Answer> {
  const since = Date.now() - RECENT_MS;
  return withMcpSession(
    { url, token, signal: AbortSignal.timeout(Math.max(Math.floor(deadline - Date.now()), 0)) },
    async (call) => {
      const cited: Cited[] = [];
      for (const agent of coAuthors) {
        const answer = answerIn(
          await call("find_prompt", { agent, since: new Date(since).toISOString(), limit: MANY }),
        );
        cited.push(
          ...answer.cited
            .filter(({ time }) => time > since)
            .sort((a, b) => a.time - b.time)
            .slice(-1),
        );
      }
      return { cited };
    },
  );
}
