// Short questions to git in this process's own folder, for the hook and the installers.
import { SETTING_NAMES, Settings } from "@git-prompt-log/config";
import { Git } from "./git.ts";

const textOf = (output: Buffer): string => output.toString().replace(/\n$/, "");

export const mustGit = (...args: string[]): string => textOf(new Git(process.cwd()).bytesNow(args));

export function askGit(...args: string[]): string | undefined {
  const { stdout, failure } = new Git(process.cwd()).runNow(args);
  return failure ? undefined : textOf(stdout);
}

export const readSettings = (home: string): Settings =>
  new Settings(home, askGit("config", "-z", "--get-regexp", SETTING_NAMES) ?? "");

export function gitIsAtLeast(major: number, minor: number): boolean {
  const [, ownMajor, ownMinor] = /(\d+)\.(\d+)/.exec(askGit("version") ?? "") ?? [];
  return Number(ownMajor) * 1000 + Number(ownMinor) >= major * 1000 + minor;
}
