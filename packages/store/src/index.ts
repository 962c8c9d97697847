export { type Alias, aliasJson } from "./aliases.ts";
export type { ReaderStatus } from "./index/status.ts";
export { Library, type LibraryOptions } from "./library.ts";
export { libraryOptions, thisMachine } from "./machine.ts";
export {
  explain,
  type Match,
  REASONS,
  type Reason,
  type Resolution,
  resolutionJson,
  resolvedTo,
  toldJson,
} from "./resolution.ts";
export { type Machine, matchOf, Resolver } from "./resolver.ts";
