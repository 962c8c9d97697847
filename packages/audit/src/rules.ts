import { agentNamed, coAuthorAgents } from "@git-prompt-log/agents";
import { quoted, withoutQuery } from "@git-prompt-log/input";
import { AGENT_URI, type FoundTrailer, findTrailers, PROMPT_URL } from "@git-prompt-log/trailers";
import {
  type AgentUri,
  agentIdentity,
  formatTrustRoot,
  matchesAgent,
  parseAgentUri,
} from "@git-prompt-log/uri";
import { type Knowledge, readPromptUrl } from "./canonical.ts";
import { POLICY_FILE, type Rule, trustIn } from "./policy.ts";

export interface AuditContext extends Knowledge {
  readonly registry?: { get(agent: AgentUri): unknown };
}

export interface Breach {
  readonly rule: Rule;
  readonly message: string;
  readonly remedy: string;
}

const RUN_FIX = "run `git prompt-log fix`";
const ASK_TEAM = `have ${POLICY_FILE} allow it, or take the trailer out`;

const shown = (value: string): string => quoted(withoutQuery(value));

/** What both kinds of trailer can get wrong. */
function* formBreaches(
  trailer: FoundTrailer,
  key: string,
  canonical: string,
  repeated: boolean,
): Generator<Breach> {
  const { value } = trailer;
  const remedy = trailer.line === 0 ? "reword the commit, to give it a subject" : RUN_FIX;
  if (value !== canonical)
    yield { rule: "non-canonical", message: `${shown(value)} should be ${canonical}`, remedy };
  else if (trailer.key !== key)
    yield { rule: "non-canonical", message: `${trailer.key} should be spelled ${key}`, remedy };
  if (repeated) yield { rule: "duplicate", message: `${shown(value)} repeats an earlier trailer`, remedy };
  if (!trailer.inBlock) {
    yield {
      rule: "misplaced",
      message: `${shown(value)} is outside the trailer block, where git does not see it`,
      remedy,
    };
  }
}

export function* promptBreaches(id: string, message: string, context: AuditContext): Generator<Breach> {
  const trailers = findTrailers(message, PROMPT_URL);
  const [coAuthor] = trailers.length === 0 ? coAuthorAgents(message) : [];
  if (coAuthor) {
    const remedy = `run \`git prompt-log fix --infer\`, or \`fix --add ${id.slice(0, 12)}=<uri>\``;
    yield { rule: "missing", message: `${coAuthor} is a co-author, but no prompt is cited`, remedy };
  }
  const nameOf = (agent: string): string => agentNamed(agent) ?? agent.toLowerCase();
  const allowed = context.policy.allowedAgents?.map(nameOf);
  const seen = new Set<string>();
  for (const trailer of trailers) {
    const reading = readPromptUrl(trailer.value, context);
    const value = shown(trailer.value);
    if ("error" in reading) {
      const remedy = `reword the commit, or run \`git prompt-log fix --drop-invalid --add ${id.slice(0, 12)}=<uri>\``;
      yield { rule: "invalid", message: `${value} is not a prompt URI: ${reading.error.message}`, remedy };
      continue;
    }
    yield* formBreaches(trailer, PROMPT_URL, reading.canonical, seen.has(reading.identity));
    seen.add(reading.identity);
    if (reading.uri.authority) {
      yield {
        rule: "remote-form",
        message: `${value} discloses a host`,
        remedy: "reword the commit to use the local form, prompt:/…",
      };
    }
    if (allowed && !allowed.includes(nameOf(reading.uri.agent))) {
      yield {
        rule: "agent-not-allowed",
        message: `the agent ${shown(reading.uri.agent)} is not in allowedAgents`,
        remedy: ASK_TEAM,
      };
    }
    if (reading.matches > 1) {
      const remedy = "reword the commit to cite one of those that `git prompt-log show <uri>` lists";
      yield { rule: "ambiguous", message: `${value} can mean ${reading.matches} prompts`, remedy };
    } else if (reading.matches === 0) {
      yield {
        rule: "unresolvable",
        message: `${value} is valid, but does not resolve here`,
        remedy: "its author can run `git prompt-log push`",
      };
    }
  }
}

export function* identityBreaches(message: string, context: AuditContext): Generator<Breach> {
  const seen = new Set<string>();
  for (const trailer of findTrailers(message, AGENT_URI)) {
    const parsed = parseAgentUri(trailer.value, { lenient: true });
    if (!parsed.ok) {
      const remedy = "reword the commit; `git prompt-log agent new` makes a valid identity";
      yield {
        rule: "invalid-agent-uri",
        message: `${shown(trailer.value)} is not an agent URI: ${parsed.error.message}`,
        remedy,
      };
      continue;
    }
    const identity = agentIdentity(parsed.uri);
    yield* formBreaches(trailer, AGENT_URI, identity, seen.has(identity));
    if (!seen.has(identity)) yield* trustBreaches(parsed.uri, context);
    seen.add(identity);
  }
}

function* trustBreaches(agent: AgentUri, { policy, registry }: AuditContext): Generator<Breach> {
  const trust = trustIn(policy, agent.trustRoot);
  const root = formatTrustRoot(agent.trustRoot);
  if (policy.trustRoots && !trust) {
    yield {
      rule: "trust-root-not-allowed",
      message: `the trust root ${root} is not in trustRoots`,
      remedy: ASK_TEAM,
    };
  } else if (trust?.capabilities?.every((capability) => !matchesAgent(agent, { capability }))) {
    yield {
      rule: "capability-not-allowed",
      message: `${agent.capability.join("/")} is not a capability allowed to ${root}`,
      remedy: ASK_TEAM,
    };
  }
  if (registry && !registry.get(agent)) {
    const remedy = "add it with `git prompt-log agent register`, and merge that first";
    yield {
      rule: "identity-not-registered",
      message: `${agentIdentity(agent)} is not in the registry`,
      remedy,
    };
  }
}
