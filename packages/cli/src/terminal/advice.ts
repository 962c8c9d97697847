// Data goes to standard output; advice, questions and progress go to standard error.
import { printable } from "@git-prompt-log/input";

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** JSON leaves the C1 controls as they are, and some terminals obey them. */
export const jsonLine = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );

export const printJson = (value: unknown): void => print(jsonLine(value));

export function advise(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** The answer in lower case; empty if standard input ends first. */
export async function ask(question: string): Promise<string> {
  const { createInterface } = await import("node:readline");
  process.stderr.write(`${question} `);
  const lines = createInterface({ input: process.stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) process.stderr.write("\n");
  return value.trim().toLowerCase();
}

export const isYes = (answer: string): boolean => /^y(?:es)?$/.test(answer);

export async function confirm(question: string): Promise<boolean> {
  const agreed = isYes(await ask(`${question} [y/N]`));
  if (!agreed) advise("Nothing was changed. --yes goes ahead without asking.");
  return agreed;
}

const PROGRESS_DELAY_MS = 400;
const PROGRESS_INTERVAL_MS = 100;
const ERASE_LINE = "\r\x1b[K";

/** Shown on a terminal only, and only once the work has turned out to be long. */
export class Progress {
  private next = performance.now() + PROGRESS_DELAY_MS;
  private visible = false;

  show(text: string): void {
    if (performance.now() < this.next || !process.stderr.isTTY) return;
    this.next = performance.now() + PROGRESS_INTERVAL_MS;
    this.visible = true;
    process.stderr.write(ERASE_LINE + text);
  }

  clear(): void {
    if (this.visible) process.stderr.write(ERASE_LINE);
    this.visible = false;
  }
}
