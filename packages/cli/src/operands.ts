// URIs as a user types them.

import { AGENT_NAMES, type AgentName, knownAgent } from "@git-prompt-log/agents";
import { InputError, quoted, withoutQuery } from "@git-prompt-log/input";
import { expandShortId, knownPrompts, mayBeShort, sessionUri, type Wanted } from "@git-prompt-log/provenance";
import type { Resolver } from "@git-prompt-log/store";
import { type AgentUri, type PromptUri, parseAgentUri, parsePromptUri } from "@git-prompt-log/uri";
import type { Context } from "./context.ts";

export function promptUriIn(text: string): PromptUri {
  const parsed = parsePromptUri(text, { lenient: true });
  if (parsed.ok) return parsed.uri;
  const nor = text.includes(":") ? "" : ", nor the start of a known id";
  throw new InputError(`${quoted(text)} is not a prompt URI${nor}: ${parsed.error.message}`);
}

export function agentUriIn(text: string): AgentUri {
  const parsed = parseAgentUri(text, { lenient: true });
  if (!parsed.ok)
    throw new InputError(`${quoted(withoutQuery(text))} is not an agent URI: ${parsed.error.message}`);
  return parsed.uri;
}

export const endsAtSession = (text: string): boolean => /^\s*prompt:\/[^/]+\/[^/]+\/?\s*$/i.test(text);

/** The session of a prompt URI, which may end there. */
export function sessionIn(
  text: string,
  resolver: Resolver,
): { agent: AgentName; session: string | undefined } {
  const uri = promptUriIn(endsAtSession(text) ? `${text.trim().replace(/\/$/, "")}/~any` : text);
  const agent = knownAgent(uri.agent);
  return { agent, session: resolver.sessionOf(agent, uri.session) };
}

/** The URI that a short id or an alias stands for. Anything else is given back as it is. */
export async function inFull(text: string, wanted: Wanted, context: Context): Promise<string> {
  const { library } = context;
  const aliased =
    wanted === "prompt" ? [] : AGENT_NAMES.flatMap((agent) => library.aliases.find(agent, text) ?? []);
  if (aliased[0] && aliased.length === 1) return sessionUri(aliased[0]);
  if (!mayBeShort(text) || (await context.resolver()).resolve(text).status === "resolved") return text;
  const project = await context.tryProject();
  await context.readLogs();
  const uri = expandShortId(text, wanted, (where) => [
    ...knownPrompts(library, project, where),
    ...library.pins.quoted().filter(where),
  ]);
  return uri ?? text;
}
