import { Audit, CommitObject, type Finding } from "@git-prompt-log/audit";
import { commitNamed, type Git, history, readObjects, shallowCommits } from "@git-prompt-log/git";
import { oneLine } from "@git-prompt-log/input";
import { exitFor, type Run } from "../command.ts";
import { policyForRange } from "../policy-files.ts";
import { printJson } from "../terminal/advice.ts";
import { type Look, lookOf, page } from "../terminal/screen.ts";
import { linesOf, shortId } from "../terminal/text.ts";

function findingLines({ commit, rule, severity, message, remedy }: Finding, { paint }: Look): string[] {
  return [
    `${paint("yellow", shortId(commit))} ${paint(severity === "error" ? "red" : "magenta", severity)} ${paint("bold", rule)}: ${oneLine(message)}`,
    `         ${paint("dim", `→ ${remedy}`)}`,
  ];
}

/** A shallow clone hides a commit's parents. Nothing is missing if the range stops at them anyway. */
function hidesHistory(git: Git, id: string, bases: readonly string[]): boolean {
  const [bytes = Buffer.alloc(0)] = readObjects(git, [id]);
  return new CommitObject(id, bytes).parents.some((parent) => !bases.includes(parent));
}

/** As `git rev-parse` gives those of a range: the tip, and each base with a `^`. */
async function endsOf(git: Git, range: readonly string[]): Promise<string[]> {
  const listed = await git.lines(["rev-list", "--boundary", ...range]);
  return listed.filter((id, at) => at === 0 || id.startsWith("-")).map((id) => id.replace("-", "^"));
}

export const audit: Run = async (args, context) => {
  const project = await context.project();
  const { git } = project.repository;
  const given = args.operands.length > 0;
  const range = given
    ? ["--end-of-options", ...args.operands]
    : [await commitNamed(git, "HEAD"), "--not", "--remotes"];
  const ends = given ? await git.lines(["rev-parse", "--revs-only", ...range]) : await endsOf(git, range);
  const bases = ends.filter((end) => end.startsWith("^")).map((end) => end.slice(1));
  const [base, tip] = [bases[0], ends.find((end) => !end.startsWith("^"))];
  const rules = await policyForRange(context, args.text("policy"), base && tip ? { base, tip } : undefined);
  const shallow = await shallowCommits(git);

  const result = new Audit({ ...rules, lookUp: project.lookUp });
  for await (const commits of history(git, ["--reverse", ...range, "--"])) {
    for (const commit of commits) {
      if (shallow.has(commit.id) && hidesHistory(git, commit.id, bases)) {
        result.reportIncomplete(
          commit.id,
          "this clone is shallow, and the range goes on past this commit",
          "run `git fetch --unshallow`, and audit again",
        );
      }
      result.check(commit);
    }
  }
  const { ok, findings, commits, unresolvable } = result;
  const look = await lookOf(args, git);
  if (args.has("json")) printJson({ ok, findings, commits, unresolvable });
  else
    await page(git, [
      linesOf([...findings.flatMap((finding) => findingLines(finding, look)), result.verdict]),
    ]);
  return exitFor(ok);
};
