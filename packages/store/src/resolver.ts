// Section 6. It never contacts another machine.
import {
  type AgentName,
  agentNamed,
  type Prompt,
  type SessionEntry,
  uriPartsOf,
} from "@git-prompt-log/agents";
import {
  type Authority,
  epochMilliseconds,
  formatPromptUri,
  idHint,
  isSessionId,
  type PromptUri,
  parsePromptUri,
} from "@git-prompt-log/uri";
import type { Match, Reason, Resolution } from "./resolution.ts";

export interface Machine {
  readonly hosts: readonly string[];
  readonly user: string;
}

export interface ResolverSources {
  readonly machine: Machine;
  logged(agent: AgentName, session: string): readonly SessionEntry[];
  pinned(agent: AgentName, session: string): readonly SessionEntry[];
  sessionOfAlias(agent: AgentName, alias: string): string | undefined;
  /** Asked last, so that what others wrote never overrides a local log. */
  shared?(uri: PromptUri): readonly Prompt[];
}

/** One source's prompts of one session, oldest first. */
class Timeline {
  private readonly byId = new Map<string, SessionEntry[]>();

  constructor(readonly entries: readonly SessionEntry[]) {
    for (const entry of entries)
      for (const id of entry.ids) this.byId.set(id, [...(this.byId.get(id) ?? []), entry]);
  }

  find(uri: PromptUri): readonly SessionEntry[] {
    if (uri.ref.kind === "id") return this.byId.get(uri.ref.id) ?? [];
    const time = epochMilliseconds(uri.ref.time);
    const latest = this.entries.findLast((entry) => entry.time <= time);
    if (!latest || time > (latest.latestUntil ?? Infinity)) return [];
    return this.entries.filter((entry) => entry.time === latest.time);
  }
}

/** Remembers the sessions that it has looked at, so one instance serves one command or request. */
export class Resolver {
  private readonly timelines = new Map<string, Timeline>();

  constructor(private readonly sources: ResolverSources) {}

  resolve(text: string): Resolution {
    const parsed = parsePromptUri(text, { lenient: true });
    if (!parsed.ok) return { uri: text, status: "invalid", error: parsed.error };
    const prompts = this.promptsAt(parsed.uri);
    if (typeof prompts === "string") return { uri: text, status: "unresolvable", reason: prompts };
    const candidates = prompts.map((prompt) => matchOf(prompt, parsed.uri.authority));
    const [only] = candidates;
    if (!only || candidates.length > 1) return { uri: text, status: "ambiguous", candidates };
    return { uri: text, status: "resolved", prompt: only.prompt, canonical: only.canonical };
  }

  promptsAt(uri: PromptUri): readonly Prompt[] | Reason {
    const found = this.find(uri);
    const shared = typeof found === "string" ? this.sources.shared?.(uri) : undefined;
    return shared?.length ? shared : found;
  }

  /** Section 6.2: an id first, then an alias. */
  sessionOf(agent: AgentName, name: string): string | undefined {
    const known = (source: "logged" | "pinned"): boolean =>
      this.timeline(source, agent, name).entries.length > 0;
    return isSessionId(name) || known("logged") || known("pinned")
      ? name
      : this.sources.sessionOfAlias(agent, name);
  }

  private find(uri: PromptUri): Prompt[] | Reason {
    const mismatch = uri.authority && this.mismatchOf(uri.authority);
    if (mismatch) return mismatch;
    const agent = agentNamed(uri.agent);
    if (!agent) return "unknown-agent";
    const session = this.sessionOf(agent, uri.session);
    if (!session) return "alias-not-registered";

    const log = this.timeline("logged", agent, session);
    const logged = log.find(uri);
    const settled = logged.length > 0 && uri.ref.kind === "id";
    const pinned = settled ? [] : this.timeline("pinned", agent, session).find(uri);
    // A rewind can take a prompt out of a log that lives on.
    const entries = (pinned[0]?.time ?? -1) > (logged[0]?.time ?? -1) ? pinned : logged;
    const hinted = entries.length > 1 ? entries.filter((entry) => entry.ids.includes(idHint(uri) ?? "")) : [];
    const prompts = (hinted.length > 0 ? hinted : entries).flatMap((entry) => entry.prompt() ?? []);
    if (prompts.length === 1) return prompts;
    if (prompts.length > 1)
      return [
        ...new Map(prompts.map((prompt) => [`${prompt.uri} ${prompt.id ?? prompt.text}`, prompt])).values(),
      ];
    const known = log.entries.length > 0 || this.timeline("pinned", agent, session).entries.length > 0;
    return known ? "prompt-not-found" : "session-not-found";
  }

  private mismatchOf({ host, user }: Authority): Reason | undefined {
    const { machine } = this.sources;
    if (!machine.hosts.some((name) => name.toLowerCase() === host.toLowerCase())) return "host-mismatch";
    return user === undefined || user.toLowerCase() === machine.user.toLowerCase()
      ? undefined
      : "user-mismatch";
  }

  private timeline(source: "logged" | "pinned", agent: AgentName, session: string): Timeline {
    const key = `${source} ${agent} ${session}`;
    const timeline = this.timelines.get(key) ?? new Timeline(this.sources[source](agent, session));
    this.timelines.set(key, timeline);
    return timeline;
  }
}

export function matchOf(prompt: Prompt, authority: Authority | undefined): Match {
  return {
    prompt,
    canonical: authority ? formatPromptUri({ ...uriPartsOf(prompt), authority }) : prompt.uri,
  };
}
