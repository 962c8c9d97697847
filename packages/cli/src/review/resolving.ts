import type { Citation, Evidence } from "@git-prompt-log/provenance";
import { type Resolution, resolutionJson, resolvedTo } from "@git-prompt-log/sessions";
import type { Context } from "../context.ts";
import type { RemoteHosts } from "./remote-hosts.ts";

/** A trailer's resolution, or a prompt that evidence points to. */
export type Cited = Resolution & {
  readonly evidence?: Evidence;
  readonly inferred?: true;
  readonly lines?: Citation["files"];
};

export const inferredFrom = ({ prompt, evidence, files }: Citation): Cited => ({
  ...resolvedTo(prompt),
  evidence,
  inferred: true,
  lines: files,
});

export function citedJson(cited: Cited): Record<string, unknown> {
  return cited.evidence
    ? { ...resolutionJson(cited), inferred: cited.inferred, evidence: cited.evidence }
    : resolutionJson(cited);
}

export const mayBeRemote = ({ status, uri }: Resolution): boolean =>
  status === "unresolvable" && /^prompt:\/\//i.test(uri);

const hostsOf = new WeakMap<Context, RemoteHosts>();

export async function withRemoteHosts(context: Context, resolution: Resolution): Promise<Resolution> {
  if (!mayBeRemote(resolution)) return resolution;
  const hosts = hostsOf.get(context) ?? new (await import("./remote-hosts.ts")).RemoteHosts(context.settings);
  hostsOf.set(context, hosts);
  return hosts.resolve(resolution);
}
