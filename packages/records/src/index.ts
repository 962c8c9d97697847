export {
  formatRecord,
  mergeRecords,
  type OpenedRecord,
  recordPath,
  SHARED_REF,
  type SharedRecord,
  SharedRecords,
  STORY_FIELDS,
  storyIn,
} from "./records.ts";
