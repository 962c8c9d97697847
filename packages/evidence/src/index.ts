export { Candidates, type EditSource, type FileEdit, type Place, type Track } from "./candidates.ts";
export type * from "./change.ts";
export * from "./citations.ts";
export { groupBy, memoized } from "./collections.ts";
export { ranAt } from "./command-claims.ts";
export type * from "./facts.ts";
export * from "./fallbacks.ts";
export {
  type Circumstances,
  isLikeThisProject,
  isMostlyGone,
  judge,
  type Objection,
  type Ruling,
} from "./judge.ts";
export { type Claim, type FileMatch, match, type TextClaim } from "./match.ts";
export { type Attribution, attributionsOf } from "./owners.ts";
export { type Replay, replay, standingLines } from "./replay.ts";
export { type StoredLines, withStoredLines } from "./stored-lines.ts";
