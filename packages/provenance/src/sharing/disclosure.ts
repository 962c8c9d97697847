// Which of this machine's prompts may be passed on. Anyone can write a trailer, so a trailer alone is never enough.
import { type Prompt, unpack, withParts } from "@git-prompt-log/agents";
import { memoized } from "@git-prompt-log/evidence";
import { type Commit, history } from "@git-prompt-log/git";
import type { Library } from "@git-prompt-log/store";
import { PROMPT_URL } from "@git-prompt-log/trailers";
import { type CommittedWork, isLocal, type Project, promptsIn } from "../project.ts";
import type { Cited, Entry } from "../review/entry.ts";

/** For a prompt that was given elsewhere. */
const LINES_THAT_PROVE = 3;
const WRITTEN_HERE = /^(?:commit\b|prompt-log fix)/;
const REPLAYED_HERE =
  /^(?:cherry-pick|revert)\b|^(?:rebase|pull)\b[^:]*\((?:pick|reword|edit|squash|fixup|continue)\)/;
const TAGGED = ["--regexp-ignore-case", `--grep=${PROMPT_URL}`, "--exclude=refs/prompts/*", "--all"];

/** Of these prompts, those that the user cited in a commit made in this clone, and that no commit from elsewhere cites. */
async function citedOnlyHere(project: Project, prompts: readonly Prompt[]): Promise<Set<string>> {
  const { git } = project.repository;
  const wanted = new Set(prompts.map(({ uri }) => uri));
  const urisIn = (commit: Commit): string[] =>
    promptsIn(project.resolutionsOf(commit)).flatMap(({ uri }) => (wanted.has(uri) ? [uri] : []));
  const [cited, madeHere] = [new Set<string>(), new Set<string>()];
  if (wanted.size === 0) return cited;
  for await (const commits of history(git, ["--walk-reflogs", ...TAGGED, "--"], ["%gs"])) {
    for (const commit of commits) {
      const [action = ""] = commit.extra;
      if (WRITTEN_HERE.test(action) || REPLAYED_HERE.test(action)) madeHere.add(commit.id);
      if (WRITTEN_HERE.test(action)) for (const uri of urisIn(commit)) cited.add(uri);
    }
  }
  if (cited.size === 0) return cited;
  // A squash or an amend made here can have taken its trailers from someone else's commit.
  for await (const commits of history(git, [...TAGGED, "--reflog", "--"]))
    for (const uri of commits.filter(({ id }) => !madeHere.has(id)).flatMap(urisIn)) cited.delete(uri);
  return cited;
}

/** The prompts of this machine that the commits cite, and that had a part in them or were cited by the user. */
export async function workBorneOut(project: Project, commits: readonly Commit[]): Promise<CommittedWork[]> {
  const { places } = project;
  const all = await project.ownWork(commits);
  const isProven = ({ prompt, lines }: CommittedWork): boolean =>
    lines.length > 0 &&
    (prompt.foundIn === "pin" ||
      places.concern(prompt) ||
      lines.flatMap(({ prints }) => unpack(prints)).filter(({ trivial }) => !trivial).length >=
        LINES_THAT_PROVE);
  const unproven = new Set(all.filter((work) => !isProven(work)).map(({ prompt }) => prompt));
  const cited = await citedOnlyHere(
    project,
    [...unproven].filter((prompt) => places.concern(prompt)),
  );
  return all.filter(({ prompt }) => !unproven.has(prompt) || cited.has(prompt.uri));
}

/** Without what was retracted or forgotten: its own words, or those that its story quotes. */
export function forOthers(prompt: Prompt, library: Library, project: Project | undefined): Prompt {
  const isTakenBack = (uri: string): boolean =>
    library.forgotten.isWithheld(uri) || !!project?.shared.isRetracted(uri);
  return isTakenBack(prompt.uri)
    ? { ...prompt, text: undefined, story: undefined }
    : withParts(prompt, ({ uri }) => !uri || !isTakenBack(uri));
}

/** For output that is made to be passed on. `withheld` are the trailers that nothing bears out. */
export async function entriesForOthers(
  project: Project,
  entries: readonly Entry[],
): Promise<{ entries: Entry[]; withheld: number }> {
  const work = await workBorneOut(
    project,
    entries.filter(({ tagged }) => tagged).map(({ commit }) => commit),
  );
  const borneOut = new Set(work.map(({ prompt }) => prompt.uri));
  const withheld = new Set<string>();
  const shown = memoized((cited: Cited): Cited => {
    if (cited.status !== "resolved") return cited;
    const { uri, prompt, inferred } = cited;
    if (inferred || !isLocal(prompt) || borneOut.has(prompt.uri))
      return { ...cited, prompt: forOthers(prompt, project.library, project) };
    withheld.add(uri);
    return { uri, status: "unresolvable", reason: "prompt-not-found" };
  });
  const passed = entries.map((entry) => ({ ...entry, prompts: entry.prompts.map((cited) => shown(cited)) }));
  return { entries: passed, withheld: withheld.size };
}
