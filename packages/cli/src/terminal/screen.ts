// Long output, with git's pager and colours.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Writable } from "node:stream";
import type { Git } from "@git-prompt-log/git";
import { InputError } from "@git-prompt-log/input";
import type { Arguments } from "../command.ts";

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 } as const;
export type Colour = keyof typeof CODES;

export interface Look {
  readonly coloured: boolean;
  /** Infinite where the output is not a terminal's, so that nothing is wrapped. */
  readonly width: number;
  paint(colour: Colour, text: string): string;
}

const NARROWEST = 40;

async function wantsColour(args: Arguments, git: Git, onTerminal: boolean): Promise<boolean> {
  const when = args.has("no-color") ? "never" : args.text("color");
  if (when !== undefined && !/^(?:always|never|auto)$/.test(when))
    throw new InputError("--color is always, never or auto");
  if (when === "always" || when === "never") return when === "always";
  if (process.env.NO_COLOR || args.has("json")) return false;
  return when === "auto"
    ? onTerminal
    : (await git.tryText(["config", "--get-colorbool", "color.diff", String(onTerminal)])) === "true";
}

export async function lookOf(args: Arguments, git: Git): Promise<Look> {
  const onTerminal = process.stdout.isTTY || process.env.GIT_PAGER_IN_USE === "true";
  const coloured = await wantsColour(args, git, onTerminal);
  const width = Math.max(
    Number(process.env.COLUMNS) || process.stdout.columns || (onTerminal ? 80 : Infinity),
    NARROWEST,
  );
  return {
    coloured,
    width,
    paint: (colour, text) => (coloured && text ? `\x1b[${CODES[colour]}m${text}\x1b[m` : text),
  };
}

/** Writes each piece as it comes, and stops asking for more when the reader has left. */
export async function page(git: Git, pieces: AsyncIterable<string> | Iterable<string>): Promise<void> {
  const command = process.stdout.isTTY ? await git.tryText(["var", "GIT_PAGER"]) : undefined;
  let pager: ChildProcess | undefined;
  let closed: Promise<unknown> | undefined;
  let output: Writable = process.stdout;
  try {
    for await (const piece of pieces) {
      if (piece === "") continue;
      if (!pager && command && command !== "cat") {
        pager = spawn("sh", ["-c", command], {
          stdio: ["pipe", "inherit", "inherit"],
          env: { LESS: "FRX", LV: "-c", ...process.env },
        });
        closed = once(pager, "close").catch(() => undefined);
        output = (pager.stdin as Writable).on("error", () => undefined);
        // The pager has the keyboard, and the terminal must not be taken from under it.
        process.on("SIGINT", () => undefined);
      }
      const failure = await new Promise((resolve) => output.write(piece, resolve));
      if (failure) break;
    }
  } finally {
    pager?.stdin?.end();
    await closed;
  }
}
