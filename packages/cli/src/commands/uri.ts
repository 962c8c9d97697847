import { agentNamed } from "@git-prompt-log/agents";
import { InputError, oneLine } from "@git-prompt-log/input";
import {
  type AgentUri,
  type AliasLookup,
  agentIdentity,
  agentIdFacts,
  agentKeys,
  formatAgentUri,
  formatPromptUri,
  formatTrustRoot,
  type PromptUri,
  parseAgentUri,
  parsePromptUri,
  promptIdentity,
  type UriError,
} from "@git-prompt-log/uri";
import { EXIT, exitFor, type Run } from "../command.ts";
import { advise, print, printJson } from "../terminal/advice.ts";

interface Inspection {
  readonly valid: boolean;
  readonly scheme: string | null;
  readonly normalized: string | null;
  readonly identity?: string;
  readonly error?: UriError<string>;
}

function promptFacts(uri: PromptUri, lookUp: AliasLookup): object {
  const { authority, agent, session, ref } = uri;
  const reference = ref.kind === "id" ? { prompt_id: ref.id } : { time: ref.time };
  return {
    normalized: formatPromptUri(uri),
    identity: promptIdentity(uri, lookUp),
    form: authority ? "remote" : "local",
    ...authority,
    agent,
    session,
    ...reference,
  };
}

function agentFacts(uri: AgentUri): object {
  const { typeClass, uuid, createdAt } = agentIdFacts(uri);
  const { agent, capability, trustRoot } = agentKeys(uri);
  return {
    normalized: formatAgentUri(uri),
    identity: agentIdentity(uri),
    trust_root: formatTrustRoot(uri.trustRoot),
    capability: uri.capability.join("/"),
    type: uri.prefix,
    type_class: typeClass,
    uuid,
    created_at: createdAt.toISOString(),
    keys: { agent, capability, trust_root: trustRoot },
  };
}

function inspect(text: string, lenient: boolean, lookUp: AliasLookup): Inspection {
  const scheme = /^\s*(prompt|agent):/i.exec(text)?.[1]?.toLowerCase() ?? null;
  const parsed = scheme === "agent" ? parseAgentUri(text, { lenient }) : parsePromptUri(text, { lenient });
  if (!parsed.ok)
    return {
      valid: false,
      scheme,
      normalized: null,
      error: scheme ? parsed.error : { ...parsed.error, message: "expected a prompt: or an agent: URI" },
    };
  return {
    valid: true,
    scheme,
    normalized: null,
    ...("trustRoot" in parsed.uri ? agentFacts(parsed.uri) : promptFacts(parsed.uri, lookUp)),
  };
}

function factLines(facts: object, prefix = ""): string[] {
  return Object.entries(facts).flatMap(([name, value]) =>
    typeof value === "object"
      ? factLines(value, `${name}.`)
      : [`${(prefix + name).padEnd(16)} ${oneLine(String(value))}`],
  );
}

export const uri: Run = (args, { library }) => {
  if (args.operands.length !== (args.has("equal") ? 2 : 1))
    throw new InputError("expected one URI, or --equal and two");
  const lookUp: AliasLookup = (agent, alias) =>
    library.aliases.find(agentNamed(agent) ?? agent, alias)?.session;
  const [first, second] = args.operands.map((text) => inspect(text, !args.has("strict"), lookUp)) as [
    Inspection,
    Inspection?,
  ];
  const bad = [first, second].find((inspection) => inspection?.error);
  if (bad?.error) {
    if (args.has("json")) printJson(bad);
    else
      advise(
        `${second ? `The ${bad === first ? "first" : "second"} URI is invalid` : "Invalid"} at offset ${bad.error.offset} (${bad.error.code}): ${bad.error.message}`,
      );
    return EXIT.badInput;
  }
  const equal = first.identity === second?.identity;
  if (args.has("json")) printJson(second ? { equal } : first);
  else print(second ? (equal ? "equivalent" : "not equivalent") : factLines(first).join("\n"));
  return exitFor(!second || equal);
};
