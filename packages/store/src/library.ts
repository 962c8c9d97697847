import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  type AgentName,
  type Environment,
  type Prompt,
  READERS,
  type SessionEntry,
  type Story,
  type Work,
} from "@git-prompt-log/agents";
import { type Database, InputError, isDamage, tryStat } from "@git-prompt-log/input";
import { Aliases } from "./aliases.ts";
import { Forgotten } from "./forgotten.ts";
import { Edits } from "./index/edits.ts";
import { Indexer } from "./index/indexer.ts";
import {
  entriesOfSession,
  listPrompts,
  listSessions,
  logsOf,
  originsOf,
  type PromptFilter,
  placeOf,
  type SessionSummary,
  type View,
} from "./index/prompts.ts";
import { openIndex, removeIndex } from "./index/schema.ts";
import { scrub } from "./index/scrub.ts";
import { stampOf } from "./index/stamp.ts";
import { type ReaderStatus, statusOf } from "./index/status.ts";
import { Stories, sessionsWithText } from "./index/stories.ts";
import { type Forgettable, Pins } from "./pins.ts";
import { Resolver, type ResolverSources } from "./resolver.ts";
import { Store } from "./store.ts";

export interface LibraryOptions {
  readonly cacheFolder: string;
  readonly dataFolder: string;
  readonly environment: Environment;
  /** For a process that lives long: watches the logs, and is called when one changes. */
  readonly onChange?: () => void;
}

export type Backlog = Indexer["backlog"];

interface OpenIndex {
  readonly database: Database;
  readonly indexer: Indexer;
  readonly file: number | undefined;
  edits?: Edits;
  stories?: Stories;
}

/** Every prompt that this machine knows: the agents' logs through their index, and the pins. */
export class Library {
  readonly store: Store;
  readonly forgotten: Forgotten;
  readonly pins: Pins;
  readonly aliases: Aliases;
  private readonly indexPath: string;
  private opened?: OpenIndex;

  constructor(private readonly options: LibraryOptions) {
    this.indexPath = join(options.cacheFolder, "index.db");
    this.store = new Store(join(options.dataFolder, "store.db"));
    this.forgotten = new Forgotten(this.store);
    this.pins = new Pins(this.store, this.forgotten);
    this.aliases = new Aliases(this.store);
  }

  /** Reads what is new in the logs, newest first, for as long as `goOn` agrees. */
  async refresh(goOn: (backlog: Backlog) => boolean | Promise<boolean> = () => true): Promise<void> {
    // Lets the events of writes that have already happened arrive.
    if (this.options.onChange) await setImmediate().then(() => setImmediate());
    if (this.opened && this.opened.file !== tryStat(this.indexPath)?.ino) this.closeIndex();
    this.withIndex(({ indexer }) => indexer.scan());
    while (this.writing((indexer) => indexer.step()) && (await goOn(this.backlog))) await setImmediate();
  }

  /** Gets to the latest work of a very long log before the rest of it is read. */
  skim(): void {
    this.writing((indexer) => indexer.skim());
  }

  /** Reads the logs that a `refresh` in another process would come to last. */
  assist(fraction: number): void {
    this.withIndex(({ indexer }) => {
      indexer.scan();
      indexer.skipAhead(fraction);
      while (indexer.step());
    });
  }

  get home(): string {
    return this.options.environment.home;
  }

  get backlog(): Backlog {
    return this.withIndex(({ indexer }) => indexer.backlog);
  }

  rememberFolders(variables: Environment["variables"]): void {
    this.withIndex(({ indexer }) => indexer.remember(variables));
  }

  /** Needs no refresh: it reads the logs of just the sessions that it is asked about. */
  resolver(sources: Pick<ResolverSources, "machine" | "shared">): Resolver {
    return new Resolver({
      ...sources,
      logged: (agent, session) => this.session(agent, session),
      pinned: (agent, session) => this.pins.entriesOf(agent, session),
      sessionOfAlias: (agent, alias) => this.aliases.find(agent, alias)?.session,
    });
  }

  session(agent: AgentName, session: string): SessionEntry[] {
    return this.withIndex(({ database }) => {
      const logs = logsOf(database, session);
      const current = logs.length > 0 && logs.every(({ path, stamp }) => stampOf(path)?.stamp === stamp);
      if (!current) this.writing((indexer) => indexer.readSession(agent, session));
      return entriesOfSession(database, agent, session, this.view);
    });
  }

  prompts(filter: PromptFilter, limit = Infinity): Prompt[] {
    return this.withIndex(({ database }) => listPrompts(database, filter, limit, this.view));
  }

  /** The sessions whose stories may hold a text that passes. */
  sessionsSaying(test: (text: string) => boolean): Set<string> {
    return this.withIndex(({ database }) => sessionsWithText(database, test));
  }

  sessions(): SessionSummary[] {
    return this.withIndex(({ database }) => listSessions(database));
  }

  /** `ask` may run twice, if the index turns out to be damaged. */
  edits<Result>(ask: (edits: Edits) => Result): Result {
    return this.withIndex((index) => {
      index.edits ??= new Edits(index.database, this.view);
      return ask(index.edits);
    });
  }

  /** When the session's log was last saved, if it is of a kind that is saved late. */
  lastLateSave({ session }: Prompt): number | undefined {
    const logs = this.withIndex(({ database }) => logsOf(database, session));
    const late = logs.every((log) => READERS.some((reader) => reader.name === log.reader && reader.lags));
    return late ? Math.max(...logs.map((log) => log.modified)) : undefined;
  }

  /** Returns how many were not pinned before. */
  pin(cited: readonly Work[]): number {
    const logged = cited.filter(({ prompt }) => prompt.foundIn === "log");
    return this.pins.add(
      this.withIndex(({ database }) =>
        logged.map(({ prompt, lines }) => ({ prompt, lines, ...placeOf(database, prompt) })),
      ),
    );
  }

  forget(target: Forgettable, prompt?: Prompt): number {
    return this.withIndex(({ database }) => {
      const indexed = prompt ? placeOf(database, prompt).origins : originsOf(database, target);
      const origins = this.pins.forget(target, indexed);
      if (!this.scrub())
        throw new InputError(
          "it is forgotten, but another program has the index open; run `git prompt-log index` to erase its text",
        );
      return origins.length;
    });
  }

  /** Takes deleted and forgotten text out of the index's files. It can take a moment, so no commit waits for it. */
  scrub(): boolean {
    const { opened } = this;
    return !opened || this.writing(() => scrub(opened.database, this.forgotten.marks));
  }

  /** A prompt is pinned before its turn has ended, or by a release that kept no stories. No commit waits for this. */
  renewStories(): void {
    const database = this.opened?.database;
    if (!database?.get("SELECT 1 FROM changed_sessions")) return;
    const changed = this.writing(() =>
      database.all<{ session: string }>("DELETE FROM changed_sessions RETURNING session"),
    );
    const pinned = this.pins.sessionsAmong(changed.map(({ session }) => session));
    for (const { agent, session } of pinned)
      this.pins.renewStories(this.session(agent, session).flatMap((entry) => entry.prompt() ?? []));
  }

  /** The agent's command that continues the session, if its log is here. */
  resumeCommand(session: string): readonly string[] | undefined {
    return this.withIndex(({ database }) => logsOf(database, session))
      .map(({ reader, path }) => READERS.find(({ name }) => name === reader)?.resume?.(session, path))
      .find(Boolean);
  }

  status(): ReaderStatus[] {
    return this.withIndex(({ database }) => statusOf(database, this.options.environment));
  }

  close(): void {
    this.closeIndex();
    this.store.close();
  }

  private get view(): View {
    return { marks: this.forgotten.marks, storyOf: this.storyOf };
  }

  private readonly storyOf = (prompt: Prompt): Story =>
    this.withIndex((index) => {
      index.stories ??= new Stories(
        index.database,
        (agent, session) => this.session(agent, session),
        (edited) => this.edits((edits) => edits.filesEditedBy(edited)),
      );
      return index.stories.of(prompt);
    });

  private closeIndex(): void {
    this.opened?.indexer.close();
    this.opened?.database.close();
    this.opened = undefined;
  }

  private openIndex(): OpenIndex {
    const { environment, onChange } = this.options;
    const database = openIndex(this.indexPath);
    const indexer = new Indexer(database, environment, () => this.forgotten.read().isForgotten, onChange);
    this.opened = { database, indexer, file: tryStat(this.indexPath)?.ino };
    return this.opened;
  }

  private writing<Result>(work: (indexer: Indexer) => Result): Result {
    return this.withIndex((index) => {
      index.edits = undefined;
      index.stories = undefined;
      return work(index.indexer);
    });
  }

  private withIndex<Result>(work: (index: OpenIndex) => Result): Result {
    try {
      return work(this.opened ?? this.openIndex());
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.closeIndex();
      removeIndex(this.indexPath);
      const rebuilt = this.openIndex();
      rebuilt.indexer.scan();
      while (rebuilt.indexer.step());
      return work(rebuilt);
    }
  }
}
