// A first index is shared among the machine's cores. The helpers need no word from us: each process
// passes over the logs that it finds already read.
import { type ChildProcess, spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { userFolders } from "@git-prompt-log/config";
import { Library, libraryOptions } from "@git-prompt-log/store";

export const WORTH_HELP = { bytes: 100 * 2 ** 20, logs: 8 };
/** Beyond this they would only wait for their turn to write. */
const MOST_PROCESSES = 3;

export function startHelpers(dist: string): ChildProcess[] {
  const processes = Math.min(availableParallelism(), MOST_PROCESSES);
  return Array.from({ length: processes - 1 }, (_, at) => {
    const args = [
      "-e",
      "require(process.argv[1]).assist(Number(process.argv[2]))",
      join(dist, "cli.cjs"),
      String(1 / (at + 1)),
    ];
    return spawn(process.execPath, args, { stdio: "ignore", windowsHide: true }).on("error", () => undefined);
  });
}

export function assist(fraction: number): void {
  new Library(libraryOptions(userFolders())).assist(fraction);
}
