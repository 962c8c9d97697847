// How the settings want trailers written, for the hook and for `fix`.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { tryRead } from "@git-prompt-log/input";
import { AGENT_URI, PROMPT_URL, type Trailer } from "@git-prompt-log/trailers";
import { agentIdentity, formatPromptUri, type PromptUri, parseAgentUri } from "@git-prompt-log/uri";
import type { Settings } from "./settings.ts";

export function foldsTrailers(settings: Settings, workTree: string): boolean {
  const configured = (): boolean =>
    readdirSync(workTree).some((name) => /^(?:\.commitlintrc|commitlint\.config)\b/.test(name)) ||
    /"@?commitlint["/]/.test(tryRead(join(workTree, "package.json")) ?? "");
  return settings.fold ?? configured();
}

export function trailersFor(
  cited: readonly { uri: PromptUri; alias?: string }[],
  settings: Settings,
): Trailer[] {
  const { authority, useAliases } = settings;
  const urls = cited.map(({ uri, alias }) =>
    formatPromptUri({ ...uri, authority, session: (useAliases && alias) || uri.session }),
  );
  const identities = [...new Set(cited.map(({ uri }) => uri.agent))].flatMap((agent) => {
    const parsed = parseAgentUri(settings.identityOf(agent) ?? "", { lenient: true });
    return parsed.ok ? [agentIdentity(parsed.uri)] : [];
  });
  return [
    ...urls.map((value) => ({ key: PROMPT_URL, value })),
    ...identities.map((value) => ({ key: AGENT_URI, value })),
  ];
}
