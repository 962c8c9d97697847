import { DatabaseSync } from "@photostructure/sqlite";

type Connection = InstanceType<typeof DatabaseSync>;
type Prepared = { statement: ReturnType<Connection["prepare"]>; columns: string[] };
export type SqlValue = string | number | Uint8Array | null | undefined;

const BUSY_TIMEOUT_MS = 10_000;
const bound = (values: readonly SqlValue[]): unknown[] => values.map((value) => value ?? null);

/** Quicker here than in the native library. */
function rowOf<Row>(columns: readonly string[], values: readonly unknown[]): Row {
  const row: Record<string, unknown> = {};
  for (let at = 0; at < columns.length; at++) row[columns[at] as string] = values[at];
  return row as Row;
}

/** A connection that keeps its prepared statements. */
export class Database {
  private readonly statements = new Map<string, Prepared>();

  constructor(private readonly connection: Connection) {}

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    const { statement, columns } = this.prepared(sql);
    return (statement.all(...bound(values)) as unknown[][]).map((row) => rowOf<Row>(columns, row));
  }

  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  *each<Row>(sql: string, ...values: SqlValue[]): Generator<Row> {
    // A statement of its own, since the caller may run others before it has finished.
    const { statement, columns } = this.prepare(sql);
    for (const row of statement.iterate(...bound(values))) yield rowOf<Row>(columns, row);
  }

  /** Returns the id of the row that was inserted, if one was. */
  run(sql: string, ...values: SqlValue[]): number {
    return Number(this.prepared(sql).statement.run(...bound(values)).lastInsertRowid);
  }

  exec(sql: string): void {
    this.connection.exec(sql);
  }

  /** For reading: its statements agree with each other, and take one lock between them. */
  snapshot<Result>(work: () => Result): Result {
    return this.connection.isTransaction ? work() : this.transaction(work, "DEFERRED");
  }

  transaction<Result>(work: () => Result, kind: "IMMEDIATE" | "DEFERRED" = "IMMEDIATE"): Result {
    this.exec(`BEGIN ${kind}`);
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      if (this.connection.isTransaction) this.exec("ROLLBACK");
    }
  }

  get isWriting(): boolean {
    return this.connection.isTransaction;
  }

  /** Leaves nothing that was deleted in the file or its journal. False if a reader kept the journal from being emptied. */
  scrub(): boolean {
    this.exec("VACUUM");
    return this.get<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")?.busy === 0;
  }

  get version(): number {
    return this.get<{ user_version: number }>("PRAGMA user_version")?.user_version ?? 0;
  }

  close(): void {
    if (this.connection.isOpen) this.connection.close();
  }

  private prepared(sql: string): Prepared {
    const prepared = this.statements.get(sql) ?? this.prepare(sql);
    this.statements.set(sql, prepared);
    return prepared;
  }

  private prepare(sql: string): Prepared {
    const statement = this.connection.prepare(sql);
    statement.setReturnArrays(true);
    return { statement, columns: statement.columns().map(({ name }) => name) };
  }
}

export function openDatabase(path: string, { readOnly = false, timeout = BUSY_TIMEOUT_MS } = {}): Database {
  return new Database(new DatabaseSync(path, { readOnly, timeout }));
}

export const isDamage = (error: unknown): boolean =>
  error instanceof Error && /malformed|not a database|no such table/.test(error.message);

export const isBusy = (error: unknown): boolean => error instanceof Error && /is locked/.test(error.message);

/**
 * For a database that can be rebuilt, so nothing waits for the disk.
 * Changing the journal mode ignores the busy timeout, so processes that start together must retry.
 */
export function useWriteAheadLog(database: Database): void {
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; ) {
    try {
      database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA wal_autocheckpoint = 8000");
      return;
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}
