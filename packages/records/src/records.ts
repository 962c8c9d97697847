// Shared records: one JSON file for each prompt, in the tree of one ref (docs/formats.md).

import { createHash } from "node:crypto";
import { type AgentName, agentNamed, partOfJson, STORY_KINDS, type Story } from "@git-prompt-log/agents";
import { InputError, parseJsonFile } from "@git-prompt-log/input";
import {
  formatPromptUri,
  isSessionId,
  type PromptUri,
  parsePromptUri,
  promptIdentity,
} from "@git-prompt-log/uri";
import * as z from "zod/mini";

export const SHARED_REF = "refs/prompts/shared";

const amount = z.int().check(z.gte(0));
const Part = z.object({
  kind: z.enum(STORY_KINDS),
  text: z.string(),
  timestamp: z.iso.datetime(),
  uri: z.optional(z.string()),
});

/** A story in a shape that a later release may bring costs only itself. */
export const STORY_FIELDS = {
  story: z.catch(z.optional(z.array(Part)), undefined),
  tokens: z.catch(z.optional(z.object({ input: amount, output: amount, cached: amount })), undefined),
};

const RecordFile = z.object({
  version: z.literal(1, "expected 1; a later version needs a newer git-prompt-log"),
  uri: z.string(),
  cited_as: z.array(z.string()),
  timestamp: z.iso.datetime(),
  text: z.optional(z.string()),
  retracted: z.optional(z.literal(true)),
  partial: z.optional(z.literal(true)),
  model: z.optional(z.string()),
  ...STORY_FIELDS,
  lines: z.array(z.object({ path: z.string(), prints: z.array(z.int32()) })),
});
export type SharedRecord = z.output<typeof RecordFile>;

export const storyIn = ({ story = [], tokens }: Pick<SharedRecord, "story" | "tokens">): Story => ({
  parts: story.map(partOfJson),
  tokens,
});

export interface OpenedRecord {
  readonly record: SharedRecord;
  readonly uri: PromptUri & { readonly agent: AgentName };
}

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);
const folderOf = (agent: string, session: string): string => `${agent}/${digest(session)}`;

/** Hashed, so that no URI can choose a path. */
export function recordPath(uri: PromptUri): string {
  return `${folderOf(uri.agent, uri.session)}/${digest(formatPromptUri(uri))}.json`;
}

export const formatRecord = (record: SharedRecord): string => `${JSON.stringify(record)}\n`;

function openRecord(path: string, bytes: Uint8Array): OpenedRecord {
  const record = parseJsonFile(path, bytes, RecordFile);
  const parsed = parsePromptUri(record.uri);
  const agent = parsed.ok ? agentNamed(parsed.uri.agent) : undefined;
  if (!parsed.ok || !agent) throw new InputError(`${path}: its uri names no prompt of a known agent`);
  const uri = { agent, session: parsed.uri.session, ref: parsed.uri.ref };
  if (formatPromptUri(uri) !== record.uri || recordPath(uri) !== path)
    throw new InputError(`${path}: its uri belongs at another path`);
  return { record, uri };
}

/** Two people's records of one prompt. The first keeps its text, or its lack of one if that was retracted. */
export function mergeRecords(first: SharedRecord, second: SharedRecord): SharedRecord {
  const lines = new Map([...first.lines, ...second.lines].map((file) => [JSON.stringify(file), file]));
  return {
    ...first,
    text: first.retracted ? undefined : (first.text ?? second.text),
    partial: second.partial,
    model: first.model ?? second.model,
    story: first.retracted ? undefined : (second.story ?? first.story),
    tokens: second.tokens ?? first.tokens,
    cited_as: [...new Set([...first.cited_as, ...second.cited_as])].sort(),
    lines: [...lines.values()],
  };
}

const keyOf = (uri: PromptUri): string =>
  promptIdentity({ ...uri, agent: agentNamed(uri.agent) ?? uri.agent });

/** Records are untrusted, and there may be many: the caller reads only the files that `unread` asks for. */
export class SharedRecords {
  /** Why each bad record was left out. */
  readonly rejected: string[] = [];
  private readonly waiting = new Map<string, string[]>();
  private readonly byUri = new Map<string, OpenedRecord>();
  private readonly byCitation = new Map<string, OpenedRecord[]>();

  constructor(paths: Iterable<string>) {
    for (const path of paths) {
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (path.endsWith(".json") && !this.waiting.get(folder)?.push(path)) this.waiting.set(folder, [path]);
    }
  }

  get opened(): OpenedRecord[] {
    return [...this.byUri.values()];
  }

  /** The files that could hold `uri`, or with none, all. Each is named once. */
  unread(uri?: PromptUri): string[] {
    const agent = (uri && agentNamed(uri.agent)) ?? "";
    // An alias could stand for any session of its agent.
    const folders =
      uri && isSessionId(uri.session)
        ? [folderOf(agent, uri.session)]
        : [...this.waiting.keys()].filter((folder) => folder.startsWith(agent));
    return folders.flatMap((folder) => {
      const paths = this.waiting.get(folder) ?? [];
      this.waiting.delete(folder);
      return paths;
    });
  }

  add(path: string, bytes: Uint8Array): void {
    try {
      const opened = openRecord(path, bytes);
      this.byUri.set(keyOf(opened.uri), opened);
      for (const key of citationsOf(opened))
        this.byCitation.set(key, [...(this.byCitation.get(key) ?? []), opened]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.rejected.push(error.message);
    }
  }

  /** Those that have been added. */
  inSession(agent: string, session: string): readonly OpenedRecord[] {
    return this.opened.filter(({ uri }) => uri.agent === agent && uri.session === session);
  }

  /** More than one if several records claim the URI. */
  find(uri: PromptUri): readonly OpenedRecord[] {
    const key = keyOf(uri);
    const own = this.byUri.get(key);
    return own ? [own] : (this.byCitation.get(key) ?? []);
  }
}

/** A record cannot claim a URI of another agent or session. */
function citationsOf({ record, uri }: OpenedRecord): Set<string> {
  const cited = record.cited_as.flatMap((text) => {
    const parsed = parsePromptUri(text, { lenient: true });
    return parsed.ok ? [parsed.uri] : [];
  });
  const own = cited.filter(
    ({ agent, session }) =>
      agentNamed(agent) === uri.agent && (session === uri.session || !isSessionId(session)),
  );
  return new Set(own.map(keyOf));
}
