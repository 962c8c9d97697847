import type { ChildProcess } from "node:child_process";
import type { Installation, Settings } from "@git-prompt-log/config";
import { findRepository, Git, GitError, readSettings } from "@git-prompt-log/git";
import { InputError } from "@git-prompt-log/input";
import type { RemoteHosts } from "@git-prompt-log/protocol/remote-hosts";
import { mayBeRemote, Project } from "@git-prompt-log/provenance";
import {
  Library,
  libraryOptions,
  type Machine,
  type Resolution,
  type Resolver,
  thisMachine,
} from "@git-prompt-log/store";
import { startHelpers, WORTH_HELP } from "./index-helpers.ts";
import { advise, Progress } from "./terminal/advice.ts";

/** What commands work with. Each part is opened when it is first needed. */
export class Context {
  /** Runs in the user's folder, from which the paths that they give start. */
  readonly git = new Git(process.cwd());
  readonly machine: Machine = thisMachine(() => this.settings.hostNames);
  readonly library: Library;
  private remoteHosts?: RemoteHosts;
  private ownSettings?: Settings;
  private ownProject?: Promise<Project | undefined>;

  constructor(
    readonly installation: Installation,
    readonly dist: string,
  ) {
    this.library = new Library(libraryOptions(installation.folders));
  }

  get settings(): Settings {
    this.ownSettings ??= readSettings(this.installation.folders.home);
    return this.ownSettings;
  }

  /** Undefined outside a repository. */
  tryProject(): Promise<Project | undefined> {
    this.ownProject ??= findRepository(this.git.folder, { LC_ALL: "C" }).then(
      (repository) => new Project(repository, this.library, this.machine),
      (error) =>
        error instanceof GitError && error.message.startsWith("not a git repository")
          ? undefined
          : Promise.reject(error),
    );
    return this.ownProject;
  }

  async project(): Promise<Project> {
    const project = await this.tryProject();
    if (!project) throw new InputError("not in a git repository");
    return project;
  }

  async resolver(): Promise<Resolver> {
    return (await this.tryProject())?.resolver ?? this.library.resolver({ machine: this.machine });
  }

  /** Tries the configured hosts for a remote URI that does not resolve here. */
  readonly askRemote = async (local: Resolution): Promise<Resolution> => {
    if (!mayBeRemote(local)) return local;
    this.remoteHosts ??= new (await import("@git-prompt-log/protocol/remote-hosts")).RemoteHosts(
      this.settings,
      advise,
    );
    return this.remoteHosts.resolve(local);
  };

  /** For commands that search the logs; resolving a URI does not need it. */
  async readLogs(): Promise<void> {
    const progress = new Progress();
    let total = 0;
    let helpers: ChildProcess[] = [];
    const refreshed = this.library.refresh(({ bytes, logs }) => {
      if (total === 0 && bytes > WORTH_HELP.bytes && logs > WORTH_HELP.logs)
        helpers = startHelpers(this.dist);
      total = Math.max(total, bytes);
      progress.show(`Reading logs: ${Math.floor(100 - (100 * bytes) / total)}%, ${logs} to go`);
      return true;
    });
    await refreshed.finally(() => {
      for (const helper of helpers) helper.kill();
      progress.clear();
    });
  }

  close(): void {
    if (this.library.store.problem) advise(`warning: ${this.library.store.problem}`);
    try {
      this.library.renewStories();
    } catch (error) {
      if (!this.library.store.problem)
        advise(`warning: pinned stories were not renewed: ${(error as Error).message}`);
    }
    try {
      this.library.scrub();
    } catch (error) {
      advise(`warning: deleted text is still in the index: ${(error as Error).message}`);
    }
    this.library.close();
  }
}
