// URIs as a user types them.
import { type AgentName, knownAgent } from "@git-prompt-log/agents";
import { InputError, quoted, withoutQuery } from "@git-prompt-log/input";
import type { Resolver } from "@git-prompt-log/store";
import { type AgentUri, type PromptUri, parseAgentUri, parsePromptUri } from "@git-prompt-log/uri";

export function promptUriIn(text: string): PromptUri {
  const parsed = parsePromptUri(text, { lenient: true });
  if (!parsed.ok) throw new InputError(`${quoted(text)} is not a prompt URI: ${parsed.error.message}`);
  return parsed.uri;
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
