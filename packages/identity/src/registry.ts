// The agents that a team has registered (docs/formats.md). Attestations are bearer tokens, and never in this file.

import type { Policy } from "@git-prompt-log/audit";
import { InputError, parseJsonFile } from "@git-prompt-log/input";
import { type AgentUri, agentIdentity, agentKeys, parseAgentUri } from "@git-prompt-log/uri";
import * as z from "zod/mini";

export const registryFile = (policy: Policy): string => policy.registry ?? ".prompt-log-agents.json";

export const isEndpoint = (text: string): boolean =>
  /^https?:\/\/[^\s/@]+(?:[/?]\S*)?$/i.test(text) && URL.canParse(text);

export const AgentRecord = z.object({
  uri: z.string(),
  endpoint: z.string().check(z.refine(isEndpoint, "expected an http or https URL without a password")),
  ttl: z.int().check(z.minimum(0)),
  timestamp: z.iso.datetime({ offset: true }),
  version: z.optional(z.string()),
});
export type AgentRecord = z.output<typeof AgentRecord>;

export interface Registered {
  readonly agent: AgentUri;
  readonly record: AgentRecord;
}

const RegistryFile = z.object({
  version: z.literal(1, "expected 1; a later version needs a newer git-prompt-log"),
  agents: z.array(AgentRecord),
});

export class Registry {
  private readonly byIdentity = new Map<string, Registered>();
  private byKey?: Map<string, Registered[]>;

  static parse(name: string, bytes: Uint8Array): Registry {
    const registry = new Registry();
    for (const [at, record] of parseJsonFile(name, bytes, RegistryFile).agents.entries()) {
      const parsed = parseAgentUri(record.uri, { lenient: true });
      if (!parsed.ok) throw new InputError(`${name}: agents.${at}.uri: ${parsed.error.message}`);
      if (registry.get(parsed.uri))
        throw new InputError(`${name} lists ${agentIdentity(parsed.uri)} twice; keep one`);
      registry.set(parsed.uri, record);
    }
    return registry;
  }

  /** Oldest first. */
  get all(): Registered[] {
    const order = ({ agent, record }: Registered): string => agent.suffix + record.uri;
    return [...this.byIdentity.values()].sort((a, b) => (order(a) < order(b) ? -1 : 1));
  }

  get(agent: AgentUri): Registered | undefined {
    return this.byIdentity.get(agentIdentity(agent));
  }

  /** By any of the three keys. */
  withKey(hex: string): Registered[] {
    if (!this.byKey) {
      this.byKey = new Map();
      for (const entry of this.all) {
        for (const key of Object.values(agentKeys(entry.agent))) {
          if (!this.byKey.get(key)?.push(entry)) this.byKey.set(key, [entry]);
        }
      }
    }
    return this.byKey.get(hex.toLowerCase()) ?? [];
  }

  set(agent: AgentUri, record: Omit<AgentRecord, "uri">): Registered {
    const uri = agentIdentity(agent);
    const { endpoint, ttl, timestamp, version } = record;
    const entry = { agent, record: { uri, endpoint, ttl, timestamp, version } };
    this.byIdentity.set(uri, entry);
    this.byKey = undefined;
    return entry;
  }

  toString(): string {
    return `${JSON.stringify({ version: 1, agents: this.all.map(({ record }) => record) }, null, 2)}\n`;
  }
}

/** A registry is optional, unless the policy names one. */
export function registryIn(policy: Policy, bytes: Uint8Array | undefined): Registry | undefined {
  if (!bytes && policy.registry)
    throw new InputError(`the policy names the registry ${policy.registry}, which does not exist`);
  return bytes && Registry.parse(registryFile(policy), bytes);
}
