// The agents' edits that concern one repository, read from the index as they are asked for.
import { existsSync } from "node:fs";
import { sep } from "node:path";
import { type Edit, printOf } from "@git-prompt-log/agents";
import {
  Candidates,
  type EditGroup,
  type FileChange,
  type FileName,
  type Replay,
  replay,
} from "@git-prompt-log/evidence";
import { type Git, type Repository, userOf } from "@git-prompt-log/git";
import type { Library } from "@git-prompt-log/store";
import { Places } from "./places.ts";

/** For each file in each work tree. */
const MOST_EDITS = 20_000;
const MOST_VANISHED = 200;
/** What is remembered of a long history is dropped past this many edits. */
const REMEMBERED_EDITS = 20_000;

const keyOf = ({ path, from }: Pick<FileName, "path" | "from">): string => (from ? `${path}\0${from}` : path);

/** One instance serves one command or request. */
export class Workspace {
  readonly places: Places;
  /** Citing never fetches. */
  readonly git: Git;
  private candidates: Candidates;
  private readonly groups = new Map<string, readonly EditGroup[]>();
  private readonly replays = new WeakMap<EditGroup, Replay>();
  private remembered = 0;
  private user?: ReturnType<typeof userOf>;

  constructor(
    readonly repository: Repository,
    readonly library: Library,
  ) {
    this.git = repository.git.offline();
    this.places = new Places(repository.root, library);
    this.candidates = this.newCandidates();
  }

  /** Call it with the files of each change, or batch of changes, before asking about them. */
  prepare(files: readonly FileName[]): void {
    if (this.remembered > REMEMBERED_EDITS) {
      this.candidates = this.newCandidates();
      this.groups.clear();
      this.remembered = 0;
    }
    this.candidates.prepare(files);
  }

  groupsOf(file: FileName): readonly EditGroup[] {
    const groups = this.groups.get(keyOf(file)) ?? this.candidates.of(file);
    this.groups.set(keyOf(file), groups);
    return groups;
  }

  /** Without `until`, at any time. */
  mayBeEdited(file: FileName, until = Infinity): boolean {
    if (until === Infinity && this.candidates.isNamed(file.path)) return true;
    const isEdited = this.groupsOf(file).some(({ edits }) => (edits[0]?.started ?? 0) <= until);
    return isEdited || (file.status === "added" && this.candidates.mayBeRenamed(file.path));
  }

  /** A substitution over a whole folder concerns every file in it, but needs no more than the changed lines. */
  isEditedByName(file: FileName): boolean {
    return this.groupsOf(file).some(({ edits }) => edits.some(({ broad }) => !broad));
  }

  /** The edits to a new file under its old name, if none were made under this one. */
  groupsOfChange(change: FileChange, until: number): readonly EditGroup[] {
    const groups = this.groupsOf(change).filter(({ edits }) => (edits[0]?.started ?? Infinity) <= until);
    const hasOwn = groups.some(({ edits }) => edits.some(({ broad }) => !broad));
    if (hasOwn || change.status !== "added" || !this.candidates.mayBeRenamed(change.path)) return groups;
    const hashes = change.hunks.flatMap(({ added }) => added.map((line) => printOf(line).hash));
    return [...groups, ...this.candidates.renamedTo(change.path, hashes)];
  }

  replaysOf(change: FileChange, until: number): Replay[] {
    return this.groupsOfChange(change, until).map((group) => {
      const replayed = this.replays.get(group) ?? replay(group);
      this.replays.set(group, replayed);
      return replayed;
    });
  }

  /** Commands that name no file and ran in this work tree, or above it. For the past, in any work tree. */
  commandsDuring(since: number, until: number, past: boolean): Edit[] {
    return this.ranHere(
      this.library.edits((edits) => edits.commandsDuring(since, until)),
      past,
    );
  }

  generatorsBefore(time: number): Edit[] {
    return this.ranHere(
      this.library.edits((edits) => edits.generatorsBefore(time)),
      false,
    );
  }

  isUser(): ReturnType<typeof userOf> {
    this.user ??= userOf(this.git);
    return this.user;
  }

  private ranHere(commands: readonly Edit[], past: boolean): Edit[] {
    const accepted = ["own", "former", past ? "sibling" : "parent"];
    return commands.filter(({ path }) => accepted.includes(this.places.ofFolder(path)));
  }

  private newCandidates(): Candidates {
    const { library, places } = this;
    return new Candidates({
      root: places.root,
      placeOf: places.placeOf,
      pathsNamed: (names) => library.edits((edits) => edits.pathsNamed(names)),
      editsTo: (path) => {
        const found = library.edits((edits) => edits.toPath(path, MOST_EDITS));
        this.remembered += found.length;
        return found;
      },
      vanished: () =>
        library
          .edits((edits) => edits.pathsUnder(places.root + sep, MOST_VANISHED))
          .filter((path) => !existsSync(path)),
    });
  }
}
