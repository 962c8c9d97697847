export { InputError } from "./error.ts";
export { replaceFile, tryRead, tryReadFile, tryStat } from "./files.ts";
export { tryJson } from "./json.ts";
export { MAX_FILE_BYTES, parseJsonFile } from "./json-file.ts";
export {
  codeBlock,
  codeSpan,
  counted,
  grouped,
  localTime,
  oneLine,
  printable,
  quoted,
  shellWord,
  shortened,
  withoutQuery,
} from "./plain-text.ts";
export { Database, isBusy, isDamage, openDatabase, type SqlValue, useWriteAheadLog } from "./sqlite.ts";
