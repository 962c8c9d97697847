// Resolves remote URIs through the hosts that the user has configured. A commit's text alone never causes a request.

import { readFileSync } from "node:fs";
import { AGENT_NAMES } from "@git-prompt-log/agents";
import type { Settings } from "@git-prompt-log/config";
import { InputError, tryJson } from "@git-prompt-log/input";
import { STORY_FIELDS, storyIn } from "@git-prompt-log/records";
import { type Match, matchOf, REASONS, type Reason, type Resolution } from "@git-prompt-log/store";
import {
  type Authority,
  DEFAULT_PORT,
  formatPromptUri,
  type PromptUri,
  parsePromptUri,
} from "@git-prompt-log/uri";
import * as z from "zod/mini";
import { withMcpSession } from "./mcp.ts";

const TIMEOUT_MS = 5000;

const Found = z.object({
  canonical_uri: z.string(),
  user_message: z.optional(z.string()),
  agent: z.enum(AGENT_NAMES),
  timestamp: z.iso.datetime({ offset: true }),
  model: z.optional(z.string()),
  ...STORY_FIELDS,
});
const Refusal = z.object({
  reason: z.optional(z.enum(Object.keys(REASONS) as Reason[])),
  candidates: z.optional(z.array(Found)),
});

const isLoopback = ({ hostname }: URL): boolean => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

function matchIn(found: z.output<typeof Found>, authority: Authority): Match {
  const parsed = parsePromptUri(found.canonical_uri, { lenient: true });
  if (!parsed.ok) throw new InputError("its answer has no valid canonical_uri");
  const { agent, user_message: text, model } = found;
  const { session, ref } = parsed.uri;
  const id = ref.kind === "id" ? ref.id : undefined;
  return matchOf(
    {
      uri: formatPromptUri({ agent, session, ref }),
      agent,
      session,
      id,
      time: Date.parse(found.timestamp),
      text,
      model,
      foundIn: "remote",
      story: () => storyIn(found),
    },
    authority,
  );
}

export class RemoteHosts {
  private readonly answers = new Map<string, Resolution>();
  private readonly failed = new Set<string>();

  constructor(
    private readonly settings: Settings,
    private readonly warn: (message: string) => void,
  ) {}

  async resolve(local: Resolution): Promise<Resolution> {
    const parsed = parsePromptUri(local.uri, { lenient: true });
    if (!parsed.ok || !parsed.uri.authority) return local;
    const { host, port = DEFAULT_PORT } = parsed.uri.authority;
    const section = [`promptLog.${host}:${port}`, `promptLog.${host}`].find((name) =>
      this.settings.text(`${name}.url`),
    );
    if (!section || this.failed.has(section)) return local;
    try {
      const answer =
        this.answers.get(local.uri) ?? (await this.ask(section, parsed.uri, parsed.uri.authority, local));
      this.answers.set(local.uri, answer);
      return answer;
    } catch (error) {
      const { message, cause } = error as Error;
      this.failed.add(section);
      this.warn(`warning: ${host} could not be asked: ${cause instanceof Error ? cause.message : message}`);
      return local;
    }
  }

  private async ask(
    section: string,
    uri: PromptUri,
    authority: Authority,
    local: Resolution,
  ): Promise<Resolution> {
    const { settings } = this;
    const url = new URL(settings.text(`${section}.url`) ?? "");
    if (url.protocol !== "https:" && !isLoopback(url) && !settings.flag(`${section}.tunnel`)) {
      throw new InputError(`${section}.url needs https, or ${section}.tunnel=true`);
    }
    const ca = settings.path(`${section}.ca`);
    const client = (await import("./https-client.ts")).clientTrusting(ca ? readFileSync(ca) : undefined);
    const endpoint = {
      url: url.href,
      token: settings.text(`${section}.token`),
      signal: AbortSignal.timeout(TIMEOUT_MS),
      fetch: client.fetch,
    };
    const reply = await withMcpSession(endpoint, (call) =>
      call("resolve_prompt", { uri: formatPromptUri(uri) }),
    ).finally(client.close);

    const { reason, candidates } = Refusal.safeParse(tryJson(reply.text)).data ?? {};
    if (candidates)
      return {
        uri: local.uri,
        status: "ambiguous",
        candidates: candidates.map((found) => matchIn(found, authority)),
      };
    if (reply.isError) return reason ? { uri: local.uri, status: "unresolvable", reason } : local;
    const found = Found.safeParse(tryJson(reply.text)).data;
    if (!found) throw new InputError("its answer is not a prompt");
    return { uri: local.uri, status: "resolved", ...matchIn(found, authority) };
  }
}
