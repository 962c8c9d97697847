import { relative, resolve, sep } from "node:path";
import type { Attribution } from "@git-prompt-log/evidence";
import type { Writer } from "../ownership.ts";
import { type Project, promptsIn } from "../project.ts";
import type { Cited, Entry } from "./entry.ts";

function writersIn(cited: readonly Cited[]): Writer[] {
  const lines = new Map(cited.map((one) => [one.uri, one.lines]));
  return promptsIn(cited).map((prompt) => ({ ...prompt, lines: lines.get(prompt.uri) }));
}

/** Each entry with its files' lines and their owners. */
export async function* withLines(
  project: Project,
  entries: readonly Entry[],
  wanted: (path: string) => boolean,
  onProgress: (done: number) => void,
): AsyncGenerator<[Entry, readonly Attribution[]]> {
  const changes = project.ownership.of(
    new Map(entries.map(({ commit, prompts }) => [commit.id, writersIn(prompts)])),
  );
  let next = await changes.next();
  for (const [done, entry] of entries.entries()) {
    onProgress(done);
    const files = !next.done && next.value[0] === entry.commit.id ? next.value[1] : undefined;
    yield [entry, files?.filter(({ change }) => wanted(change.path)) ?? []];
    if (files) next = await changes.next();
  }
}

/** The files under the plain paths after `--`. Git's globs and magic choose commits only. */
export function pathsIn(operands: readonly string[], { repository }: Project): (path: string) => boolean {
  const given = operands.includes("--") ? operands.slice(operands.indexOf("--") + 1) : [];
  const starts = given.map((path) => relative(repository.root, resolve(path)).replaceAll(sep, "/"));
  if (
    given.length === 0 ||
    starts.includes("") ||
    operands.includes("--follow") ||
    given.some((path) => /^:|[*?]/.test(path))
  )
    return () => true;
  return (path) => starts.some((start) => `${path}/`.startsWith(`${start}/`));
}
