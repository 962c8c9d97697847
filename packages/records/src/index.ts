export {
  formatRecord,
  mergeRecords,
  type OpenedRecord,
  recordPath,
  SHARED_REF,
  type SharedRecord,
  SharedRecords,
} from "./records.ts";
