import { tryStat } from "@git-prompt-log/input";

export interface FileStamp {
  /** Changes whenever the log does. */
  readonly stamp: string;
  readonly modified: number;
  readonly born: number;
  readonly size: number;
}

export const isDatabase = (path: string): boolean => !/\.(?:jsonl?|zst)$/.test(path);

export function stampOf(path: string): FileStamp | undefined {
  const stats = tryStat(path);
  if (!stats?.isFile()) return undefined;
  const journal = isDatabase(path) ? tryStat(`${path}-wal`) : undefined;
  const recent = journal?.size ? journal : undefined;
  return {
    stamp: `${stats.ino}:${stats.size}:${stats.ctimeMs}:${recent?.size}:${recent?.mtimeMs}`,
    modified: Math.max(stats.mtimeMs, recent?.mtimeMs ?? 0),
    born: stats.birthtimeMs,
    size: stats.size,
  };
}
