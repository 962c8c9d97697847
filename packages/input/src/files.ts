import { readFileSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from "node:fs";
import { InputError } from "./error.ts";
import { MAX_FILE_BYTES } from "./json-file.ts";

/** Latin-1 keeps every byte, whatever the encoding. */
export function tryRead(path: string, encoding: "latin1" | "utf8" = "latin1"): string | undefined {
  try {
    return readFileSync(path, encoding);
  } catch {
    return undefined;
  }
}

/** By rename, so that the file is never half written. */
export function replaceFile(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function tryReadFile(path: string): Buffer | undefined {
  if (tryStat(path)?.isDirectory()) throw new InputError(`${path} is a folder, not a file`);
  const size = tryStat(path)?.size;
  if (size !== undefined && size > MAX_FILE_BYTES)
    throw new InputError(`${path} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
  return size === undefined ? undefined : readFileSync(path);
}
