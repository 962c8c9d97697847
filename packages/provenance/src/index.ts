export { obsoleteTrailers } from "./amend.ts";
export { type Blame, type BlamedLine, blame, blamedLineJson } from "./blame.ts";
export { citeCommit, citeCommits, citeRecent, citeStaged, stagedFiles, type Verdict } from "./cite.ts";
export { Places } from "./places.ts";
export { isLocal, Project, promptsIn } from "./project.ts";
export type { Rejection } from "./rejections.ts";
export { type Details, detailsJson, detailsOf } from "./review/details.ts";
export { readEntries, type Selection } from "./review/entries.ts";
export {
  type Cited,
  citedJson,
  commitJson,
  type Entry,
  entryJson,
  keyOfCited,
  mayBeRemote,
} from "./review/entry.ts";
export { type Filters, promptFilter, sourceOf } from "./review/filters.ts";
export { collected, type Group, groupByPrompt } from "./review/groups.ts";
export {
  type FoundPrompt,
  knownPrompts,
  promptsOfSession,
  type Session,
  searchPrompts,
  sessionsOf,
} from "./review/known-prompts.ts";
export { type Periods, periodsFor } from "./review/periods.ts";
export { expandShortId, mayBeShort, sessionUri, shortener, type Wanted } from "./review/short-ids.ts";
export { type Row, type Stats, statsOf } from "./review/stats.ts";
export { pathsIn, withLines } from "./review/work.ts";
export { applyRewrite, type Branch, readBranch, refsLeftBehind } from "./rewrite.ts";
export { entriesForOthers, forOthers, workBorneOut } from "./sharing/disclosure.ts";
export { RecordRemote } from "./sharing/remote.ts";
export { withoutPrompt } from "./sharing/retraction.ts";
export { Workspace } from "./workspace.ts";
