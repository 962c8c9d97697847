import type { OwnedLines, Prompt } from "@git-prompt-log/agents";
import { type Git, readObjects } from "@git-prompt-log/git";
import { MAX_FILE_BYTES } from "@git-prompt-log/input";
import { type OpenedRecord, type SharedRecord, SharedRecords, storyIn } from "@git-prompt-log/records";
import type { PromptUri } from "@git-prompt-log/uri";
import { parsePromptUri } from "@git-prompt-log/uri";

/** Past this many reads, one read of everything is quicker than more of them. */
const SEPARATE_READS = 4;

/** The records in one commit's tree. */
export class RecordTree {
  readonly records: SharedRecords;
  private readonly blobs = new Map<string, string>();
  private reads = 0;

  constructor(
    private readonly git: Git,
    commit: string | undefined,
  ) {
    const entries = commit
      ? git.bytesNow(["ls-tree", "-r", "-l", "-z", "--full-tree", commit]).toString().split("\0")
      : [];
    const oversized: string[] = [];
    for (const entry of entries) {
      const [, id, size, path] = /^100644 blob (\w+) +(\d+)\t(.*)$/s.exec(entry) ?? [];
      if (id && path && Number(size) <= MAX_FILE_BYTES) this.blobs.set(path, id);
      else if (path) oversized.push(`${path} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
    }
    this.records = new SharedRecords(this.blobs.keys());
    this.records.rejected.push(...oversized);
  }

  find(uri: PromptUri): readonly OpenedRecord[] {
    this.read(this.records.unread(this.reads < SEPARATE_READS ? uri : undefined));
    return this.records.find(uri);
  }

  /** `uri` is canonical. */
  recordOf(uri: string): SharedRecord | undefined {
    const parsed = parsePromptUri(uri);
    return parsed.ok ? this.find(parsed.uri).find(({ record }) => record.uri === uri)?.record : undefined;
  }

  inSession(agent: string, session: string): readonly OpenedRecord[] {
    this.read(this.records.unread({ agent, session, ref: { kind: "id", id: "" } }));
    return this.records.inSession(agent, session);
  }

  all(): OpenedRecord[] {
    this.read(this.records.unread());
    return this.records.opened;
  }

  private read(paths: readonly string[]): void {
    if (paths.length === 0) return;
    this.reads++;
    const contents = readObjects(
      this.git,
      paths.map((path) => this.blobs.get(path) ?? ""),
    );
    paths.forEach((path, at) => void this.records.add(path, contents[at] ?? new Uint8Array()));
  }
}

/** The records of every remote that has been fetched. Nothing is read until a URI fails to resolve locally. */
export class SharedPrompts {
  private opened?: RecordTree[];
  private readonly records = new Map<string, SharedRecord>();

  constructor(private readonly git: Git) {}

  find(uri: PromptUri): Prompt[] {
    const found = this.trees.map((tree) => tree.find(uri)).find((records) => records.length > 0);
    return found?.map((opened) => this.promptOf(opened)) ?? [];
  }

  all(): Prompt[] {
    return this.trees.flatMap((tree) => tree.all()).map((opened) => this.promptOf(opened));
  }

  inSession(agent: string, session: string): Prompt[] {
    return this.trees
      .flatMap((tree) => tree.inSession(agent, session))
      .map((opened) => this.promptOf(opened));
  }

  linesOf({ uri }: Prompt): readonly OwnedLines[] {
    return this.records.get(uri)?.lines ?? [];
  }

  isPartial({ uri }: Prompt): boolean {
    return this.records.get(uri)?.partial ?? false;
  }

  /** On any remote, by anyone. */
  isRetracted(uri: string): boolean {
    return this.trees.some((tree) => tree.recordOf(uri)?.retracted);
  }

  private get trees(): RecordTree[] {
    this.opened ??= String(
      this.git.bytesNow(["for-each-ref", "--sort=-refname", "--format=%(objectname)", "refs/prompts/"]),
    )
      .split("\n")
      .filter(Boolean)
      .map((commit) => new RecordTree(this.git, commit));
    return this.opened;
  }

  private promptOf({ record, uri: { agent, session, ref } }: OpenedRecord): Prompt {
    const { uri, timestamp, text, model } = record;
    this.records.set(uri, record);
    return {
      uri,
      agent,
      session,
      id: ref.kind === "id" ? ref.id : undefined,
      time: Date.parse(timestamp),
      text,
      model,
      foundIn: "shared",
      // The release that retracted a prompt may not have known of stories.
      story: () =>
        storyIn({
          ...record,
          story: record.story?.filter((part) => !part.uri || !this.isRetracted(part.uri)),
        }),
    };
  }
}
