import picomatch from "picomatch";
import type { Target } from "../effect.ts";
import { pathIn } from "./text.ts";

/** One program of a command line. */
export interface Invocation {
  readonly program: string;
  /** Undefined where only running the command would tell. */
  readonly args: readonly (string | undefined)[];
  readonly input: string | undefined;
  readonly cwd: string;
}

export const operandsOf = (args: Invocation["args"]): string[] =>
  args.filter((arg): arg is string => !!arg && !arg.startsWith("-"));

/** A file or folder, or a folder and the glob that picks its files. */
export function target(cwd: string, word: string): Target {
  // Brackets are left alone: they are far more often a route such as `[id].tsx`.
  if (!/[*?{]/.test(word)) return { path: pathIn(cwd, word) };
  const { base, glob } = picomatch.scan(word);
  return { path: pathIn(cwd, base || "."), ...(glob && { glob }) };
}
