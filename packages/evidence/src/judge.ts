// Step 4: whether a match is proof. Every threshold is here. Amounts are characters of loose text.

import { globOf, isUnsure, type Prompt } from "@git-prompt-log/agents";
import { isTemplateFile } from "./boilerplate.ts";
import type { Ancestor, FileHistory } from "./change.ts";
import type { Claim, FileMatch, Measure, TextClaim } from "./claims.ts";
import type { CommandClaim } from "./command-claims.ts";
import type { ChangedLine } from "./versions.ts";

/** A line that the file, or the edits of different turns, hold this often could be anyone's. */
const COMMON_COPIES = 3;
/** Nobody writes this much by chance, however much else the edit held. */
const OVERWHELMING = { rare: 300, rareLines: 8 };
/** Nor this much, if it is most of what was written. */
const STRONG = { rare: 100, rareLines: 3 };
/** Enough for a whole hunk to count when the rest of its edit is elsewhere. */
const SUBSTANTIAL = { rare: 40, rareLines: 2 };
/** Enough to outweigh one doubt, if all of the turn's work on the file arrived. */
const DISTINCTIVE = { rare: 20, rareLines: 1 };
/** After this, a command that left no text needs the file's time or other work to bear it out. */
const FRESH_MS = 12 * 3_600_000;
const SHARE = { all: 0.9, most: 0.5, some: 0.25 };

export type Doubt =
  "other work tree" | "gone folder" | "other name" | "passed over" | "other person" | "abandoned";

export type Objection =
  | Doubt
  | "small part"
  | "common lines"
  | "misplaced"
  | "undone"
  | "superseded"
  | "already committed"
  | "other project"
  | "written since"
  | "unconfirmed";

export interface Ruling {
  readonly claim: Claim;
  readonly file: FileMatch;
  /** Absent if the claim holds. */
  readonly objection?: Objection;
  /** It holds only as long as the file's history has nothing against it. */
  readonly needsHistory: boolean;
  /** For a command that is cited, but whose lines cannot be told from a person's. */
  readonly ownsNoLines?: boolean;
}

/** What is known of the commit as a whole. The functions are asked only where the answer matters. */
export interface Circumstances {
  /** `cited`: a trailer already names the prompts, and only their lines are wanted. */
  readonly kind: "staged" | "past" | "cited";
  /** Its author is someone other than the user. */
  readonly foreign?: boolean;
  /** The turn whose command made the commit. */
  committer?(): Prompt | undefined;
  /** Whether a folder that is gone was a place of this repository. */
  wasHere?(top: string): boolean;
  /** Whether what the turn wrote in other files is nowhere to be found. */
  isAbandoned?(claim: TextClaim): boolean;
  history?(claim: Claim, file: FileMatch): FileHistory | undefined;
}

export function isCommon(copies: { onOtherSide: number; onOwnSide: number; turns: number }): boolean {
  return copies.onOtherSide > 0 || copies.onOwnSide >= COMMON_COPIES || copies.turns >= COMMON_COPIES;
}

type Presence = Pick<Measure, "arrived" | "missing">;

/** For what a turn wrote in other files: `arrived` is the part that is in them. */
export const isMostlyGone = (work: Presence): boolean =>
  work.missing >= STRONG.rare && shareOf(work) < SHARE.some;

/**
 * For a folder that is gone: of each edited file that this repository has too, how much of the text that
 * the edits show is in it, and what share of the edited files those are.
 * A shared name proves nothing, nor does one shared file among many.
 */
export function isLikeThisProject(compared: readonly Presence[], shareOfNames: number): boolean {
  const alike = compared.filter((file) => shareOf(file) >= SHARE.some);
  return (
    alike.length > compared.length * SHARE.most &&
    alike.reduce((sum, { arrived }) => sum + arrived, 0) >= DISTINCTIVE.rare &&
    (alike.length > 1
      ? shareOfNames >= SHARE.some
      : shareOfNames > SHARE.most && alike.every((file) => shareOf(file) >= SHARE.most))
  );
}

const shareOf = ({ arrived, missing }: Presence): number => arrived / (arrived + missing);
const reaches = (measure: Measure, bar: Pick<Measure, "rare" | "rareLines">): boolean =>
  measure.rare >= bar.rare && measure.rareLines >= bar.rareLines;

/** The command chose its files as it ran. */
const isSweep = ({ edit }: TextClaim): boolean => !!globOf(edit)?.includes("**");

/** Proof whatever the doubts. Anyone can remove the lines that an edit removed, so that is never enough. */
function isProof(claim: TextClaim): boolean {
  if (claim.side === "removed" || claim.rareLines === 0) return false;
  if (claim.replay.place === "renamed" || isSweep(claim)) return false;
  const isMost = shareOf(claim) >= SHARE.most;
  const isLeftover = shareOf(claim.turn) < SHARE.some && claim.coverage < SHARE.most;
  if (reaches(claim, OVERWHELMING)) return isMost || !isLeftover;
  if (isMost && reaches(claim, STRONG)) return !isLeftover;
  return isMost && shareOf(claim.turn) >= SHARE.most && reaches(claim.turn, STRONG);
}

/** For a claim that stands alone. Among a person's lines, part of an edit can be chance; by itself, it was picked. */
function shareNeededBy(claim: TextClaim): number {
  if (claim.side === "removed") return SHARE.all;
  if (claim.coverage < SHARE.most || !reaches(claim, DISTINCTIVE)) return SHARE.most;
  return claim.wholeHunk && claim.placed && reaches(claim, SUBSTANTIAL) ? 0 : SHARE.some;
}

/** Only an edit to the file's own text shows that its folder held this repository. */
const wasMadeOnThisFile = (claim: Claim, { change }: FileMatch): boolean =>
  change.status === "modified" &&
  !isTemplateFile(change.path) &&
  claim.kind === "text" &&
  (claim.placed === true || claim.edit.action === "restate");

const SECOND_MS = 1000;

function took(ancestor: Ancestor, { edit, side, lines, rare, novel }: TextClaim): boolean {
  // Within the commit's own second the order is not known, but a line that the parent lacks was not taken.
  if (ancestor.committed + (rare > 0 || novel ? 0 : SECOND_MS) <= edit.started) return false;
  return lines.filter(({ print }) => ancestor[side].has(print.hash)).length >= lines.length * SHARE.most;
}

const wasPassedOver = ({ edit }: Claim, history: FileHistory | undefined): boolean =>
  !!history &&
  (edit.started < history.horizon ||
    history.ancestors.some(({ authored }) => authored > (edit.ended ?? edit.started)));

class Judge {
  /** The sessions that have other work in the commit. */
  private readonly present = new Set<string>();
  /** The folders whose work is proven in a file that this repository had before. */
  private readonly knownTops = new Set<string>();

  /** For each line that a proven edit holds, when that edit was made. */
  private readonly proven = new Map<ChangedLine, number>();

  constructor(private readonly circumstances: Circumstances) {}

  all(files: readonly FileMatch[]): Ruling[] {
    const claims = files.flatMap((file) => file.claims.map((claim) => ({ claim, file })));
    const proofs = claims.filter(({ claim }) => claim.kind === "text" && isProof(claim));
    for (const { claim, file } of proofs)
      if (claim.replay && wasMadeOnThisFile(claim, file)) this.knownTops.add(claim.replay.top);
    for (const { claim, file } of proofs) {
      if (this.admit(claim, file).objection) continue;
      for (const line of claim.lines) this.proven.set(line, claim.edit.started);
    }
    const known = new Set(this.present);
    const isNewcomer = ({ edit: { prompt } }: Claim): boolean =>
      this.present.has(prompt.session) && !known.has(prompt.session);
    return claims
      .map(({ claim, file }) => this.admit(claim, file))
      .map((ruling) =>
        ruling.objection && isNewcomer(ruling.claim) ? this.rule(ruling.claim, ruling.file) : ruling,
      );
  }

  /** Rules, and notes a session whose own lines are in the commit. */
  private admit(claim: Claim, file: FileMatch): Ruling {
    const ruling = this.rule(claim, file);
    if (!ruling.objection && claim.kind === "text" && claim.side === "added" && claim.rareLines > 0)
      this.present.add(claim.edit.prompt.session);
    return ruling;
  }

  private isBacked({ edit }: Claim): boolean {
    return this.circumstances.kind === "cited" || this.present.has(edit.prompt.session);
  }

  private isRecentOrBacked(claim: Claim, delay: number): boolean {
    return (
      delay < FRESH_MS ||
      this.isBacked(claim) ||
      this.circumstances.committer?.()?.session === claim.edit.prompt.session
    );
  }

  private rule(claim: Claim, file: FileMatch): Ruling {
    const ruling = claim.kind === "text" ? this.ruleOnText(claim, file) : this.ruleOnCommand(claim, file);
    const { place, top = "" } = claim.replay ?? {};
    const isStranger =
      !ruling.objection &&
      place === "gone" &&
      !this.knownTops.has(top) &&
      this.circumstances.wasHere?.(top) === false;
    return { claim, file, ...ruling, ...(isStranger && { objection: "other project" }) };
  }

  private ruleOnText(claim: TextClaim, file: FileMatch): Omit<Ruling, "claim" | "file"> {
    if (isProof(claim)) return { needsHistory: false };
    const isGuess = isSweep(claim) || isUnsure(claim.edit);
    if (isGuess && !(claim.inTime ?? this.isRecentOrBacked(claim, file.until - claim.edit.started)))
      return { objection: "unconfirmed", needsHistory: false };
    if (claim.lines.every((line) => (this.proven.get(line) ?? 0) > claim.edit.started))
      return { objection: "superseded", needsHistory: false };
    const history = this.circumstances.history?.(claim, file);
    if (history?.ancestors.some((ancestor) => took(ancestor, claim)))
      return { objection: "already committed", needsHistory: false };
    const doubts = this.doubtsAbout(claim, history);
    const objection = this.isBacked(claim)
      ? this.objectionToBacked(claim, doubts, history)
      : this.objectionToLone(claim, doubts);
    return { objection, needsHistory: !objection };
  }

  private doubtsAbout(claim: Claim, history: FileHistory | undefined): Doubt[] {
    const { kind, foreign } = this.circumstances;
    const place = claim.replay?.place;
    const doubts: Doubt[] = place === "renamed" ? ["other name"] : [];
    if (claim.wroteLast) return doubts;
    // An agent can commit its own work under any name.
    if (foreign && this.circumstances.committer?.()?.session !== claim.edit.prompt.session)
      doubts.unshift("other person");
    // A past commit can have been made in any work tree.
    if (kind === "staged" && place === "sibling") doubts.push("other work tree");
    if (kind === "staged" && place === "gone") doubts.push("gone folder");
    return wasPassedOver(claim, history) ? [...doubts, "passed over"] : doubts;
  }

  /** The session is known to have work in this commit, so a part of an edit is likely its own too. */
  private objectionToBacked(
    claim: TextClaim,
    doubts: readonly Doubt[],
    history: FileHistory | undefined,
  ): Objection | undefined {
    if (doubts.includes("other name")) return this.objectionToLone(claim, doubts);
    if (reaches(claim, OVERWHELMING) && claim.side === "added") return undefined;
    const isSubstantial = reaches(claim, SUBSTANTIAL);
    if (claim.undone && !isSubstantial && this.circumstances.kind !== "cited") return "undone";
    if (shareOf(claim) < (isSubstantial ? SHARE.some : SHARE.most) && !(claim.wholeHunk && claim.placed))
      return "small part";
    if (claim.edit.started < (history?.horizon ?? 0) && !isSubstantial) return "passed over";
    if (claim.rareLines > 0) return undefined;
    if (claim.placed === false) return "misplaced";
    if (claim.side === "added" && shareOf(claim.turn) < SHARE.some) return "small part";
    return doubts.includes("passed over") && !claim.placed ? "common lines" : undefined;
  }

  /** Nothing else ties the session to this commit. */
  private objectionToLone(claim: TextClaim, doubts: readonly Doubt[]): Objection | undefined {
    const [doubt, another] = doubts;
    const turn =
      claim.side === "added" ? claim.turn : { ...claim.turn, arrived: claim.turn.arrived + claim.arrived };
    const share = Math.min(shareOf(claim), shareOf(turn));
    if (claim.undone) return "undone";
    if (doubts.includes("other name")) {
      const isSameFile = Math.min(share, claim.coverage) >= SHARE.most && reaches(claim, DISTINCTIVE);
      return isSameFile && !another ? undefined : "other name";
    }
    if (share < shareNeededBy(claim)) return "small part";
    const isDistinctive = reaches(claim, claim.side === "added" ? DISTINCTIVE : STRONG);
    if (claim.placed === false && !(claim.side === "added" && isDistinctive)) return "misplaced";
    const isComplete = share >= SHARE.all && claim.placed !== false;
    const isExact = isComplete && claim.side === "added" && claim.placed && claim.rareLines > 0;
    const outweighs = (isComplete && isDistinctive) || (isExact && doubt === "passed over");
    if (doubt && (!outweighs || another || doubt === "other person")) return doubt;
    if (claim.wroteLast || (isExact && isDistinctive)) return undefined;
    return this.circumstances.isAbandoned?.(claim) ? "abandoned" : undefined;
  }

  private ruleOnCommand(claim: CommandClaim, file: FileMatch): Omit<Ruling, "claim" | "file"> {
    const { circumstances } = this;
    const rejected = (objection: Objection) => ({ objection, needsHistory: false });
    const history = circumstances.history?.(claim, file);
    const [doubt] = this.doubtsAbout(claim, history).filter((one) => one !== "gone folder");
    if (doubt) return rejected(doubt);
    if (claim.wroteLast) return { needsHistory: false };
    // With no file time, only a turn that went on to commit has left no room for a person.
    const committed = (): boolean => circumstances.committer?.()?.uri === claim.edit.prompt.uri;
    if ((claim.stated && this.isRecentOrBacked(claim, claim.delay ?? 0)) || committed())
      return { needsHistory: true };
    if (claim.edit.action === "recorded") return { needsHistory: true, ownsNoLines: true };
    if (claim.wroteLast === false) return rejected(claim.lastResort ? "written since" : "unconfirmed");
    return claim.lastResort && !claim.edit.broad && !isUnsure(claim.edit) && this.isBacked(claim)
      ? { needsHistory: true, ownsNoLines: true }
      : rejected("unconfirmed");
  }
}

export function judge(files: readonly FileMatch[], circumstances: Circumstances): Ruling[] {
  return new Judge(circumstances).all(files);
}
