// Asks a resolver where an agent answers, and believes only what its attestation bears out.

import { InputError, quoted, tryJson } from "@git-prompt-log/input";
import {
  type AgentUri,
  agentIdentity,
  formatAgentUri,
  reservedParameters,
  toHeaderForm,
} from "@git-prompt-log/uri";
import { Agent, request } from "undici";
import * as z from "zod/mini";
import { type Verifier, verify } from "./attestation.ts";
import { AgentRecord } from "./registry.ts";

const TIMEOUT_MS = 5000;
const MAX_REPLY_BYTES = 64 * 1024;
const Resolved = z.extend(AgentRecord, { attestation: z.optional(z.string()) });

function urlIn(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InputError(`the resolver ${quoted(text)} is not an http or https URL`);
  return new URL(text);
}

/** A hint only chooses among the user's own resolvers: it never supplies an address. */
function resolverFor(agent: AgentUri, configured: readonly URL[]): URL {
  const hint = reservedParameters(agent).resolver;
  const chosen =
    hint === undefined ? configured.at(-1) : configured.find(({ origin }) => origin === urlIn(hint).origin);
  if (chosen) return chosen;
  throw new InputError(
    `${hint === undefined ? "no resolver is configured" : `the URI's resolver, ${quoted(hint)}, is not a configured one`}; give --resolver, or set promptLog.agentResolver`,
  );
}

async function ask(resolver: URL, agent: AgentUri): Promise<{ status: number; body: object }> {
  const { uri, headers } = toHeaderForm({ ...agent, fragment: undefined });
  const target = resolver.href.replace(/\/?$/, "/") + formatAgentUri(uri).slice("agent://".length);
  const dispatcher = new Agent({ maxResponseSize: MAX_REPLY_BYTES });
  try {
    const response = await request(target, {
      dispatcher,
      headers: { ...headers, accept: "application/json" },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { status: response.statusCode, body: tryJson(await response.body.text()) };
  } catch (error) {
    throw new InputError(`${resolver.origin} could not be asked: ${(error as Error).message}`);
  } finally {
    await dispatcher.destroy();
  }
}

/** The record with its attestation's end, or why there is none. */
export async function resolveAgent(
  agent: AgentUri,
  resolvers: readonly string[],
  verifier: Verifier,
): Promise<{ record: AgentRecord; expires: string } | { reason: string }> {
  const { status, body } = await ask(resolverFor(agent, resolvers.map(urlIn)), agent);
  if (status !== 200)
    return {
      reason: `the resolver answered ${status}${"error" in body ? `, ${quoted(String(body.error))}` : ""}`,
    };
  const found = Resolved.safeParse(body).data;
  if (found?.uri !== agentIdentity(agent))
    return { reason: "the resolver's answer is not a record of that agent" };
  const { attestation, ...record } = found;
  if (!attestation) return { reason: "the record has no attestation" };
  const verification = await verify(attestation, agent, verifier);
  if (!verification.valid) return { reason: `the attestation is refused: ${verification.reason}` };
  const { endpoint = record.endpoint, exp } = verification.claims;
  return endpoint === record.endpoint
    ? { record, expires: exp }
    : { reason: "the attestation is for another endpoint" };
}
