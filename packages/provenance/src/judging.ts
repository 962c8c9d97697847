// Puts matches before the judge, and looks up what it asks for: a commit may be waiting, so no more than that.
import { isAbsolute, join, sep } from "node:path";
import {
  type Circumstances,
  type Claim,
  type FileHistory,
  type FileMatch,
  groupBy,
  isMostlyGone,
  judge,
  memoized,
  type Ruling,
  replay,
  standingLines,
  type TextClaim,
} from "@git-prompt-log/evidence";
import { filesAt, type HistoryQuestion, historiesFor } from "@git-prompt-log/git";
import { hashesOf, presenceOf } from "./file-text.ts";
import type { Workspace } from "./workspace.ts";

/** One commit, made or about to be. */
export interface MatchedCommit extends Pick<Circumstances, "kind" | "foreign" | "committer"> {
  readonly files: readonly FileMatch[];
  /** The commits whose work is not new. */
  readonly parents: readonly string[];
  /** Absent if it is not made yet. */
  readonly id?: string;
}

const OTHER_FILES_COMPARED = 6;
const EDITS_COMPARED = 200;

/** Whether the turn's work on other files is neither in the commit nor waiting in the work tree. */
function isAbandoned(
  { library, git, places }: Workspace,
  { id, files }: MatchedCommit,
  { edit, replay: { top } }: TextClaim,
): boolean {
  const until = files[0]?.until ?? Infinity;
  const made = library.edits((edits) => edits.madeBy(edit.prompt));
  const others = made
    .slice(-EDITS_COMPARED)
    .filter(({ path, started }) => path !== edit.path && started <= until && path.startsWith(top + sep));
  const work = [...groupBy(others, ({ path }) => path)]
    .filter(([, edits]) => edits.at(-1)?.action !== "delete")
    .slice(-OTHER_FILES_COMPARED)
    .map(([path, edits]) => {
      const replayed = replay({ place: "own", top, edits });
      const lines = edits
        .flatMap((one) => standingLines(replayed, one, "added", until))
        .filter(({ print }) => !print.partial);
      return {
        path: path.slice(top.length + 1).replaceAll(sep, "/"),
        prints: lines.map(({ print }) => print),
      };
    });
  const isGoneFrom = (contents: readonly ReadonlySet<number>[]): boolean => {
    const parts = work.map(({ prints }, at) => presenceOf(prints, contents[at] ?? new Set()));
    const sum = (part: "arrived" | "missing"): number => parts.reduce((total, one) => total + one[part], 0);
    return isMostlyGone({ arrived: sum("arrived"), missing: sum("missing") });
  };
  if (!isGoneFrom(work.map(({ path }) => places.hashesOf(join(places.root, path))))) return false;
  const committed =
    id === undefined
      ? []
      : filesAt(
          git,
          id,
          work.map(({ path }) => path),
        );
  return committed !== undefined && isGoneFrom(committed.map(hashesOf));
}

const namesOf = ({ edit }: Claim, { change }: FileMatch): string[] => [
  ...new Set([change.path, change.from ?? change.path, edit.file ?? change.path]),
];
const keyOf = (claim: Claim, file: FileMatch): string => namesOf(claim, file).join("\0");

export const wasHere = ({ places }: Workspace, top: string): boolean =>
  !(isAbsolute(top) || top.startsWith("~")) || places.ofTop(top) === "former";

/** The rulings on each case. A first pass, which knows nothing against any claim, tells which history to read. */
export async function judgeAll(workspace: Workspace, cases: readonly MatchedCommit[]): Promise<Ruling[][]> {
  const pending = cases.map((one) => {
    const rulings = judge(one.files, one);
    const open = groupBy(
      rulings.filter(({ needsHistory }) => needsHistory),
      ({ claim, file }) => keyOf(claim, file),
    );
    const questions = Array.from(open, ([key, some]): HistoryQuestion & { key: string } => ({
      key,
      tips: one.parents,
      paths: key.split("\0"),
      since: some.reduce((least, { claim }) => Math.min(least, claim.edit.started), Infinity),
    }));
    return { one, questions };
  });
  const answers = (
    await historiesFor(
      workspace.git,
      pending.flatMap(({ questions }) => questions),
    )
  ).values();
  return pending.map(({ one, questions }) => {
    const histories = new Map(
      questions.map(({ key }): [string, FileHistory | undefined] => [key, answers.next().value]),
    );
    return judge(one.files, {
      ...one,
      wasHere: (top) => wasHere(workspace, top),
      isAbandoned: memoized((claim) => isAbandoned(workspace, one, claim)),
      history: (claim, file) => histories.get(keyOf(claim, file)),
    });
  });
}
