// Finds the logs that may have changed. With watching, that costs nothing for those that have not.
import { type Dirent, type FSWatcher, readdirSync, type Stats, statfsSync, watch } from "node:fs";
import { join, sep } from "node:path";
import type { AgentReader, Location } from "@git-prompt-log/agents";
import { tryStat } from "@git-prompt-log/input";
import picomatch from "picomatch";

type Pattern = readonly ((name: string) => boolean)[];

interface Folder {
  readonly path: string;
  readonly reader: AgentReader;
  /** What is left of each pattern below this folder. */
  readonly patterns: readonly Pattern[];
  readonly watchable: boolean;
  readonly entries: Map<string, Folder | "log">;
  watcher?: FSWatcher;
}

interface Root {
  readonly location: Location;
  readonly reader: AgentReader;
  folder?: Folder;
  identity?: string;
}

export type Found = Map<string, AgentReader>;

/** NFS, 9P, CIFS, SMB and FUSE do not report what another machine writes. */
const NETWORK_FILE_SYSTEMS = new Set([0x6969, 0x01021997, 0xff534d42, 0xfe534d42, 0x65735546]);
/** The kernel drops events past 16,384 unread, and Node does not pass that on. */
const EVENTS_BEFORE_RESCAN = 16_000;

function tryList(path: string): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch {
    return [];
  }
}

function compile(pattern: string): Pattern {
  return pattern.split("/").map((glob) => (glob === "*" ? () => true : picomatch(glob)));
}

export class LogFinder {
  private readonly roots = new Map<string, Root>();
  private readonly unwatched = new Set<Folder>();
  private dirty = new Map<Folder, Set<string>>();
  private events = 0;

  /** Only Linux queues an event before the write returns, which is what makes it safe to rely on them. */
  constructor(private readonly onChange: (() => void) | undefined) {}

  add(reader: AgentReader, location: Location): void {
    const key = JSON.stringify([reader.name, location]);
    if (!this.roots.has(key)) this.roots.set(key, { reader, location });
  }

  /** Logs that appeared, changed or went since the last call, and perhaps others. */
  changes(): Found {
    const found: Found = new Map();
    const [dirty, unwatched] = [this.dirty, [...this.unwatched]];
    const overflowed = this.events > EVENTS_BEFORE_RESCAN;
    this.dirty = new Map();
    this.events = 0;
    for (const root of this.roots.values()) this.checkRoot(root, overflowed, found);
    for (const folder of unwatched) if (this.unwatched.has(folder)) this.list(folder, found);
    for (const [folder, names] of dirty) {
      for (const name of folder.watcher ? names : []) {
        this.dropEntry(folder, name, found);
        this.addEntry(folder, name, tryStat(join(folder.path, name)), found);
      }
    }
    return found;
  }

  close(): void {
    for (const { folder } of this.roots.values()) if (folder) this.drop(folder, new Map());
    this.roots.clear();
  }

  private checkRoot(root: Root, rescan: boolean, found: Found): void {
    const { root: path, patterns } = root.location;
    const stats = tryStat(path);
    const identity = stats && `${stats.ino}:${stats.birthtimeMs}`;
    if (identity === root.identity && !rescan) return;
    if (root.folder) this.drop(root.folder, found);
    root.identity = identity;
    const local =
      stats &&
      this.onChange &&
      process.platform === "linux" &&
      !NETWORK_FILE_SYSTEMS.has(statfsSync(path).type);
    root.folder =
      stats &&
      this.open({ path, reader: root.reader, patterns: patterns.map(compile), watchable: !!local }, found);
  }

  private open(place: Omit<Folder, "entries">, found: Found): Folder {
    const folder: Folder = { ...place, entries: new Map() };
    if (folder.watchable) this.watch(folder);
    if (!folder.watcher) this.unwatched.add(folder);
    this.list(folder, found);
    return folder;
  }

  private watch(folder: Folder): void {
    try {
      folder.watcher = watch(folder.path, { persistent: false }, (_, name) => {
        this.events++;
        this.onChange?.();
        // SQLite writes to the journal beside a database.
        this.dirty.set(
          folder,
          (this.dirty.get(folder) ?? new Set<string>()).add((name ?? "").replace(/-wal$/, "")),
        );
      }).on("error", () => this.unwatched.add(folder));
    } catch {
      // The system has run out of watches; this folder is listed each time instead.
    }
  }

  private list(folder: Folder, found: Found): void {
    const gone = new Set(folder.entries.keys());
    for (const entry of tryList(folder.path)) {
      gone.delete(entry.name);
      if (typeof folder.entries.get(entry.name) === "object") continue;
      if (entry.isSymbolicLink()) this.unwatched.add(folder);
      this.addEntry(
        folder,
        entry.name,
        entry.isSymbolicLink() ? tryStat(join(folder.path, entry.name)) : entry,
        found,
      );
    }
    for (const name of gone) this.dropEntry(folder, name, found);
  }

  private addEntry(folder: Folder, name: string, kind: Dirent | Stats | undefined, found: Found): void {
    const path = folder.path + sep + name;
    const rests = folder.patterns.filter(([matches]) => matches?.(name)).map((pattern) => pattern.slice(1));
    const patterns = rests.filter((rest) => rest.length > 0);
    if (kind?.isFile() && patterns.length < rests.length) {
      folder.entries.set(name, "log");
      found.set(path, folder.reader);
    } else if (kind?.isDirectory() && patterns.length > 0) {
      folder.entries.set(
        name,
        this.open({ path, patterns, reader: folder.reader, watchable: folder.watchable }, found),
      );
    }
  }

  private dropEntry(folder: Folder, name: string, found: Found): void {
    const entry = folder.entries.get(name);
    folder.entries.delete(name);
    if (entry === "log") found.set(folder.path + sep + name, folder.reader);
    else if (entry) this.drop(entry, found);
  }

  private drop(folder: Folder, found: Found): void {
    folder.watcher?.close();
    folder.watcher = undefined;
    this.unwatched.delete(folder);
    for (const name of [...folder.entries.keys()]) this.dropEntry(folder, name, found);
  }
}
