import { readFileSync } from "node:fs";
import { MAX_MATCHED_BYTES, type Print, printOf, splitLines } from "@git-prompt-log/agents";
import { tryStat } from "@git-prompt-log/input";

/** Empty for anything but a file small enough to be matched. */
export function textOfFile(path: string): string {
  const stats = tryStat(path);
  try {
    return stats?.isFile() && stats.size <= MAX_MATCHED_BYTES ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

/** The loose hash of each line. */
export const hashesOf = (text: string): Set<number> =>
  new Set(splitLines(text).map((line) => printOf(line).hash));

export const hashesOfFile = (path: string): Set<number> => hashesOf(textOfFile(path));

/** How many of the lines' characters are in the file, and how many are not. */
export function presenceOf(
  lines: readonly Pick<Print, "hash" | "length">[],
  file: ReadonlySet<number>,
): { arrived: number; missing: number } {
  const presence = { arrived: 0, missing: 0 };
  for (const { hash, length } of lines) presence[file.has(hash) ? "arrived" : "missing"] += length;
  return presence;
}
