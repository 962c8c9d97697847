// What the runner is told.
import { appendFileSync } from "node:fs";
import * as core from "@actions/core";
import type { Finding } from "@git-prompt-log/audit";
import { InputError, oneLine } from "@git-prompt-log/input";

export const MAX_SUMMARY_BYTES = 1_000_000;
/** The runner drops a step's annotations past this many of each kind. */
const MAX_ANNOTATIONS = 10;

/** The runner obeys `::` at the start of a line, and `##[` anywhere in it. */
const inert = (text: string): string =>
  oneLine(text)
    .replaceAll("##[", "## [")
    .replace(/:(?=:)/g, ": ");

export const say = (text: string): void => core.info(inert(text));
export const warn = (text: string): void => core.warning(inert(text));
export const fail = (text: string): void => core.setFailed(inert(text));

export function flag(name: string): boolean {
  const value = core.getInput(name).toLowerCase();
  if (!/^(?:true|false|)$/.test(value)) throw new InputError(`the input ${name} is true or false`);
  return value === "true";
}

export function annotate(findings: readonly Finding[]): void {
  // One of each kind is kept for the verdict and for notes.
  const left = { error: MAX_ANNOTATIONS - 1, warning: MAX_ANNOTATIONS - 2 };
  for (const { commit, rule, severity, message, remedy } of findings) {
    const text = `${commit.slice(0, 12)}: ${message}; ${remedy}`;
    if (left[severity]-- > 0)
      (severity === "error" ? core.error : core.warning)(inert(text), { title: rule });
    else say(`${severity} ${rule} ${text}`);
  }
}

export function writeSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, markdown);
}

export function setOutputs(outputs: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}
