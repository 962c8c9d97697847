import { type Citation, strongest } from "@git-prompt-log/evidence";
import { allCommits, type Commit, commitNamed } from "@git-prompt-log/git";
import { describeOutcome, type NotedOutcome, outcomesIn } from "@git-prompt-log/hook";
import { counted, localTime, oneLine } from "@git-prompt-log/input";
import {
  type Cited,
  citeCommit,
  citedJson,
  citeStaged,
  type Project,
  type Verdict,
} from "@git-prompt-log/provenance";
import { type Resolution, resolvedTo } from "@git-prompt-log/store";
import { exitFor, type Run } from "../command.ts";
import type { Context } from "../context.ts";
import { printJson } from "../terminal/advice.ts";
import { lookOf, page } from "../terminal/screen.ts";
import { linesOf, wrapped } from "../terminal/text.ts";
import { citedLines } from "../views/prompt.ts";
import { objectionText, rejectionLines } from "../views/rejections.ts";

const MEANINGS = {
  content: "its edits hold the changed lines",
  command: "its command made the change",
  committer: "nothing explains the change, and this turn ran `git commit`",
  recent: "nothing explains the change, and this is the co-author's latest prompt",
} as const;
const MOST_FILES = 10;
const MOST_REJECTIONS = 5;
const HOOK_WINDOW_MS = 3_600_000;

interface Reason {
  readonly cited: Cited;
  readonly citation?: Citation;
  readonly explanation: string;
}

function reasonFor(citation: Citation, cited: Cited, remark = ""): Reason {
  const { evidence, lines, files } = citation;
  const paths =
    files
      .slice(0, MOST_FILES)
      .map(({ path }) => path)
      .join(", ") + (files.length > MOST_FILES ? ", …" : "");
  const where = files.length > 0 ? ` (${lines > 0 ? `${counted(lines, "line")} in ` : ""}${paths})` : "";
  return {
    cited: { ...cited, evidence },
    citation,
    explanation: `${evidence}: ${MEANINGS[evidence]}${where}.${remark}`,
  };
}

function reasonsFor(
  citations: readonly Citation[],
  trailers: readonly Resolution[] | undefined,
  limit: number,
): Reason[] {
  const uriOf = (trailer: Resolution): string | undefined =>
    trailer.status === "resolved" ? trailer.prompt.uri : undefined;
  const written = (trailers ?? []).map((trailer): Reason => {
    const citation = citations.find(({ prompt }) => prompt.uri === uriOf(trailer));
    return citation
      ? reasonFor(citation, trailer)
      : {
          cited: trailer,
          explanation: "A trailer cites it; the logs here hold no evidence for it in this change.",
        };
  });
  const kept = strongest(citations, limit);
  const others = citations
    .filter(({ prompt }) => !trailers?.some((trailer) => uriOf(trailer) === prompt.uri))
    .map((citation) => {
      if (trailers)
        return reasonFor(
          citation,
          { ...resolvedTo(citation.prompt), inferred: true },
          " No trailer cites it.",
        );
      return reasonFor(
        citation,
        resolvedTo(citation.prompt),
        kept.includes(citation) ? "" : " Left out: promptLog.maxTrailers is reached.",
      );
    });
  return [...written, ...others];
}

function whyNone(verdict: Verdict | undefined, commit: Commit | undefined, { library }: Project): string {
  if (commit && commit.parents.length > 1) return "A merge cites only prompts that resolved its conflicts.";
  if (verdict?.files.length === 0) return "Nothing is staged.";
  if (library.prompts({}, 1).length === 0)
    return "No agent's log was found on this machine; `git prompt-log doctor` shows where they are looked for.";
  if (!verdict) return "The commit changes nothing, or is older than every log on this machine.";
  if (verdict.lagging)
    return "The agent has not saved its log since these files changed; `git prompt-log fix --infer` can add the trailer in a minute.";
  if (verdict.attributions.length === 0) return "No agent's log has an edit to any of the changed files.";
  if (verdict.rejections().length > 0) return "What matches an agent's work is not enough.";
  return "Agents have edited these files, but not these lines.";
}

function hookOutcome(
  commit: Commit | undefined,
  project: Project,
  { installation }: Context,
): NotedOutcome | undefined {
  const outcomes = outcomesIn(installation.folders, project.repository.root);
  if (!commit) return undefined;
  return outcomes.findLast(
    ({ head, time }) =>
      head === commit.parents[0] && time < commit.time + 5000 && time > commit.time - HOOK_WINDOW_MS,
  );
}

export const why: Run = async (args, context) => {
  const project = await context.project();
  const { git } = project.repository;
  const [revision] = args.operands;
  const [commit] = revision
    ? await allCommits(git, ["--no-walk", await commitNamed(git, revision), "--"])
    : [];
  await context.readLogs();
  const named = (name: string): Promise<string | undefined> => commitNamed(git, name).catch(() => undefined);
  const verdict = commit
    ? await citeCommit(project, commit)
    : await citeStaged(project, {
        base: await named("HEAD"),
        incoming: (await Promise.all(["MERGE_HEAD", "CHERRY_PICK_HEAD"].map(named))).flatMap(
          (id) => id ?? [],
        ),
      });
  const reasons = reasonsFor(
    verdict?.citations ?? [],
    commit && project.resolutionsOf(commit),
    context.settings.maxTrailers,
  );
  const reason = reasons.length === 0 ? whyNone(verdict, commit, project) : undefined;
  const credited = new Set(
    verdict?.attributions.filter(({ edits }) => edits.size > 0).map(({ change }) => change.path),
  );
  const unexplained = (verdict?.files ?? []).map(({ path }) => path).filter((path) => !credited.has(path));
  const hook = hookOutcome(commit, project, context);
  const isCited = (uri: string): boolean =>
    reasons.some(({ cited }) => cited.status === "resolved" && cited.prompt.uri === uri);
  const rejections = (verdict?.rejections() ?? []).filter(({ prompt }) => !isCited(prompt.uri));

  if (args.has("json")) {
    const prompts = reasons.map(({ cited, citation }) => ({
      ...citedJson(cited),
      lines: citation?.lines,
      files: citation?.files.map(({ path }) => path),
    }));
    printJson({
      commit: commit?.id ?? null,
      prompts,
      reason,
      unexplained,
      rejected: rejections.map((rejection) => ({
        uri: rejection.prompt.uri,
        path: rejection.path,
        lines: rejection.lines,
        objection: rejection.objection,
        reason: objectionText(rejection),
      })),
      hook: hook && { outcome: hook.kind, detail: hook.detail },
    });
    return exitFor(reasons.length > 0);
  }
  const look = await lookOf(args, git);
  const prose = (text: string): string[] => wrapped(oneLine(text), look.width);
  const needsTrailer = commit && reasons.length > 0 && reasons.every(({ cited }) => cited.inferred);
  await page(git, [
    linesOf([
      ...reasons.flatMap(({ cited, explanation }) => [
        ...citedLines(
          { ...cited, evidence: undefined, inferred: undefined },
          { look, width: look.width, full: false },
        ),
        ...prose(explanation),
        "",
      ]),
      ...(reason ? prose(`No prompt is cited. ${reason}`) : []),
      ...(unexplained.length > 0
        ? prose(
            `No prompt explains: ${unexplained.slice(0, MOST_FILES).join(", ")}${unexplained.length > MOST_FILES ? ", …" : ""}`,
          )
        : []),
      ...rejections
        .slice(0, MOST_REJECTIONS)
        .flatMap((rejection) => ["", ...rejectionLines(rejection, look)]),
      ...(rejections.length > MOST_REJECTIONS
        ? prose(`--json lists ${rejections.length - MOST_REJECTIONS} more that were not enough.`)
        : []),
      ...(rejections.length > 0 && (hook || needsTrailer) ? [""] : []),
      ...(hook
        ? prose(`At ${localTime(hook.time)} the hook ${describeOutcome(hook)}.`)
        : needsTrailer
          ? prose("No run of the hook is noted for this commit.")
          : []),
      ...(needsTrailer ? prose("`git prompt-log fix --infer` adds the missing trailers.") : []),
    ]),
  ]);
  return exitFor(reasons.length > 0);
};
