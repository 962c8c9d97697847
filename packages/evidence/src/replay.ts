// Step 2: what is left of each edit after later edits and undoing. One replay answers for any moment,
// since each line knows when it was written and when it was taken out.
import { type EditHunk, extendHash, holdsText, hunksOf, type Print, unpack } from "@git-prompt-log/agents";
import type { EditGroup, FileEdit, Place } from "./candidates.ts";
import type { Side } from "./change.ts";
import { addTo, Tally } from "./collections.ts";

export type Role =
  /** The edit wrote it. */
  | "new"
  /** An earlier edit wrote it, and this one only repeated or moved it. */
  | "repeated"
  /** It was there, from no edit that we know: this one moved it, laid it out anew, or put it back. */
  | "reshaped";

/** One line of one edit. */
export interface EditLine {
  readonly print: Print;
  readonly passage: Passage;
  /** Its position in the passage. */
  readonly at: number;
  role: Role;
  /** When a later edit took it out or undid its removal. */
  until: number;
}

/** One side of one hunk of an edit. */
export interface Passage {
  readonly edit: FileEdit;
  readonly place: Place;
  readonly side: Side;
  readonly hunk: EditHunk;
  readonly lines: readonly EditLine[];
  /** How many of its lines are not trivial. */
  readonly telling: number;
  /** The other side of the hunk. */
  readonly opposite: Passage;
  /** It removes what an earlier edit wrote. */
  undoes?: true;
}

export interface Replay extends EditGroup {
  readonly passages: ReadonlyMap<FileEdit, readonly Passage[]>;
  /** The edits that hold text, by their prompt's URI. */
  readonly byTurn: ReadonlyMap<string, readonly FileEdit[]>;
  /** By loose hash, oldest edit first: the lines from which a search can start. */
  readonly index: Readonly<Record<Side, ReadonlyMap<number, readonly EditLine[]>>>;
}

/** Further copies of a line within a passage are reached from their neighbours. */
const INDEXED_COPIES = 4;

/** Formatters add parentheses, but an edit that changes nothing else has still changed the line. */
const shapeOf = ({ print }: EditLine): number => (print.hash + print.parentheses) | 0;

function passagesOf(edit: FileEdit, place: Place, hunk: EditHunk): [added: Passage, removed: Passage] {
  const draft = (side: Side): Passage => {
    const lines: EditLine[] = [];
    const passage = { edit, place, side, hunk, lines, telling: 0, opposite: undefined as unknown as Passage };
    for (const print of unpack(hunk[side])) {
      lines.push({ print, passage, at: lines.length, role: "new", until: Infinity });
      if (!print.trivial) passage.telling++;
    }
    return passage;
  };
  const [added, removed] = [draft("added"), draft("removed")];
  return [Object.assign(added, { opposite: removed }), Object.assign(removed, { opposite: added })];
}

const tellingLines = (passages: readonly Passage[]): EditLine[] =>
  passages.flatMap(({ lines }) => lines.filter(({ print }) => !print.trivial));

const signatureOf = ({ lines }: Passage): number =>
  lines.reduce((hash, { print }) => (print.trivial ? hash : extendHash(hash, print.hash)), 0);

/** The lines of one side that no later edit has cancelled yet. */
class Standing {
  private readonly byHash = new Map<number, EditLine[]>();
  private last?: EditLine;

  add(line: EditLine): void {
    addTo(this.byHash, line.print.hash, line);
  }

  has(hash: number): boolean {
    return this.latest(hash) !== undefined;
  }

  /** Of equal lines, cancels the one after the line cancelled last, or else the latest. */
  cancel(hash: number, time: number): boolean {
    const next = this.last?.passage.lines
      .slice(this.last.at + 1, this.last.at + 4)
      .find(({ print }) => !print.trivial);
    this.last =
      next?.print.hash === hash && next.until === Infinity && next.role === "new" ? next : this.latest(hash);
    if (this.last) this.last.until = time;
    return this.last !== undefined;
  }

  /** Cancels all but the lines that `stays` keeps. */
  clear(time: number, stays: (line: EditLine) => boolean = () => false): void {
    for (const [hash, lines] of this.byHash) {
      for (const line of lines) if (line.until === Infinity && !stays(line)) line.until = time;
      if (!this.has(hash)) this.byHash.delete(hash);
    }
  }

  private latest(hash: number): EditLine | undefined {
    const lines = this.byHash.get(hash);
    while (lines?.length && lines.at(-1)?.until !== Infinity) lines.pop();
    return lines?.at(-1);
  }
}

class Replayer {
  private readonly added = new Standing();
  private readonly removed = new Standing();
  /** The session that removed each passage of lines that no edit had written, by its signature. */
  private readonly takenOut = new Map<number, string>();

  discard(time: number): void {
    this.added.clear(time);
    this.removed.clear(time);
  }

  change(edit: FileEdit, added: readonly Passage[], removed: readonly Passage[]): void {
    const [arriving, leaving] = [tellingLines(added), tellingLines(removed)];
    const [arrivals, departures] = [new Tally(arriving.map(shapeOf)), new Tally(leaving.map(shapeOf))];
    for (const line of leaving) {
      if (arrivals.take(shapeOf(line))) line.role = "reshaped";
      else if (this.added.cancel(line.print.hash, edit.started)) line.passage.undoes = true;
    }
    const { session } = edit.prompt;
    const putBack = new Set(added.filter((passage) => this.takenOut.get(signatureOf(passage)) === session));
    for (const line of arriving) {
      if (departures.take(shapeOf(line)))
        line.role = this.added.has(line.print.hash) ? "repeated" : "reshaped";
      else if (this.removed.cancel(line.print.hash, edit.started) && putBack.has(line.passage))
        line.role = "reshaped";
    }
    for (const passage of removed)
      if (passage.telling > 0 && !passage.undoes) this.takenOut.set(signatureOf(passage), session);
    for (const line of leaving) if (line.role === "new") this.removed.add(line);
    for (const line of arriving) if (line.role === "new") this.added.add(line);
  }

  /** Lines that earlier turns wrote, and that this text repeats, stay theirs. */
  write(edit: FileEdit, added: readonly Passage[]): void {
    const lines = tellingLines(added);
    const repeated = new Tally();
    if (edit.action === "restate") {
      for (const { print } of lines) if (this.added.has(print.hash)) repeated.add(print.hash);
    } else {
      const text = new Tally(edit.action === "create" ? [] : lines.map(({ print }) => print.hash));
      this.added.clear(edit.started, ({ print }) => {
        const stays = text.take(print.hash);
        if (stays) repeated.add(print.hash);
        return stays;
      });
    }
    for (const line of lines) {
      if (repeated.take(line.print.hash)) line.role = "repeated";
      else this.added.add(line);
    }
  }
}

/** Trivial lines are reached from their neighbours, unless the passage has nothing else. */
function indexLines({ lines, telling, opposite }: Passage, index: Map<number, EditLine[]>): void {
  const wanted =
    telling > 0 ? lines.filter(({ print }) => !print.trivial) : lines.slice(0, opposite.telling > 0 ? 0 : 1);
  const copies = lines.length > INDEXED_COPIES ? new Tally() : undefined;
  const first = wanted.filter(({ print }) => {
    copies?.add(print.hash);
    return (copies?.count(print.hash) ?? 0) <= INDEXED_COPIES;
  });
  // A search reads the index from its end, and should meet a passage's first line first.
  for (const line of first.reverse()) addTo(index, line.print.hash, line);
}

/** What an edit wrote, or removed, that no edit up to `asOf` has undone. Trivial lines are left out. */
export function standingLines({ passages }: Replay, edit: FileEdit, side: Side, asOf: number): EditLine[] {
  const lines: EditLine[] = [];
  for (const passage of passages.get(edit) ?? []) {
    if (passage.side !== side) continue;
    for (const line of passage.lines)
      if (!line.print.trivial && line.role === "new" && line.until > asOf) lines.push(line);
  }
  return lines;
}

export function replay(group: EditGroup): Replay {
  const replayer = new Replayer();
  const passages = new Map<FileEdit, Passage[]>();
  const byTurn = new Map<string, FileEdit[]>();
  const index = { added: new Map<number, EditLine[]>(), removed: new Map<number, EditLine[]>() };
  for (const edit of group.edits) {
    if (edit.action === "discard" && !edit.unsure) replayer.discard(edit.started);
    if (!holdsText(edit)) continue;
    const hunks = hunksOf(edit).map((hunk) => passagesOf(edit, group.place, hunk));
    const [added, removed] = [hunks.map(([passage]) => passage), hunks.map(([, passage]) => passage)];
    if (edit.action === "change") replayer.change(edit, added, removed);
    else replayer.write(edit, added);
    const all = [...added, ...removed].filter(({ lines }) => lines.length > 0);
    for (const passage of all.toReversed()) indexLines(passage, index[passage.side]);
    passages.set(edit, all);
    addTo(byTurn, edit.prompt.uri, edit);
  }
  return { ...group, passages, byTurn, index };
}
