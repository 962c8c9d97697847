// The stories of pinned prompts. Each function is part of a larger read or write of the store.
import {
  agentNamed,
  NO_STORY,
  type Prompt,
  requestIn,
  type Story,
  type StoryPart,
  storyOf,
} from "@git-prompt-log/agents";
import type { Database } from "@git-prompt-log/input";
import { parsePromptUri } from "@git-prompt-log/uri";

const QUOTING = `SELECT uri, story FROM pinned_stories WHERE instr(story, '"uri":')`;

export function pinnedStory(database: Database, uri: string): Story {
  const row = database.get<{ story: string }>("SELECT story FROM pinned_stories WHERE uri = ?", uri);
  return row ? JSON.parse(row.story) : NO_STORY;
}

const sessionPartOf = (uri: string): string => uri.slice(0, uri.lastIndexOf("/") + 1);

/** What the pin should hold now, as JSON, if that is news. The log of an earlier session can go before this one's. */
export function newerStory(database: Database, prompt: Prompt): string | undefined {
  const [old, now] = [pinnedStory(database, prompt.uri), storyOf(prompt)];
  const isElsewhere = ({ uri }: StoryPart): boolean => !!uri && !uri.startsWith(sessionPartOf(prompt.uri));
  const lost = now.parts.some(isElsewhere) ? [] : old.parts.filter(isElsewhere);
  const parts = [...lost, ...now.parts.filter(({ kind }) => kind !== "request" || !requestIn(lost))];
  const json = JSON.stringify({ parts, tokens: now.tokens });
  return json === JSON.stringify(old) ? undefined : json;
}

export function keepStory(database: Database, prompt: Prompt): void {
  const json = newerStory(database, prompt);
  if (json) database.run("REPLACE INTO pinned_stories VALUES (?, ?)", prompt.uri, json);
}

/** Takes the parts that fail out of every story. */
export function eraseQuotes(database: Database, keep: (part: StoryPart) => boolean): void {
  for (const { uri, story: json } of database.all<{ uri: string; story: string }>(QUOTING)) {
    const story: Story = JSON.parse(json);
    const parts = story.parts.filter(keep);
    if (parts.length < story.parts.length)
      database.run(
        "UPDATE pinned_stories SET story = ? WHERE uri = ?",
        JSON.stringify({ ...story, parts }),
        uri,
      );
  }
}

/** The prompts that stories quote. Their own logs may be gone. */
export function quotedPrompts(database: Database): Prompt[] {
  const parts = database
    .all<{ story: string }>(QUOTING)
    .flatMap(({ story }): Story["parts"] => JSON.parse(story).parts);
  return parts.flatMap(({ uri = "", time }): Prompt[] => {
    const parsed = parsePromptUri(uri);
    const agent = parsed.ok ? agentNamed(parsed.uri.agent) : undefined;
    if (!parsed.ok || !agent) return [];
    const { session, ref } = parsed.uri;
    return [{ uri, agent, session, id: ref.kind === "id" ? ref.id : undefined, time, foundIn: "pin" }];
  });
}
