import { type Attribution, citationsOf } from "@git-prompt-log/evidence";
import { commitsById, filesIn, patchesOf, pendingChange } from "@git-prompt-log/git";
import { type Project, promptsIn } from "./project.ts";

/** The trailers of the commit being amended whose prompts had work in it, and have none left in the index. */
export async function obsoleteTrailers(project: Project, amended: string): Promise<string[]> {
  const { git, ownership } = project;
  const [commit] = await commitsById(git, [amended]);
  const resolutions = commit?.parents.length === 2 ? [] : project.resolutionsOf(commit ?? { message: "" });
  const prompts = promptsIn(resolutions);
  if (!commit || prompts.length === 0) return [];
  const changes = await Promise.all([
    filesIn(patchesOf(git, [amended], "context")),
    pendingChange(git, "index", commit.parents[0], "context"),
  ]);
  const writersOf = (files: readonly Attribution[]): Set<string> =>
    new Set(citationsOf(files).map(({ prompt }) => prompt.uri));
  const [before, after] = changes.map((files) => ownership.ofFiles(files, prompts)) as [
    Attribution[],
    Attribution[],
  ];
  const [had, has] = [writersOf(before), writersOf(after)];
  // Lines that were only moved to another file, or whose file was renamed, are still in the commit.
  const remaining = new Set(
    after.flatMap(({ blocks }) => blocks.flatMap(({ added }) => added.map(({ text }) => text))),
  );
  const survives = (uri: string): boolean => {
    const own = before.flatMap(({ blocks }) =>
      blocks.flatMap(({ added }) => added.filter(({ owner }) => owner?.prompt.uri === uri)),
    );
    const telling = own.filter(({ text }) => /\w{3}/.test(text));
    return telling.filter(({ text }) => remaining.has(text)).length * 2 > telling.length;
  };
  return resolutions.flatMap((found) => {
    if (found.status !== "resolved") return [];
    const { uri } = found.prompt;
    return had.has(uri) && !has.has(uri) && !survives(uri) ? [found.uri] : [];
  });
}
