// Step 1: which edits could concern a file, going by the paths that were edited.
import { basename, dirname, extname, sep } from "node:path";
import { type Edit, globOf, hunksOf, unpack } from "@git-prompt-log/agents";
import picomatch from "picomatch";
import type { FileName } from "./change.ts";
import { addTo, groupBy, memoized } from "./collections.ts";

/** Where edits were made: in this work tree, in another of this repository, in a folder that is gone, or under another name. */
export type Place = "own" | "sibling" | "gone" | "renamed";

export type FileEdit = Edit & {
  /** The name that the file had then, if it was in the repository. */
  readonly file?: string;
  /** It names a folder that holds the file. */
  readonly broad?: boolean;
  /** For a move or a copy within the repository, the file's name before. */
  readonly origin?: string;
};

/** The edits to one file in one place, oldest first. */
export interface EditGroup {
  readonly place: Place;
  /** The top of the work tree, as the log names it. */
  readonly top: string;
  readonly edits: readonly FileEdit[];
}

/** The questions that the logs and the disk must answer. */
export interface EditSource {
  readonly root: string;
  /** The edited files and folders whose last part is one of these names. */
  pathsNamed(names: readonly string[]): readonly string[];
  editsTo(path: string): readonly Edit[];
  /** Undefined for the top of another project. */
  placeOf(top: string): Place | undefined;
  /** Files that agents wrote in this work tree, and that are no longer there. */
  vanished(): readonly string[];
}

interface Found {
  readonly top: string;
  readonly edit: FileEdit;
  /** For a move or a copy, the whole path that the file came from. */
  readonly source?: string;
}

/** Every move of a folder gives each file in it a possible earlier name, and those multiply. */
const MOST_NAMES = 12;
const WORKS_ON_FOLDERS: ReadonlySet<Edit["action"]> = new Set(["delete", "move", "copy", "discard"]);

const native = (path: string): string => path.replaceAll("/", sep);
const below = (top: string, path: string): string | undefined =>
  top !== "" && path.startsWith(top + sep) ? path.slice(top.length + 1).replaceAll(sep, "/") : undefined;

/** A path, and then each folder above it. The last is "", the top. */
function withFolders(path: string): string[] {
  const parts = path.split("/");
  return [...parts.map((_, at) => parts.slice(0, parts.length - at).join("/")), ""];
}

/** Close enough for `.js` to become `.jsx`. */
const kindOf = (path: string): string => extname(path).slice(0, 3);

const isTransfer = (edit: Edit): edit is Edit & { action: "move" | "copy" } =>
  edit.action === "move" || edit.action === "copy";

/** Remembers what it has read, so one instance serves one command or request. */
export class Candidates {
  private readonly named = new Map<string, string[]>();
  private readonly editsTo = memoized((path: string) => this.source.editsTo(path));
  private readonly found = memoized((path: string) => [...this.lookUp(path)]);
  /** A glob can match the file, or a folder that holds it. */
  private readonly matcherOf = memoized((glob: string) => picomatch([glob, `${glob}/**`]));
  private vanished?: Map<string, string[]>;

  constructor(private readonly source: EditSource) {}

  /** Looks up many files in one query. */
  prepare(files: readonly Pick<FileName, "path" | "from">[]): void {
    const names = files.flatMap(({ path, from }) => `${path}/${from ?? ""}`.split("/"));
    const unknown = [...new Set([basename(this.source.root), ...names])].filter(
      (name) => !this.named.has(name),
    );
    if (unknown.length === 0) return;
    for (const name of unknown) this.named.set(name, []);
    for (const path of this.source.pathsNamed(unknown)) this.named.get(basename(path))?.push(path);
  }

  /** Whether some log names the file, which is known without reading its edits. */
  isNamed(path: string): boolean {
    return this.loggedAs(path).length > 0;
  }

  /** They include the edits made under the names from which an agent moved or copied the file. */
  of({ path, from }: Pick<FileName, "path" | "from">): EditGroup[] {
    const byTop = new Map<string, FileEdit[]>();
    const followed = new Set<string>();
    const restored: [savedAt: number, restoredAt: number][] = [];
    const lasts = ({ action, started }: FileEdit): boolean =>
      action !== "discard" || !restored.some(([from, to]) => started >= from && started <= to);
    const follow = (name: string, before: number, via: readonly string[]): void => {
      followed.add(name);
      for (const { top, edit, source } of this.found(name)) {
        if (edit.started > before || (isTransfer(edit) && via.includes(edit.from))) continue;
        const key = this.source.placeOf(top) === "own" ? this.source.root : top;
        const savedAt = this.backupTime(edit);
        if (source === undefined) addTo(byTop, key, edit);
        else if (savedAt !== undefined) restored.push([savedAt, edit.started]);
        else {
          addTo(byTop, key, edit);
          if (edit.origin === undefined) {
            for (const outside of this.editsTo(source))
              if (outside.started <= edit.started && outside.action !== "delete") addTo(byTop, key, outside);
          } else if (isTransfer(edit) && followed.size < MOST_NAMES && !followed.has(edit.origin))
            follow(edit.origin, edit.started, [...via, edit.from]);
        }
      }
    };
    follow(path, Infinity, []);
    if (from && !followed.has(from)) follow(from, Infinity, []);
    return Array.from(byTop, ([top, edits]) => ({
      place: this.source.placeOf(top) ?? "gone",
      top,
      edits: [...new Set(edits)].filter(lasts).sort((a, b) => a.started - b.started),
    })).filter(({ edits }) => edits.some(({ action }) => action !== "discard"));
  }

  /** A person may have renamed an agent's file before its first commit. */
  mayBeRenamed(path: string): boolean {
    return this.vanishedOfKind(kindOf(path)).length > 0;
  }

  /** The edits to the vanished file that has most lines in common with this new one. */
  renamedTo(path: string, hashes: readonly number[]): EditGroup[] {
    const byLine = this.vanishedByLine(kindOf(path));
    const shared = new Map<string, number>();
    for (const hash of new Set(hashes))
      for (const old of byLine.get(hash) ?? []) shared.set(old, (shared.get(old) ?? 0) + 1);
    const [best] = [...shared].sort(([, a], [, b]) => b - a)[0] ?? [];
    if (!best) return [];
    const { root } = this.source;
    return [
      {
        place: "renamed",
        top: root,
        edits: this.editsTo(best).map((edit) => ({ ...edit, file: below(root, best) })),
      },
    ];
  }

  private vanishedOfKind(kind: string): string[] {
    this.vanished ??= groupBy(this.source.vanished(), kindOf);
    return this.vanished.get(kind) ?? [];
  }

  private readonly vanishedByLine = memoized((kind: string) => {
    const byLine = new Map<number, string[]>();
    for (const path of this.vanishedOfKind(kind)) {
      const created = this.editsTo(path).findLast(
        ({ action }) => action === "create" || action === "overwrite",
      );
      const prints = created ? hunksOf(created).flatMap(({ added }) => unpack(added)) : [];
      for (const hash of new Set(prints.flatMap(({ hash, trivial }) => (trivial ? [] : [hash]))))
        addTo(byLine, hash, path);
    }
    return byLine;
  });

  /** When what arrives was taken from the same place, if it was: putting it back is not writing it. */
  private backupTime(arrival: FileEdit): number | undefined {
    if (!isTransfer(arrival)) return undefined;
    for (let folder = arrival.from; folder !== dirname(folder); folder = dirname(folder)) {
      const last = this.editsTo(folder).findLast(
        ({ started, action }) => started <= arrival.started && action !== "delete",
      );
      const rest = arrival.from.slice(folder.length);
      if (last && isTransfer(last) && last.from + rest === arrival.path) return last.started;
      if (last && rest === "") break;
    }
    return undefined;
  }

  private *lookUp(file: string): Generator<Found> {
    this.prepare([{ path: file }]);
    for (const holder of withFolders(file)) {
      const rest = file.slice(holder.length).replace(/^\//, "");
      for (const { top, logged } of this.loggedAs(holder)) {
        for (const edit of this.editsTo(logged)) {
          const glob = globOf(edit);
          const reaches = glob
            ? rest !== "" && this.matcherOf(glob)(rest)
            : rest === "" || WORKS_ON_FOLDERS.has(edit.action);
          if (!reaches) continue;
          const source = isTransfer(edit) ? edit.from + (rest && sep + native(rest)) : undefined;
          const origin = source && below(top, source);
          yield { top, source, edit: { ...edit, file, broad: rest !== "", origin } };
        }
      }
    }
  }

  /** The logged paths that can be this path of the repository, each with the top that it implies. */
  private readonly loggedAs = memoized((path: string) => {
    const tail = path && sep + native(path);
    return (this.named.get(basename(tail || this.source.root)) ?? [])
      .filter((logged) => (sep + logged).endsWith(tail))
      .map((logged) => ({ logged, top: logged.slice(0, Math.max(logged.length - tail.length, 0)) }))
      .filter(({ top }) => this.source.placeOf(top) !== undefined);
  });
}
