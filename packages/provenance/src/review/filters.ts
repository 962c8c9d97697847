import { AGENT_NAMES, agentNamed } from "@git-prompt-log/agents";
import { parsePromptUri } from "@git-prompt-log/uri";
import type { Project } from "../project.ts";
import type { Cited, Entry } from "./entry.ts";
import { searchedText } from "./known-prompts.ts";
import { hasWords } from "./words.ts";

/** A URI tells these even where it does not resolve. */
export function sourceOf(cited: Cited): { agent: string; session: string } | undefined {
  if (cited.status === "resolved") return cited.prompt;
  const parsed = parsePromptUri(cited.uri, { lenient: true });
  return parsed.ok
    ? { agent: agentNamed(parsed.uri.agent) ?? parsed.uri.agent, session: parsed.uri.session }
    : undefined;
}

export interface Filters {
  readonly agent?: string;
  readonly session?: string;
  readonly words?: string;
  readonly identity?: string;
  readonly tagged?: boolean;
  readonly untagged?: boolean;
}

export function promptFilter(
  { agent, session, words }: Filters,
  { library }: Project,
): ((cited: Cited) => boolean) | undefined {
  const tests: ((cited: Cited) => boolean)[] = [];
  if (agent !== undefined)
    tests.push(
      (cited) => sourceOf(cited)?.agent.toLowerCase() === (agentNamed(agent) ?? agent.toLowerCase()),
    );
  if (session !== undefined) {
    const starts = [
      session,
      ...AGENT_NAMES.flatMap((name) => library.aliases.find(name, session)?.session ?? []),
    ];
    tests.push((cited) => starts.some((start) => sourceOf(cited)?.session.startsWith(start)));
  }
  if (words !== undefined) {
    const matches = hasWords(words);
    tests.push(
      (cited) =>
        cited.status === "resolved" && (matches(cited.prompt.text) || matches(searchedText(cited.prompt))),
    );
  }
  return tests.length > 0 ? (cited) => tests.every((test) => test(cited)) : undefined;
}

export function entryFilter(filters: Filters, project: Project): ((entry: Entry) => boolean) | undefined {
  const wanted = promptFilter(filters, project);
  const identity = filters.identity?.toLowerCase().replace(/^agent:\/\/|\/?(?:[?#].*)?$/g, "");
  const tests: ((entry: Entry) => boolean)[] = [];
  if (wanted) tests.push(({ prompts }) => prompts.some(wanted));
  if (identity !== undefined)
    tests.push(({ identities }) => identities.some((uri) => `${uri}/`.startsWith(`agent://${identity}/`)));
  if (filters.tagged) tests.push(({ tagged }) => tagged);
  if (filters.untagged) tests.push(({ tagged }) => !tagged);
  return tests.length > 0 ? (entry) => tests.every((test) => test(entry)) : undefined;
}
