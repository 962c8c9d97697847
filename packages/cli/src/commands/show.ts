import { isAbsolute, relative } from "node:path";
import type { Prompt } from "@git-prompt-log/agents";
import { type Commit, commitNamed } from "@git-prompt-log/git";
import { oneLine } from "@git-prompt-log/input";
import {
  type Cited,
  citedJson,
  collected,
  commitJson,
  entryJson,
  type Project,
} from "@git-prompt-log/provenance";
import { resolutionJson, resolvedTo } from "@git-prompt-log/store";
import { type Arguments, EXIT, type Exit, exitFor, type Run } from "../command.ts";
import type { Context } from "../context.ts";
import { entriesOf } from "../selection.ts";
import { advise, printJson } from "../terminal/advice.ts";
import { lookOf, page } from "../terminal/screen.ts";
import { linesOf } from "../terminal/text.ts";
import { commitLine, fieldsFor, LogView } from "../views/log.ts";
import { citedLines, type PromptLayout, promptLines } from "../views/prompt.ts";

interface Details {
  readonly cited: Cited;
  readonly files: readonly string[];
  readonly commits: readonly Commit[];
  readonly before: readonly Prompt[];
  readonly after: readonly Prompt[];
}

function filesOf(prompt: Prompt, { library }: Context, project: Project | undefined): string[] {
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

function around(
  prompt: Prompt,
  { library }: Context,
  project: Project | undefined,
  count: number,
): Pick<Details, "before" | "after"> {
  const { agent, session } = prompt;
  const own =
    count === 0
      ? []
      : [...library.pins.entriesOf(agent, session), ...library.session(agent, session)].flatMap(
          (entry) => entry.prompt() ?? [],
        );
  const shared =
    count > 0 && prompt.foundIn === "shared"
      ? (project?.shared.all() ?? []).filter((other) => other.session === session)
      : [];
  const prompts = [...new Map([...shared, prompt, ...own].map((other) => [other.uri, other])).values()].sort(
    (a, b) => a.time - b.time,
  );
  const at = prompts.findIndex(({ uri }) => uri === prompt.uri);
  return { before: prompts.slice(Math.max(at - count, 0), at), after: prompts.slice(at + 1, at + 1 + count) };
}

async function detailsOf(all: readonly Cited[], args: Arguments, context: Context): Promise<Details[]> {
  const project = await context.tryProject();
  const citing = await project?.commitsCiting(
    all.flatMap((cited) => (cited.status === "resolved" ? [cited.prompt] : [])),
  );
  return all.map((cited) => {
    if (cited.status !== "resolved") return { cited, files: [], commits: [], before: [], after: [] };
    const { prompt } = cited;
    return {
      cited,
      files: filesOf(prompt, context, project),
      commits: citing?.get(prompt.uri) ?? [],
      ...around(prompt, context, project, args.count("context") ?? 0),
    };
  });
}

function detailsJson({ cited, files, commits, before, after }: Details): object {
  const listed = (prompts: readonly Prompt[]): object[] | undefined =>
    prompts.length > 0 ? prompts.map(resolvedTo).map(resolutionJson) : undefined;
  return cited.status === "resolved"
    ? {
        ...citedJson(cited),
        files,
        commits: commits.map(commitJson),
        before: listed(before),
        after: listed(after),
      }
    : citedJson(cited);
}

function detailsText({ cited, files, commits, before, after }: Details, layout: PromptLayout): string {
  const { look } = layout;
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [look.paint("bold", title), ...lines, ""] : [];
  const neighbours = (prompts: readonly Prompt[]): string[] =>
    prompts
      .flatMap((prompt) => promptLines(prompt, prompt.uri, { ...layout, width: layout.width - 2 }))
      .map((line) => `  ${line}`);
  return linesOf([
    ...section("Before it", neighbours(before)),
    ...citedLines(cited, layout),
    "",
    ...section(
      "Files edited",
      files.map((file) => `  ${oneLine(file)}`),
    ),
    ...section(
      "Cited by",
      commits.map((commit) => commitLine(commit, look)),
    ),
    ...section("After it", neighbours(after)),
  ]);
}

async function layoutOf(args: Arguments, context: Context): Promise<PromptLayout> {
  const look = await lookOf(args, context.git);
  return { look, width: look.width, full: true };
}

async function showUri(uri: string, args: Arguments, context: Context): Promise<Exit> {
  const cited = await context.askRemote((await context.resolver()).resolve(uri));
  const details = await detailsOf([cited], args, context);
  const layout = await layoutOf(args, context);
  if (args.has("json")) details.map(detailsJson).forEach(printJson);
  else
    await page(
      context.git,
      details.map((one) => detailsText(one, layout)),
    );
  return cited.status === "invalid" ? EXIT.badInput : exitFor(cited.status === "resolved");
}

async function showCommit(revision: string, args: Arguments, context: Context): Promise<Exit> {
  const layout = await layoutOf(args, context);
  const id = await commitNamed((await context.project()).repository.git, revision);
  const [entry] = await collected(
    entriesOf(args, context, { gitArgs: ["--no-walk", id, "--"], extra: fieldsFor([], false, layout.look) }),
  );
  if (!entry) return EXIT.no;
  const details = await detailsOf(entry.prompts, args, context);
  if (args.has("json")) printJson({ ...entryJson(entry), prompts: details.map(detailsJson) });
  else
    await page(context.git, [
      new LogView(layout).long({ ...entry, prompts: [] }),
      ...details.map((one) => detailsText(one, layout)),
    ]);
  if (details.length === 0)
    advise(`This commit cites no prompt. \`git prompt-log why ${revision}\` tells why.`);
  return exitFor(entry.prompts.every(({ status }) => status === "resolved"));
}

export const show: Run = (args, context) => {
  const [target = "HEAD"] = args.operands;
  return /^\s*(?:prompt:|[a-z]+:\/)/i.test(target)
    ? showUri(target, args, context)
    : showCommit(target, args, context);
};
