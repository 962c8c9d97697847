// The commits that a command's options select.

import type { Attribution } from "@git-prompt-log/evidence";
import { GitError } from "@git-prompt-log/git";
import { counted } from "@git-prompt-log/input";
import {
  collected,
  type Entry,
  entriesForOthers,
  type Filters,
  type Project,
  pathsIn,
  readEntries,
  type Selection,
  withLines,
} from "@git-prompt-log/provenance";
import { isSessionId } from "@git-prompt-log/uri";
import { type Arguments, UnknownWord } from "./command.ts";
import type { Context } from "./context.ts";
import { inFull } from "./operands.ts";
import { advise, Progress } from "./terminal/advice.ts";

export const filtersIn = (args: Arguments): Filters => ({
  agent: args.text("agent"),
  session: args.text("session"),
  words: args.text("prompt"),
  identity: args.text("identity"),
  tagged: args.has("tagged"),
  untagged: args.has("untagged"),
});

export async function* entriesOf(
  args: Arguments,
  context: Context,
  { gitArgs, extra }: Pick<Selection, "gitArgs" | "extra"> = { gitArgs: args.operands },
): AsyncGenerator<Entry[]> {
  const project = await context.project();
  const infer = args.has("infer");
  if (infer) await context.readLogs();
  const session = args.text("session");
  // The filter takes any start of an id. This only refuses one that several sessions have.
  if (session !== undefined && !isSessionId(session)) await inFull(session, "session", context);
  try {
    yield* readEntries(project, context.git, {
      gitArgs,
      extra,
      infer,
      filters: filtersIn(args),
      askRemote: context.askRemote,
    });
  } catch (error) {
    const unknown =
      error instanceof GitError && /^ambiguous argument '(.*)': unknown revision/.exec(error.message)?.[1];
    throw unknown ? new UnknownWord(unknown) : error;
  }
  if (project.repository.shallow)
    advise("This clone is shallow, so older commits are missing. `git fetch --unshallow` gets them.");
}

/** Each entry with the owners of its lines, in the files that the operands name. */
export async function* workIn(
  args: Arguments,
  project: Project,
  entries: readonly Entry[],
): AsyncGenerator<[Entry, readonly Attribution[]]> {
  const progress = new Progress();
  yield* withLines(project, entries, pathsIn(args.operands, project), (done) =>
    progress.show(`Reading commits: ${done} of ${entries.length}`),
  );
  progress.clear();
}

/** For output that is made to be passed on. */
export async function passedOn(context: Context, batches: AsyncIterable<Entry[]>): Promise<Entry[]> {
  const all = await collected(batches);
  const { entries, withheld } = await entriesForOthers(await context.project(), all);
  if (withheld > 0)
    advise(
      `Left out ${counted(withheld, "prompt")} of yours: a trailer names each, but its work is not in the commit.`,
    );
  return entries;
}
