export { type HistoryQuestion, historiesFor } from "./ancestors.ts";
export { type Detail, filesIn, patchesOf, pendingChange, unstagedPaths } from "./changes.ts";
export { Git, GitError } from "./git.ts";
export { askGit, gitIsAtLeast, mustGit, readSettings } from "./here.ts";
export {
  allCommits,
  type Commit,
  commitsById,
  commitsNamingPrompts,
  endOfSecond,
  history,
  type LoggedCommit,
  subjectOf,
} from "./history.ts";
export { filesAt, readObjects } from "./objects.ts";
export { type BlamedFile, linesOfFile, type Origin, originsOf } from "./origins.ts";
export { Remotes } from "./remotes.ts";
export {
  commitNamed,
  commonFolderOf,
  findRepository,
  type Repository,
  repositoryAt,
  shallowCommits,
} from "./repository.ts";
export { userOf } from "./user.ts";
