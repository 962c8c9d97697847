export type { McpRegistration } from "./agent.ts";
export {
  type EditHunk,
  type Effect,
  globOf,
  holdsText,
  hunksOf,
  isUnsure,
  namesNoFile,
  type Product,
} from "./effect.ts";
export { filesWrittenBy } from "./effects/one-liners.ts";
export {
  extendHash,
  HASH_BASE,
  hashOf,
  looseText,
  MAX_MATCHED_BYTES,
  type Print,
  type Prints,
  printOf,
  printsOf,
  splitLines,
  unpack,
} from "./fingerprint.ts";
export {
  AGENT_NAMES,
  AGENTS,
  type AgentName,
  type AgentReader,
  agentNamed,
  knownAgent,
  READERS,
} from "./list.ts";
export { MAX_LINE_BYTES } from "./logs/lines.ts";
export {
  type Committer,
  coAuthorAgents,
  committingAgent,
  FOLDER_VARIABLES,
  logFolders,
  RECENT_MS,
} from "./marks.ts";
export {
  type Edit,
  isBefore,
  leadOf,
  type OwnedLines,
  type Prompt,
  requestOf,
  type SessionEntry,
  storyOf,
  uriOf,
  uriPartsOf,
  type Work,
  withParts,
} from "./prompt.ts";
export { isSelfContained, sizeOf, UNSPACED } from "./prompt-size.ts";
export {
  addTokens,
  isFromPerson,
  leadIn,
  NO_STORY,
  NO_TOKENS,
  type PartJson,
  partJson,
  partOfJson,
  requestIn,
  STORY_KINDS,
  type Story,
  type StoryPart,
  type Tokens,
} from "./story.ts";
export type { Call, Environment, Location, LogEvent, LoggedPrompt, LogReader, Said, Saying } from "./turn.ts";
