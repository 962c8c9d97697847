// What `show` tells of prompts, besides their stories.

import { isAbsolute, relative } from "node:path";
import type { Prompt } from "@git-prompt-log/agents";
import type { Commit } from "@git-prompt-log/git";
import { type Library, resolutionJson, resolvedTo, toldJson } from "@git-prompt-log/store";
import { type Project, promptsIn } from "../project.ts";
import { type Cited, citedJson, commitJson } from "./entry.ts";
import { promptsOfSession } from "./known-prompts.ts";

export interface Details {
  readonly cited: Cited;
  readonly files: readonly string[];
  readonly commits: readonly Commit[];
  /** Its neighbours in the session. A prompt is in no two of these lists, nor in one if it is cited itself. */
  readonly before: readonly Prompt[];
  readonly after: readonly Prompt[];
}

function filesOf(prompt: Prompt, library: Library, project: Project | undefined): string[] {
  const stored =
    prompt.foundIn === "shared" ? project?.shared.linesOf(prompt) : library.pins.linesOf(prompt.uri);
  const logged = prompt.foundIn === "log" ? library.edits((edits) => edits.filesEditedBy(prompt)) : [];
  const short = (path: string): string =>
    project?.places.inRepository(path) ??
    (prompt.cwd && isAbsolute(path) && !relative(prompt.cwd, path).startsWith("..")
      ? relative(prompt.cwd, path)
      : path);
  return [...new Set([...logged.map(short), ...(stored ?? []).map(({ path }) => path)])];
}

export async function detailsOf(
  all: readonly Cited[],
  library: Library,
  project: Project | undefined,
  neighbours = 0,
): Promise<Details[]> {
  const cited = promptsIn(all);
  const citing = await project?.commitsCiting(cited);
  const listed = new Set(cited.map(({ uri }) => uri));
  const unlisted = (prompts: readonly Prompt[]): Prompt[] =>
    prompts.filter(({ uri }) => !listed.has(uri) && listed.add(uri));
  return all.map((one) => {
    if (one.status !== "resolved") return { cited: one, files: [], commits: [], before: [], after: [] };
    const { prompt } = one;
    const session = neighbours > 0 ? promptsOfSession(library, project, prompt) : [];
    const at = session.findIndex(({ uri }) => uri === prompt.uri);
    const later = at < 0 ? [] : session.slice(at + 1, at + 1 + neighbours);
    const nextCited = later.findIndex(({ uri }) => cited.some((other) => other.uri === uri));
    return {
      cited: one,
      files: filesOf(prompt, library, project),
      commits: citing?.get(prompt.uri) ?? [],
      before: unlisted(at < 0 ? [] : session.slice(Math.max(at - neighbours, 0), at)),
      after: unlisted(nextCited < 0 ? later : later.slice(0, nextCited)),
    };
  });
}

export function detailsJson({ cited, files, commits, before, after }: Details): object {
  if (cited.status !== "resolved") return citedJson(cited);
  const listed = (prompts: readonly Prompt[]): object[] | undefined =>
    prompts.length > 0 ? prompts.map(resolvedTo).map(resolutionJson) : undefined;
  return {
    ...citedJson(cited),
    ...toldJson(cited),
    files,
    commits: commits.map(commitJson),
    before: listed(before),
    after: listed(after),
  };
}
