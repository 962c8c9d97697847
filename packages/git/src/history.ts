import { randomBytes } from "node:crypto";
import type { AuditedCommit } from "@git-prompt-log/audit";
import type { Git } from "./git.ts";

export interface Commit extends AuditedCommit {
  readonly parents: readonly string[];
  /** The author's, in ISO 8601. */
  readonly date: string;
  /** The start of the second in which it was committed. */
  readonly time: number;
}

export interface LoggedCommit extends Commit {
  /** The values of the further placeholders that were asked for. */
  readonly extra: readonly string[];
  /** What git printed before and after it: a graph, a diff. */
  readonly before: string;
  readonly after: string;
}

const FIELDS = ["%H", "%P", "%aN", "%aE", "%aI", "%ct"];

/** The commits of `git log <args>`, in the batches in which they arrive. */
export async function* history(
  git: Git,
  args: readonly string[],
  extra: readonly string[] = [],
  input?: string,
): AsyncGenerator<LoggedCommit[]> {
  // No file or message can hold this mark, so none can pass for a commit.
  const mark = randomBytes(6).toString("hex");
  // A graph would be drawn through the lines of a message, so those are then read apart.
  const graph = args.includes("--graph");
  const placeholders = [...FIELDS, graph ? "" : "%B", ...extra];
  const format = `--format=tformat:${mark}${placeholders.join("%x00")}%x00`;
  let before: string | undefined;

  const parse = (record: string): LoggedCommit => {
    const fields = record.split("\0");
    const [id = "", parents = "", author = "", email = "", date = "", seconds, message = ""] = fields;
    const rest =
      fields.length === placeholders.length + 1
        ? (fields.at(-1) as string)
        : fields.slice(placeholders.length).join("\0");
    const end = rest.lastIndexOf("\n") + 1;
    const commit = {
      id,
      parents: parents === "" ? [] : parents.split(" "),
      author,
      email,
      date,
      time: Number(seconds) * 1000,
      message,
      extra: fields.slice(FIELDS.length + 1, placeholders.length),
      before: before ?? "",
      after: rest.slice(1, end),
    };
    before = rest.slice(end);
    return commit;
  };
  const complete = async (records: readonly string[]): Promise<LoggedCommit[]> => {
    const commits = records.map(parse);
    if (!graph) return commits;
    const whole = await commitsById(
      git,
      commits.map(({ id }) => id),
    );
    const messages = new Map(whole.map(({ id, message }) => [id, message]));
    return commits.map((commit) => ({ ...commit, message: messages.get(commit.id) ?? "" }));
  };

  let unfinished: string[] = [];
  for await (const chunk of git.stream(["log", "--encoding=UTF-8", format, ...args], { input })) {
    const marked = ((unfinished.at(-1) ?? "").slice(-mark.length) + chunk).includes(mark);
    unfinished.push(chunk);
    if (!marked) continue;
    const records = unfinished.join("").split(mark);
    unfinished = [records.pop() ?? ""];
    before ??= records.shift();
    if (records.length > 0) yield await complete(records);
  }
  if (before !== undefined) yield await complete([unfinished.join("")]);
}

export async function allCommits(git: Git, args: readonly string[], input?: string): Promise<Commit[]> {
  const batches: Commit[][] = [];
  for await (const batch of history(git, args, [], input)) batches.push(batch);
  return batches.flat();
}

export async function commitsById(git: Git, ids: readonly string[]): Promise<Commit[]> {
  return ids.length === 0
    ? []
    : await allCommits(git, ["--no-walk=unsorted", "--stdin"], `${ids.join("\n")}\n`);
}

/** The commits whose message names the trailer anywhere, in any letter case. */
export const commitsNamingPrompts = (git: Git, range: string): Promise<Commit[]> =>
  allCommits(git, ["--regexp-ignore-case", "--grep=Prompt-URL", "--end-of-options", range, "--"]);

/** The first paragraph on one line, as git has it. */
export function subjectOf(message: string): string {
  const text = message.trimStart();
  const end = text.search(/\n\s*\n/);
  return (end < 0 ? text : text.slice(0, end)).trimEnd().replace(/\r?\n/g, " ");
}

export const endOfSecond = ({ time }: Pick<Commit, "time">): number => time + 999;
