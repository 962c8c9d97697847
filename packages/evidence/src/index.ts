export { isTemplateFile } from "./boilerplate.ts";
export { Candidates, type EditGroup, type Place } from "./candidates.ts";
export type { Ancestor, FileChange, FileHistory, FileName, Hunk } from "./change.ts";
export { type Citation, citationsOf, type Evidence, strongest } from "./citations.ts";
export type { Claim, FileMatch, TextClaim } from "./claims.ts";
export { groupBy, memoized } from "./collections.ts";
export { ranAt } from "./command-claims.ts";
export type { OnDisk } from "./facts.ts";
export { committingTurn, turnThatCommitted } from "./fallbacks.ts";
export {
  type Circumstances,
  isLikeThisProject,
  isMostlyGone,
  judge,
  type Objection,
  type Ruling,
} from "./judge.ts";
export { match } from "./match.ts";
export { type Attribution, attributionsOf } from "./owners.ts";
export { type Replay, replay, standingLines } from "./replay.ts";
export { type StoredLines, withStoredLines } from "./stored-lines.ts";
