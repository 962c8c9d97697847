// What the work tree tells of the files that are being committed.
import { dirname, join, resolve } from "node:path";
import { type Edit, filesWrittenBy } from "@git-prompt-log/agents";
import { type FileName, memoized, type OnDisk, ranAt } from "@git-prompt-log/evidence";
import { unstagedPaths } from "@git-prompt-log/git";
import { tryStat } from "@git-prompt-log/input";
import { hashesOfFile, textOfFile } from "./file-text.ts";
import type { Workspace } from "./workspace.ts";

/** Removing a file sets the time of the folder that held it, or of the nearest one that is left. */
function timeOfRemoval(path: string): number {
  return tryStat(dirname(path))?.mtimeMs ?? timeOfRemoval(dirname(path));
}

export class Disk {
  private unstaged?: ReadonlySet<string>;

  constructor(
    private readonly workspace: Workspace,
    private readonly files: readonly FileName[],
  ) {}

  /** Whether a command that names no file may have written this one. */
  hasCommandFor(file: FileName): boolean {
    return this.of(file).commands.some(
      ({ action }) => action === "generate" || action === "format" || action === "alter",
    );
  }

  of({ path, status }: FileName): OnDisk {
    return status === "deleted" ? this.describe(path, true) : this.present(path);
  }

  private readonly present = memoized((path: string) => this.describe(path, false));

  private describe(path: string, isDeleted: boolean): OnDisk {
    const { git, repository } = this.workspace;
    const file = join(repository.root, path);
    const modified = isDeleted ? timeOfRemoval(file) : (tryStat(file)?.mtimeMs ?? 0);
    const second = Math.floor(modified / 1000) * 1000;
    const running = isDeleted ? [] : this.commandsIn(second).filter((command) => ranAt(command, modified));
    const rewrites = running.some(({ action }) => action === "format" || action === "restore");
    const earlier = rewrites
      ? this.generatorsBefore(second).filter((command) => !ranAt(command, modified))
      : [];
    let hashes: ReadonlySet<number> | undefined;
    return {
      modified,
      commands: [...earlier, ...running.map((command) => this.asWriterOf(file, command))],
      isStaged: () => {
        this.unstaged ??= unstagedPaths(
          git,
          this.files.map((name) => name.path),
        );
        return !this.unstaged.has(path);
      },
      hashes: () => {
        hashes ??= hashesOfFile(file);
        return hashes;
      },
    };
  }

  private readonly commandsIn = memoized((second: number) =>
    this.workspace.commandsDuring(second - 100, second + 1100, false),
  );
  private readonly generatorsBefore = memoized((second: number) =>
    this.workspace.generatorsBefore(second + 1000),
  );
  private readonly targetsOf = memoized((script: string) => filesWrittenBy(textOfFile(script)));

  private asWriterOf(file: string, command: Edit): Edit {
    if (command.action !== "run" || !command.script) return command;
    const { path: cwd, script, prompt, call, started, ended, shell } = command;
    const isTarget = (name: string): boolean =>
      resolve(cwd, name) === file || resolve(dirname(script), name) === file;
    return this.targetsOf(script).some(isTarget)
      ? { action: "alter", path: file, prompt, call, started, ended, shell }
      : command;
  }
}
