import { type Git, GitError } from "./git.ts";

/** The content of each object, or undefined for one that is missing. */
export function readObjects(git: Git, names: readonly string[]): (Buffer | undefined)[] {
  if (names.length === 0) return [];
  const output = git.bytesNow(
    ["--no-replace-objects", "cat-file", "--batch", "--buffer"],
    `${names.join("\n")}\n`,
  );
  let at = 0;
  return names.map(() => {
    const start = output.indexOf("\n", at) + 1;
    const size = /^[0-9a-f]+ \w+ (\d+)\n$/.exec(output.toString("latin1", at, start))?.[1];
    at = size === undefined ? start : start + Number(size) + 1;
    return size === undefined ? undefined : output.subarray(start, at - 1);
  });
}

/** The text of each file in a commit, empty where it has none. Undefined if a partial clone lacks one. */
export function filesAt(git: Git, commit: string, paths: readonly string[]): string[] | undefined {
  try {
    const names = paths.map((path) => `${commit}:${path.replaceAll("\n", "")}`);
    return readObjects(git, names).map((content) => content?.toString() ?? "");
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}
