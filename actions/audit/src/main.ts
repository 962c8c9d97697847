import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getInput } from "@actions/core";
import { Audit, type AuditedCommit, POLICY_FILE, parsePolicy } from "@git-prompt-log/audit";
import { registryFile, registryIn } from "@git-prompt-log/identity";
import { counted, InputError } from "@git-prompt-log/input";
import type { SharedRecords } from "@git-prompt-log/records";
import type { PromptUri } from "@git-prompt-log/uri";
import { type Range, RepositoryName, rangeOf } from "./event.ts";
import { fixBranch } from "./fix.ts";
import { GitRemote } from "./git-remote.ts";
import { ApiError, type Commits, GitHub, MAX_COMMITS } from "./github.ts";
import { citedUris, type FindRecords, fetchRecords } from "./records.ts";
import { markdownOf, type Results, squashTrailers } from "./report.ts";
import { annotate, fail, flag, MAX_SUMMARY_BYTES, say, setOutputs, warn, writeSummary } from "./runner.ts";

const COMMENT_MARKER = "<!-- git-prompt-log -->";
const MAX_COMMENT_BYTES = 65_000;
const MAX_FINDINGS_OUTPUT = 500;

const { GITHUB_EVENT_NAME = "", GITHUB_EVENT_PATH = "", GITHUB_REPOSITORY = "", RUNNER_TEMP } = process.env;
const { GITHUB_API_URL = "https://api.github.com", GITHUB_SERVER_URL = "https://github.com" } = process.env;
const token = getInput("token");
const github = new GitHub(GITHUB_API_URL, GITHUB_REPOSITORY, token);
const scratch = mkdtempSync(join(RUNNER_TEMP ?? tmpdir(), "git-prompt-log-"));

const remoteOf = (repository: string, secret = token): GitRemote =>
  new GitRemote(`${GITHUB_SERVER_URL}/${repository}.git`, secret, mkdtempSync(join(scratch, "objects-")));

/** `base` is where the policy is read. */
async function commitsIn({ head, bases }: Range): Promise<Commits & { base: string }> {
  for (const base of bases) {
    try {
      return { base, ...(await github.commitsBetween(base, head)) };
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 404) || GITHUB_EVENT_NAME !== "push") throw error;
    }
  }
  return { base: head, ...(await github.commitsUpTo(head)) };
}

/** A fork's records come last, so that they never override the repository's own. */
async function recordsFor(commits: readonly AuditedCommit[], { pullRequest }: Range): Promise<FindRecords> {
  const separate = getInput("records-repository");
  if (separate && !RepositoryName.safeParse(separate).success)
    throw new InputError("the input records-repository is owner/name");
  const uris = citedUris(commits);
  const sources: SharedRecords[] = [];
  for (const repository of new Set(
    uris.length === 0 ? [] : [separate, GITHUB_REPOSITORY, pullRequest?.repository],
  )) {
    if (!repository) continue;
    try {
      const records = await fetchRecords(
        remoteOf(repository, (repository === separate && getInput("records-token")) || token),
        uris,
      );
      if (records.rejected.length > 0)
        warn(
          `Left out ${counted(records.rejected.length, "bad record")} of ${repository}, such as ${records.rejected[0]}`,
        );
      sources.push(records);
    } catch (error) {
      warn(`The shared records of ${repository} could not be read: ${(error as Error).message}`);
    }
  }
  return (uri) => sources.map((records) => records.find(uri)).find((found) => found.length > 0) ?? [];
}

async function audited(range: Range, fixes: boolean): Promise<Results & { head: string }> {
  const { base, commits: found, complete } = await commitsIn(range);
  const policy = parsePolicy(await github.file(POLICY_FILE, base));
  const registry = registryIn(policy, await github.file(registryFile(policy), base));
  const records = await recordsFor(found, range);
  const knowledge = {
    policy,
    registry,
    lookUp: (uri: PromptUri) => records(uri).map((record) => record.uri),
  };
  const request = {
    ...range,
    base,
    commits: found,
    pullRequest: range.pullRequest,
    repository: GITHUB_REPOSITORY,
    knowledge,
    fold: flag("fold"),
  };
  const fix = fixes && complete ? await fixBranch(request, remoteOf(GITHUB_REPOSITORY)) : undefined;
  const { head, commits } = fix?.kind === "pushed" ? fix : request;

  const audit = new Audit(knowledge);
  if (!complete)
    audit.reportIncomplete(
      head,
      `only ${counted(commits.length, "commit")} could be listed; the limit is ${MAX_COMMITS}`,
      "run `git prompt-log audit` in a full clone",
    );
  for (const commit of commits) audit.check(commit);
  return { audit, commits, knowledge, fix, head, records: flag("show-prompts") ? records : undefined };
}

async function run(): Promise<void> {
  const mode = getInput("mode").toLowerCase() || "audit";
  if (mode !== "audit" && mode !== "fix") throw new InputError("the input mode is audit or fix");
  const comments = flag("comment");
  const range = rangeOf(GITHUB_EVENT_NAME, readFileSync(GITHUB_EVENT_PATH));
  if (!range) {
    setOutputs({ ok: true, errors: 0, warnings: 0, commits: 0, findings: [], trailers: "", fixed: false });
    return say("A ref was deleted, so there is nothing to audit.");
  }
  const results = await audited(range, mode === "fix");
  const { audit, fix, head } = results;
  annotate(audit.findings);
  if (fix?.kind === "declined") warn(`${fix.note} ${fix.command ?? ""}`);
  if (fix?.kind === "pushed") say(fix.note);
  writeSummary(markdownOf(results, MAX_SUMMARY_BYTES));
  const counts = { errors: audit.count("error"), warnings: audit.count("warning"), commits: audit.commits };
  setOutputs({
    ok: audit.ok,
    ...counts,
    findings: audit.findings.slice(0, MAX_FINDINGS_OUTPUT),
    trailers: squashTrailers(results),
    fixed: fix?.kind === "pushed",
    head,
  });
  if (comments && range.pullRequest) {
    // A fork's token cannot write, and the summary has the same report.
    await github
      .keepComment(range.pullRequest.number, COMMENT_MARKER, markdownOf(results, MAX_COMMENT_BYTES))
      .catch(({ message }: Error) => warn(`No comment was left: ${message}`));
  }
  (audit.ok ? say : fail)(audit.verdict);
}

await run().catch(({ message }: Error) => fail(message));
rmSync(scratch, { recursive: true, force: true });
