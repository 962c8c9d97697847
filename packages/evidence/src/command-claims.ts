// Claims that rest on no text: a file was deleted, moved, or written by a command that is known to write it.
import { type Edit, holdsText, hunksOf, isUnsure } from "@git-prompt-log/agents";
import type { FileEdit } from "./candidates.ts";
import type { FileChange } from "./change.ts";
import { countUntil } from "./collections.ts";
import type { FileFacts, OnDisk } from "./facts.ts";
import { isMadeByTools, makingOf } from "./products.ts";
import type { Replay } from "./replay.ts";
import { type Block, type ChangedLine, isTelling, type Versions } from "./versions.ts";

export interface CommandClaim {
  readonly kind: "command";
  readonly edit: FileEdit;
  readonly replay?: Replay;
  /** The lines that it would own, unless an edit holds their text. */
  readonly lines: readonly ChangedLine[];
  /** The log alone shows that the command made this change; no person can have come after it. */
  readonly stated: boolean;
  /** From the command to the change, for one that a person could have undone and then made again. */
  readonly delay?: number;
  /** Whether it was the last to write the file. Undefined where the file's time is not known. */
  readonly wroteLast: boolean | undefined;
  /** It counts only for a change that no edit's text explains. */
  readonly lastResort: boolean;
}

/** File times come from a coarser clock than the logs' times. */
const CLOCK_SLACK_MS = 15;
/** A command with no end in the log is still running, or its agent was killed. */
const UNFINISHED_MS = 60_000;
/** Too soon for a person to have filled in a file meanwhile. */
const NEXT_STEP_MS = 60_000;
const LATEST_EDITS = 32;

export const ranAt = ({ started, ended = started + UNFINISHED_MS }: Edit, time: number): boolean =>
  time >= started - CLOCK_SLACK_MS && time <= ended + CLOCK_SLACK_MS;

/** A command that chose its files as it ran must have written this one last, but for a formatter. */
export function isInTime(edit: FileEdit, { modified, commands }: OnDisk): boolean {
  if (modified < edit.started - CLOCK_SLACK_MS) return false;
  const rewritten = commands.some(({ action }) => action === "format" || action === "restore");
  return !edit.broad || rewritten || ranAt(edit, modified);
}

const isEmptyText = (edit: FileEdit): boolean =>
  holdsText(edit) && hunksOf(edit).every(({ added, removed }) => added.length + removed.length === 0);

class Commands {
  private readonly lines: readonly ChangedLine[];

  constructor(
    private readonly change: FileChange,
    private readonly blocks: readonly Block[],
    /** The latest edits to the file, oldest first. */
    private readonly edits: readonly FileEdit[],
    private readonly disk: OnDisk | undefined,
    private readonly until: number,
    private readonly replay?: Replay,
  ) {
    this.lines = blocks.flatMap(({ added, removed }) => [...added, ...removed]);
  }

  deletion(): CommandClaim[] {
    const last = this.edits.findLast(
      ({ action, broad }) => action === "delete" || action === "discard" || !broad,
    );
    if (last?.action !== "delete" && last?.action !== "recorded") return [];
    return [this.claim(last, { lines: this.lines, stated: !isUnsure(last), delay: this.delayOf(last) })];
  }

  /** Bringing a file here is the turn's work, though its lines are not. */
  arrival(): CommandClaim[] {
    const { path, from, status } = this.change;
    if (status !== "added" && from === undefined) return [];
    const last = this.edits.findLast(
      (edit) =>
        (edit.action === "move" || edit.action === "copy") &&
        edit.file === path &&
        (!edit.broad || !from || edit.origin === from),
    );
    if (last?.action !== "move" && last?.action !== "copy") return [];
    const isKnown = from === undefined ? !last.broad : last.origin === from || last.action === "move";
    return [
      this.claim(last, {
        stated: isKnown && !last.unsure,
        delay: from === undefined ? this.delayOf(last) : undefined,
      }),
    ];
  }

  /** An empty file, or a new mode. */
  bareChange(): CommandClaim[] {
    const { status, from, binary } = this.change;
    if (this.lines.length > 0 || binary || from !== undefined) return [];
    const last = this.edits.findLast(
      (edit) => edit.action === "stamp" || (status === "added" && isEmptyText(edit)),
    );
    return last
      ? [this.claim(last, { stated: !last.broad && !isUnsure(last), delay: this.delayOf(last) })]
      : [];
  }

  /** Writing a whole file removes the lines that it leaves out, though no log lists them. */
  omissions(versions: () => Versions): CommandClaim[] {
    const wholes = this.edits.filter(({ action }) => action === "overwrite" || action === "create");
    const last = wholes.at(-1);
    const dropped = this.blocks.flatMap(({ added, removed }) =>
      added.some(isTelling) ? [] : removed.filter(isTelling),
    );
    if (!last || dropped.length === 0) return [];
    const linesOf = (edit: FileEdit) => this.replay?.passages.get(edit)?.[0]?.lines ?? [];
    const stands = linesOf(last).every(
      (line) => line.print.trivial || line.until <= this.until || versions().added.count(line.print.hash) > 0,
    );
    if (!stands || (linesOf(last).length === 0 && versions().added.prints.length > 0)) return [];
    const own = wholes.filter(({ prompt }) => prompt.session === last.prompt.session);
    const texts = own.map((edit) => new Set(linesOf(edit).map(({ print }) => print.hash)));
    const removerOf = ({ print }: ChangedLine): number =>
      texts.findLastIndex((text) => text.has(print.hash)) + 1;
    return own.flatMap((edit, at) => {
      const lines = dropped.filter((line) => removerOf(line) === at);
      return lines.length > 0 ? [this.claim(edit, { lines, stated: true })] : [];
    });
  }

  /** The last command that names the file and writes text that the log does not hold. */
  writer(): CommandClaim[] {
    const { binary, status } = this.change;
    const at = this.edits.findLastIndex(
      (edit) =>
        edit.action === "output" ||
        edit.action === "alter" ||
        edit.action === "recorded" ||
        (binary && (holdsText(edit) || edit.action === "copy")),
    );
    const last = this.edits[at];
    if (!last || this.edits.slice(at).some(({ action }) => action === "discard")) return [];
    // Where the log has the text of the same work, what that text does not explain is someone else's.
    const isTold = this.edits.some((other) => holdsText(other) && other.prompt.uri === last.prompt.uri);
    if (last.action === "recorded" && isTold && !binary) return [];
    const ownsAll =
      last.action === "output" ||
      (last.action === "recorded" && status === "added") ||
      isMadeByTools(this.change);
    return [this.claim(last, { lines: ownsAll ? this.lines : [], lastResort: true })];
  }

  /** A generator of this kind of file, or else a formatter where only the layout changed. */
  generator(): CommandClaim[] {
    const { disk } = this;
    if (!disk) return [];
    const claims = disk.commands.flatMap((edit): CommandClaim[] => {
      if (edit.action === "alter")
        return [
          this.claim(edit, {
            lines: this.change.status === "added" || isMadeByTools(this.change) ? this.lines : [],
            lastResort: true,
          }),
        ];
      const onlyLayout = edit.action === "format" && this.lines.length > 0 && !this.lines.some(isTelling);
      const making = edit.action === "generate" ? makingOf(this.change, edit.makes) : undefined;
      if (!making && !onlyLayout) return [];
      const lines =
        making === "made" || (making === "started" && ranAt(edit, disk.modified)) ? this.lines : [];
      return [this.claim(edit, { lines, lastResort: true }, making === "made")];
    });
    const writers = claims.filter(({ wroteLast, stated }) => wroteLast || stated);
    // Two sessions' commands at once cannot be told apart.
    const rivals = writers
      .filter(({ edit }) => ranAt(edit, disk.modified))
      .map(({ edit }) => edit.prompt.session);
    return new Set(rivals).size > 1 ? [] : writers.slice(-1);
  }

  private claim(edit: FileEdit, fields: Partial<CommandClaim>, outlastsTurn = false): CommandClaim {
    const { replay, disk } = this;
    const wroteLast = disk && this.wroteLast(edit, disk);
    const stated =
      fields.stated || (!!disk && !wroteLast && this.onlyAgentsWroteSince(edit, disk, outlastsTurn));
    return { kind: "command", edit, replay, lines: [], lastResort: false, ...fields, stated, wroteLast };
  }

  private delayOf({ started }: FileEdit): number {
    return (this.disk?.modified ?? this.until) - started;
  }

  private wroteLast(edit: FileEdit, disk: OnDisk): boolean {
    const restores = disk.commands.some(({ action, call }) => action === "restore" && call === edit.call);
    // A stash that the same command popped sets the file's time too.
    if (restores && edit.action !== "output" && !isMadeByTools(this.change)) return false;
    return ranAt(edit, disk.modified) && disk.isStaged();
  }

  /** The same turn's later edits and formatters leave no room for a person. */
  private onlyAgentsWroteSince(edit: FileEdit, disk: OnDisk, outlastsTurn: boolean): boolean {
    if (edit.action === "format" || edit.broad) return false;
    const rewriters = [
      ...disk.commands.filter(({ action }) => action === "format" || action === "restore"),
      ...this.edits.filter(({ broad }) => !broad),
    ];
    const follows = (later: Edit): boolean =>
      later.started > edit.started &&
      ranAt(later, disk.modified) &&
      (outlastsTurn ||
        (later.prompt.uri === edit.prompt.uri &&
          later.started - (edit.ended ?? edit.started) < NEXT_STEP_MS));
    return rewriters.some(follows) && disk.isStaged();
  }
}

export function commandClaims(
  { change, replays, until, disk }: FileFacts,
  blocks: readonly Block[],
  versions: () => Versions,
): CommandClaim[] {
  const latest = ({ edits }: Replay): FileEdit[] => {
    const count = countUntil(edits, until, ({ started }) => started);
    return edits.slice(Math.max(count - LATEST_EDITS, 0), count);
  };
  const named = replays.flatMap((replay) => {
    if (replay.place === "renamed") return [];
    const commands = new Commands(change, blocks, latest(replay), disk, until, replay);
    if (change.status === "deleted") return commands.deletion();
    return [
      ...commands.arrival(),
      ...commands.bareChange(),
      ...commands.omissions(versions),
      ...commands.writer(),
    ];
  });
  if (!disk || change.status === "deleted") return named;
  const own = replays.filter(({ place }) => place === "own").flatMap(latest);
  return [...named, ...new Commands(change, blocks, own, disk, until).generator()];
}
