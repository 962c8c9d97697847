import type { Prompt } from "@git-prompt-log/agents";
import type { Attribution } from "@git-prompt-log/evidence";
import {
  type BlamedFile,
  type Commit,
  commitsById,
  linesOfFile,
  type Origin,
  originsOf,
} from "@git-prompt-log/git";
import { citeCommits, citeWorkTree } from "./cite.ts";
import { type Project, promptsIn } from "./project.ts";

export interface BlameRequest extends BlamedFile {
  /** Also use the logs' evidence, for lines whose commit cites nothing or is not made yet. */
  readonly infer?: boolean;
}

export interface BlamedLine {
  readonly line: number;
  readonly text: string;
  readonly commit: string;
  readonly prompt?: Prompt;
  readonly inferred?: boolean;
  /** The commit's URIs that may have written the line, where nothing tells which did. */
  readonly candidates?: readonly string[];
}

export interface Blame {
  readonly lines: readonly BlamedLine[];
  readonly commits: ReadonlyMap<string, Commit>;
}

/** Enough to be worth starting git for, while `git blame` goes on. */
const ORIGINS_AT_ONCE = 64;

const isUncommitted = (id: string): boolean => /^0+$/.test(id);

/** The owners of the lines that commits added. */
class Owners {
  readonly commits = new Map<string, Commit>();
  /** By commit and path, and then by line. */
  private readonly byFile = new Map<string, Map<number, Pick<BlamedLine, "prompt" | "inferred">>>();
  private readonly undecided = new Map<string, Pick<BlamedLine, "candidates">>();

  constructor(
    private readonly project: Project,
    private readonly infers: boolean,
  ) {}

  async learn(origins: readonly Origin[]): Promise<void> {
    const { project } = this;
    const { git } = project.repository;
    const ids = [...new Set(origins.map(({ commit }) => commit))];
    const paths = [...new Set(origins.flatMap((origin) => origin.paths))];
    const commits = await commitsById(
      git,
      ids.filter((id) => !isUncommitted(id)),
    );
    const tagged = new Map<string, Prompt[]>();
    for (const commit of commits) {
      const prompts = promptsIn(project.resolutionsOf(commit));
      if (prompts.length > 0) tagged.set(commit.id, prompts);
      this.commits.set(commit.id, commit);
    }
    for await (const [id, files] of project.ownership.of(tagged, paths)) this.note(id, files);
    if (!this.infers) return;

    const untagged = commits.filter((commit) => project.resolutionsOf(commit).length === 0);
    for await (const [id, { attributions }] of citeCommits(project, untagged))
      this.note(id, attributions, true);
    const pending = ids.find(isUncommitted);
    if (pending) this.note(pending, await citeWorkTree(project, paths), true);
  }

  of(
    { commit, original, paths }: Origin,
    offset: number,
  ): Pick<BlamedLine, "prompt" | "inferred" | "candidates"> {
    return this.byFile.get(commit + paths[0])?.get(original + offset) ?? this.undecidedIn(commit);
  }

  private note(commit: string, files: readonly Attribution[], inferred?: true): void {
    for (const { change, blocks } of files) {
      const byLine = new Map();
      this.byFile.set(commit + change.path, byLine);
      for (const { start, added } of blocks) {
        for (const [at, { owner }] of added.entries()) {
          if (owner) byLine.set(start + at, { prompt: owner.prompt, inferred });
        }
      }
    }
  }

  private undecidedIn(id: string): Pick<BlamedLine, "candidates"> {
    const known = this.undecided.get(id);
    if (known) return known;
    const uris = this.project
      .resolutionsOf(this.commits.get(id) ?? { message: "" })
      .filter((found) =>
        found.status === "resolved"
          ? !this.project.ownership.isAccountedFor(found.prompt)
          : found.status !== "invalid",
      )
      .map(({ uri }) => uri);
    this.undecided.set(id, uris.length > 0 ? { candidates: uris } : {});
    return this.undecidedIn(id);
  }
}

export async function blame(project: Project, request: BlameRequest): Promise<Blame> {
  const owners = new Owners(project, request.infer ?? false);
  const origins: Origin[] = [];
  const learning: Promise<void>[] = [];
  let learnt = 0;
  const learnTheRest = (): void => {
    const work = owners.learn(origins.slice(learnt));
    // Its failure is reported below, where all of the work is awaited.
    work.catch(() => undefined);
    learning.push(work);
    learnt = origins.length;
  };
  for await (const found of originsOf(request)) {
    origins.push(...found);
    if (origins.length - learnt >= Math.max(ORIGINS_AT_ONCE, learnt)) learnTheRest();
  }
  learnTheRest();
  const [texts] = await Promise.all([linesOfFile(request, project.repository), ...learning]);
  const lines = origins
    .sort((a, b) => a.line - b.line)
    .flatMap((origin) =>
      Array.from({ length: origin.count }, (_, offset): BlamedLine => {
        const line = origin.line + offset;
        return { line, text: texts[line - 1] ?? "", commit: origin.commit, ...owners.of(origin, offset) };
      }),
    );
  return { lines, commits: owners.commits };
}

export function blamedLineJson({
  line,
  text,
  commit,
  prompt,
  inferred,
  candidates,
}: BlamedLine): Record<string, unknown> {
  return { line, text, commit, prompt: prompt?.uri ?? null, inferred, candidates };
}
