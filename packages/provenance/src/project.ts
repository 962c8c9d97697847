import { type OwnedLines, type Prompt, uriPartsOf, type Work } from "@git-prompt-log/agents";
import type { LookUp } from "@git-prompt-log/audit";
import { citationsOf } from "@git-prompt-log/evidence";
import { type Commit, history, type Repository } from "@git-prompt-log/git";
import type { Library, Machine, Resolution, Resolver } from "@git-prompt-log/store";
import { PROMPT_URL, promptUrlsIn } from "@git-prompt-log/trailers";
import { Ownership } from "./ownership.ts";
import { SharedPrompts } from "./sharing/shared-prompts.ts";
import { Workspace } from "./workspace.ts";

export interface CommittedWork extends Work {
  readonly lines: readonly (OwnedLines & { readonly commit: string })[];
}

/** A repository, with all that is known here of its prompts. One instance serves one command or request. */
export class Project extends Workspace {
  readonly shared: SharedPrompts;
  readonly resolver: Resolver;
  readonly ownership: Ownership;
  private readonly resolutions = new Map<string, Resolution>();

  constructor(repository: Repository, library: Library, machine: Machine) {
    super(repository, library);
    this.shared = new SharedPrompts(repository.git);
    this.resolver = library.resolver({ machine, shared: (uri) => this.shared.find(uri) });
    this.ownership = new Ownership(this, {
      linesOf: (prompt) =>
        prompt.foundIn === "shared" ? this.shared.linesOf(prompt) : library.pins.linesOf(prompt.uri),
      isPartial: (prompt) => prompt.foundIn === "shared" && this.shared.isPartial(prompt),
    });
  }

  readonly lookUp: LookUp = (uri) => {
    const found = this.resolver.promptsAt(uri);
    return typeof found === "string" ? [] : found.map(uriPartsOf);
  };

  resolve(uri: string): Resolution {
    const resolution = this.resolutions.get(uri) ?? this.resolver.resolve(uri);
    this.resolutions.set(uri, resolution);
    return resolution;
  }

  resolutionsOf({ message }: Pick<Commit, "message">): Resolution[] {
    return promptUrlsIn(message).map((uri) => this.resolve(uri));
  }

  /** For each of the prompts, the commits on this repository's branches that cite it, newest first. */
  async commitsCiting(prompts: readonly Prompt[]): Promise<Map<string, Commit[]>> {
    const citing = new Map(prompts.map(({ uri }): [string, Commit[]] => [uri, []]));
    if (prompts.length === 0) return citing;
    const tagged = [
      "--regexp-ignore-case",
      `--grep=${PROMPT_URL}`,
      "--ignore-missing",
      "--branches",
      "HEAD",
      "--",
    ];
    for await (const commits of history(this.repository.git, tagged)) {
      for (const commit of commits) {
        for (const { uri } of promptsIn(this.resolutionsOf(commit))) citing.get(uri)?.push(commit);
      }
    }
    return citing;
  }

  /** The prompts that these commits cite and that this machine has, each with its lines in them. */
  async ownWork(commits: readonly Commit[]): Promise<CommittedWork[]> {
    const own = (commit: Commit): Prompt[] => promptsIn(this.resolutionsOf(commit)).filter(isLocal);
    const cited = new Map(
      commits
        .map((commit): [string, Prompt[]] => [commit.id, own(commit)])
        .filter(([, prompts]) => prompts.length > 0),
    );
    const byUri = new Map(
      [...cited.values()]
        .flat()
        .map((prompt) => [prompt.uri, { prompt, lines: [] as CommittedWork["lines"][number][] }]),
    );
    for await (const [commit, files] of this.ownership.of(cited)) {
      for (const citation of citationsOf(files))
        byUri.get(citation.prompt.uri)?.lines.push(...citation.files.map((file) => ({ ...file, commit })));
    }
    return [...byUri.values()].sort((a, b) => a.prompt.time - b.prompt.time);
  }
}

export const isLocal = ({ foundIn }: Prompt): boolean => foundIn === "log" || foundIn === "pin";

/** Each once, though several URIs may name it. */
export function promptsIn(resolutions: readonly Resolution[]): Prompt[] {
  const prompts = resolutions.flatMap((resolution) =>
    resolution.status === "resolved" ? [resolution.prompt] : [],
  );
  return prompts.length < 2 ? prompts : [...new Map(prompts.map((prompt) => [prompt.uri, prompt])).values()];
}
