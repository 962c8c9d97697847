export {
  formatRecord,
  mergeRecords,
  type OpenedRecord,
  recordPath,
  SHARED_REF,
  SharedRecords,
} from "./records.ts";
