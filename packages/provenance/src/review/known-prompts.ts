// The prompts of the logs, the pins and the shared records together, as `search` and `sessions` list them.

import { type AgentName, isFromPerson, type Prompt, type StoryPart, storyOf } from "@git-prompt-log/agents";
import { groupBy } from "@git-prompt-log/evidence";
import type { Commit } from "@git-prompt-log/git";
import type { Library } from "@git-prompt-log/store";
import type { Project } from "../project.ts";
import { hasWords } from "./words.ts";

export interface FoundPrompt {
  readonly prompt: Prompt;
  /** Of this repository, newest first. */
  readonly commits: readonly Commit[];
  /** It belongs to this repository. */
  readonly isHere: boolean;
}

export interface Session {
  readonly agent: AgentName;
  readonly session: string;
  /** Oldest first. */
  readonly prompts: readonly FoundPrompt[];
  readonly commits: readonly Commit[];
}

/** Oldest first. The logs must have been read. */
export function knownPrompts(
  library: Library,
  project: Project | undefined,
  where: (prompt: Prompt) => boolean,
): Prompt[] {
  // A later source overrides an earlier, as in the resolver.
  const sources = [
    ...(project?.shared.all() ?? []).filter(where),
    ...library.pins.list().filter(where),
    ...library.prompts({ where }),
  ];
  return distinct(sources);
}

const distinct = (prompts: readonly Prompt[]): Prompt[] =>
  [...new Map(prompts.map((prompt) => [prompt.uri, prompt])).values()].sort((a, b) => a.time - b.time);

/** Oldest first. */
export function promptsOfSession(
  library: Library,
  project: Project | undefined,
  { agent, session }: Pick<Prompt, "agent" | "session">,
): Prompt[] {
  const own = [...library.pins.entriesOf(agent, session), ...library.session(agent, session)];
  return distinct([
    ...(project?.shared.inSession(agent, session) ?? []),
    ...own.flatMap((entry) => entry.prompt() ?? []),
  ]);
}

async function withCommits(project: Project | undefined, prompts: readonly Prompt[]): Promise<FoundPrompt[]> {
  const citing = await project?.commitsCiting(prompts);
  return prompts.map((prompt) => {
    const commits = citing?.get(prompt.uri) ?? [];
    const isHere = prompt.foundIn === "shared" || commits.length > 0 || !!project?.places.concern(prompt);
    return { prompt, commits, isHere };
  });
}

/** What the person said: the prompt, and its story without the agent's side. */
export const searchedText = (prompt: Prompt, keep: (part: StoryPart) => boolean = () => true): string =>
  [
    prompt.text,
    ...storyOf(prompt)
      .parts.filter((part) => isFromPerson(part) && keep(part))
      .map(({ text }) => text),
  ].join("\n");

/** Newest first. A prompt is found by an earlier one's words only if it led to a commit. */
export async function searchPrompts(
  library: Library,
  project: Project | undefined,
  query: string,
  agent: AgentName | undefined,
): Promise<FoundPrompt[]> {
  const matches = hasWords(query);
  // Working out a story costs more than reading it, so only sessions that have the longest word get one.
  const [longest = ""] = query.split(/\s+/).sort((a, b) => b.length - a.length);
  const likely = library.sessionsSaying(hasWords(longest));
  const isMatch = (prompt: Prompt): boolean =>
    matches(prompt.text) ||
    ((prompt.foundIn !== "log" || likely.has(prompt.session)) && matches(searchedText(prompt)));
  const prompts = knownPrompts(
    library,
    project,
    (prompt) => prompt.agent === (agent ?? prompt.agent) && isMatch(prompt),
  );
  return (await withCommits(project, prompts.reverse())).filter(
    ({ prompt, commits }) =>
      commits.length > 0 || matches(prompt.text) || matches(searchedText(prompt, ({ uri }) => !uri)),
  );
}

/** This repository's, the latest first. */
export async function sessionsOf(project: Project): Promise<Session[]> {
  const all = await withCommits(
    project,
    knownPrompts(project.library, project, () => true),
  );
  const here = all.filter(({ isHere }) => isHere);
  const bySession = groupBy(here.toReversed(), ({ prompt }) => `${prompt.agent} ${prompt.session}`);
  return Array.from(bySession.values(), (found) => {
    const { agent, session } = (found[0] as FoundPrompt).prompt;
    const commits = new Set(found.flatMap((one) => one.commits));
    return { agent, session, prompts: found.toReversed(), commits: [...commits] };
  });
}
