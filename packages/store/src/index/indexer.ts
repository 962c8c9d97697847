// Brings the index up to date in short slices, newest log first. A slice is stored only if the cursor
// from which it started is still the stored one, so any number of processes can share the work.

import { type AgentReader, type Environment, READERS } from "@git-prompt-log/agents";
import type { Database } from "@git-prompt-log/input";
import type { IsForgotten } from "../forgotten.ts";
import { LogFinder } from "./finder.ts";
import { noteDeletion } from "./scrub.ts";
import { readSlice, type Slice } from "./slice.ts";
import { type FileStamp, isDatabase, stampOf } from "./stamp.ts";
import { clearLog, LogWriter } from "./writer.ts";

interface Job {
  readonly path: string;
  readonly reader: AgentReader;
  /** Undefined if the log is gone. */
  readonly file: FileStamp | undefined;
  /** Its end has been read ahead, so the rest can wait for the other logs. */
  skimmed?: boolean;
}

interface LogRow {
  id: number;
  stamp: string | null;
  cursor: string | null;
}

interface Reading {
  readonly job: Job;
  /** As they were before the log was read. */
  readonly row: LogRow | undefined;
  readonly file: FileStamp | undefined;
  /** Absent if the log is unchanged, or gone. */
  readonly slice: Slice | undefined;
}

/** What was read ahead is kept apart, and dropped when the log has been read in full. */
const skimOf = (log: number): number => -log;

const SLICE_MS = 40;
const MAX_ENVIRONMENTS = 32;

export class Indexer {
  private readonly finder: LogFinder;
  /** The newest is last. */
  private queue: Job[] = [];
  private readonly unsettled = new Map<string, AgentReader>();
  private scanned = false;

  constructor(
    private readonly database: Database,
    private readonly environment: Environment,
    private readonly forgotten: () => IsForgotten,
    onChange: (() => void) | undefined,
  ) {
    this.finder = new LogFinder(onChange);
    this.addLocations(environment.variables);
    const remembered = database.all<{ variables: string }>("SELECT variables FROM environments");
    for (const { variables } of remembered) this.addLocations(JSON.parse(variables));
  }

  /** Also reads the logs that these variables point to, from now on. */
  remember(variables: Environment["variables"]): void {
    const json = JSON.stringify(variables);
    if (json === "{}" || this.database.get("SELECT 1 FROM environments WHERE variables = ?", json)) return;
    const row = this.database.run("INSERT OR IGNORE INTO environments VALUES (?)", json);
    this.database.run("DELETE FROM environments WHERE rowid <= ?", row - MAX_ENVIRONMENTS);
    this.addLocations(variables);
  }

  get backlog(): { logs: number; bytes: number; newest: number } {
    const bytes = this.queue.reduce((sum, job) => sum + (job.file?.size ?? 0), 0);
    return { logs: this.queue.length, bytes, newest: this.queue.at(-1)?.file?.modified ?? 0 };
  }

  /** Queues the logs that have changed. */
  scan(): void {
    const found = new Map([...this.finder.changes(), ...this.unsettled]);
    if (!this.scanned) {
      for (const { path, reader } of this.database.all<{ path: string; reader: string }>(
        "SELECT path, reader FROM logs",
      )) {
        const known = READERS.find(({ name }) => name === reader);
        if (known && !found.has(path)) found.set(path, known);
      }
    }
    this.scanned = true;
    if (found.size === 0) return;
    const changed = Array.from(found, ([path, reader]) => ({ path, reader, file: stampOf(path) })).filter(
      ({ path, file }) => this.rowOf(path)?.stamp !== file?.stamp,
    );
    const age = (job: Job): number => (job.skimmed ? 0 : (job.file?.modified ?? Number.MAX_SAFE_INTEGER));
    this.queue = [...this.queue.filter((job) => !found.has(job.path)), ...changed].sort(
      (a, b) => age(a) - age(b),
    );
  }

  /** Starts this far through the queue and works back, so that a helper meets the process that it helps only once. */
  skipAhead(fraction: number): void {
    this.queue = this.queue.slice(Math.floor(this.queue.length * (1 - fraction))).reverse();
  }

  /** Reads for a moment. Returns whether there is more. */
  step(): boolean {
    const deadline = performance.now() + SLICE_MS;
    const readings: Reading[] = [];
    for (let at = this.queue.length - 1; at >= 0 && performance.now() < deadline; at--) {
      readings.push(this.read(this.queue[at] as Job, deadline));
    }
    const unfinished = this.store(readings);
    this.queue.splice(this.queue.length - readings.length, readings.length, ...unfinished.reverse());
    return this.queue.length > 0;
  }

  /** For a commit that is waiting: reads the end of the log in hand, if it would take long to get there. */
  skim(): void {
    const { database } = this;
    const job = this.queue.at(-1);
    const row = job && !job.skimmed ? this.rowOf(job.path) : undefined;
    const events = (row?.cursor && job?.reader.skim?.(job.path, JSON.parse(row.cursor))) || [];
    if (!job || !row || events.length === 0) return;
    job.skimmed = true;
    this.queue.unshift(...this.queue.splice(-1));
    database.transaction(() => {
      if (this.rowOf(job.path)?.stamp !== null) return;
      clearLog(database, skimOf(row.id));
      new LogWriter(database, skimOf(row.id), job.reader.agent, this.forgotten()).writeAll(events);
    });
  }

  /** Reads only the logs that can hold a session: most have its id in their name. */
  readSession(agent: string, session: string): void {
    if (!this.scanned) this.scan();
    const hint = session.slice(0, 8);
    const holds = ({ path, reader, file }: Job): boolean =>
      reader.agent === agent &&
      (path.includes(hint) || !file || (isDatabase(path) && !path.endsWith("store.db")));
    for (const job of this.queue.filter(holds)) {
      while (this.store([this.read(job, performance.now() + SLICE_MS)]).length > 0);
      this.queue = this.queue.filter((other) => other !== job);
    }
  }

  close(): void {
    this.finder.close();
  }

  private addLocations(variables: Environment["variables"]): void {
    const environment = { home: this.environment.home, variables };
    for (const reader of READERS)
      for (const location of reader.locate(environment)) this.finder.add(reader, location);
  }

  private rowOf(path: string): LogRow | undefined {
    return this.database.get<LogRow>("SELECT id, stamp, cursor FROM logs WHERE path = ?", path);
  }

  private read(job: Job, deadline: number): Reading {
    const row = this.rowOf(job.path);
    const file = stampOf(job.path);
    const changed = file && row?.stamp !== file.stamp;
    return {
      job,
      row,
      file,
      slice: changed ? readSlice(job.reader, job.path, row?.cursor, deadline) : undefined,
    };
  }

  /** Returns the jobs that need more reading: also those whose log another process has read meanwhile. */
  private store(readings: readonly Reading[]): Job[] {
    const news = readings.filter(({ slice, file, row }) => slice ?? (!file && row));
    for (const { job, file } of readings) if (!file) this.unsettled.delete(job.path);
    if (news.length === 0) return [];
    return this.database.transaction(() => {
      const isForgotten = this.forgotten();
      const finished = (reading: Reading): boolean => {
        const { stamp, cursor } = this.rowOf(reading.job.path) ?? {};
        return (
          stamp === reading.row?.stamp && cursor === reading.row?.cursor && this.write(reading, isForgotten)
        );
      };
      return news.filter((reading) => !finished(reading)).map(({ job }) => job);
    });
  }

  /** Returns whether the log was read to its end. */
  private write({ job: { path, reader }, row, file, slice }: Reading, isForgotten: IsForgotten): boolean {
    const { database } = this;
    if (row?.stamp === null && !slice?.more) clearLog(database, skimOf(row.id));
    if (!file || !slice) {
      if (row && clearLog(database, row.id).length > 0) noteDeletion(database);
      database.run("DELETE FROM logs WHERE path = ?", path);
      return true;
    }
    const log =
      row?.id ??
      database.run("INSERT INTO logs (path, reader, born) VALUES (?, ?, ?)", path, reader.name, file.born);
    new LogWriter(database, log, reader.agent, isForgotten).writeAll(slice.events);
    const { cursor = row?.cursor, more, unsettled, problem } = slice;
    if (unsettled) this.unsettled.set(path, reader);
    else this.unsettled.delete(path);
    const values = [more || unsettled ? undefined : file.stamp, file.modified, cursor, problem, log];
    database.run("UPDATE logs SET stamp = ?, modified = ?, cursor = ?, problem = ? WHERE id = ?", ...values);
    return !more;
  }
}
