import type { AuditedCommit } from "@git-prompt-log/audit";
import { type OpenedRecord, SHARED_REF, SharedRecords } from "@git-prompt-log/records";
import { promptUrlsIn } from "@git-prompt-log/trailers";
import { type PromptUri, parsePromptUri } from "@git-prompt-log/uri";
import type { GitRemote } from "./git-remote.ts";

export type FindRecords = (uri: PromptUri) => readonly OpenedRecord[];

export function citedUris(commits: readonly AuditedCommit[]): PromptUri[] {
  return [...new Set(commits.flatMap(({ message }) => promptUrlsIn(message)))].flatMap((text) => {
    const parsed = parsePromptUri(text, { lenient: true });
    return parsed.ok ? [parsed.uri] : [];
  });
}

/** Those of a remote's records that could resolve these URIs. */
export async function fetchRecords(remote: GitRemote, uris: readonly PromptUri[]): Promise<SharedRecords> {
  const tip = await remote.tipOf(SHARED_REF);
  const blobs = new Map<string, string>();
  // A tree can list one subtree many times over, so each is entered once.
  const entered = new Set<string>();
  const walk = async (tree: string, prefix: string, depth: number): Promise<void> => {
    if (entered.has(tree)) return;
    entered.add(tree);
    for (const { type, path, oid } of await remote.entries(tree)) {
      if (depth === 0 && type === "blob") blobs.set(prefix + path, oid);
      else if (depth > 0 && type === "tree") await walk(oid, `${prefix}${path}/`, depth - 1);
    }
  };
  if (tip) {
    await remote.fetch(tip);
    await walk(tip, "", 2);
  }
  const records = new SharedRecords(blobs.keys());
  for (const path of uris.flatMap((uri) => records.unread(uri)))
    records.add(path, await remote.read(blobs.get(path) ?? ""));
  return records;
}
