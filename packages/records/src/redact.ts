// For everything that is made to be passed on: shared records, the HTML report and Markdown.
import { lintSource } from "@secretlint/core";
import { secretLintProfiler } from "@secretlint/profiler";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { secretsByContext } from "./by-context.ts";

// The detector profiles itself, in time that grows with the square of the texts that it has seen.
secretLintProfiler.mark = () => undefined;

const MARK = "[redacted]";

const config = {
  rules: rules
    // That rule would let a comment in the text switch the others off.
    .filter(({ meta }) => !meta.id.endsWith("filter-comments"))
    .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } })),
};

/** Formats that the detector lacks, or finds only when they are whole. */
const FORMATS = [
  /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|(?:v[1-4]\.(?:public|local)|k[1-4]\.(?:secret|local))\.[\w.-]{40,})/dg,
  /(?<![\w-])((?:sk|rk)[-_](?=[\w-]{0,200}\d)[\w-]{20,}|AIza[\w-]{35}|gh[pousr]_\w{30,}|glpat-[\w-]{20,}|(?:AKIA|ASIA)[A-Z0-9]{16})/dg,
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----.*?(?:-----END [A-Z ]{1,40}-----|$))/dgs,
];
const HOME_FOLDER = /(?<![\w.~-])(?:\/(?:home|Users)\/|[A-Za-z]:[\\/]{1,2}Users[\\/]{1,2})[^\s\\/:"'`,;)]+/g;

export interface Redacted {
  readonly text: string;
  readonly secrets: number;
}

export async function redact(text: string, home: string): Promise<Redacted> {
  const source = { content: text, filePath: "prompt.txt", ext: ".txt", contentType: "text" } as const;
  // The detector drops a BOM, which would shift its offsets.
  const shift = text.startsWith("\uFEFF") ? 1 : 0;
  const { messages } = await lintSource({ source, options: { config, noPhysicFilePath: true } });
  const detected = messages.map(({ range: [start, end] }): [number, number] => [
    start + shift,
    tokenEnd(text, end + shift),
  ]);
  const guessed = FORMATS.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), (match) => match.indices?.[1] as [number, number]),
  );
  let result = "";
  let copied = 0;
  let secrets = 0;
  for (const [start, end] of [...detected, ...guessed, ...secretsByContext(text)].sort(([a], [b]) => a - b)) {
    if (start >= copied) {
      result += text.slice(copied, start) + MARK;
      secrets++;
    }
    copied = Math.max(copied, end);
  }
  return { text: withoutHome(result + text.slice(copied), home), secrets };
}

/** Some rules report a range that stops short of the secret's end. */
function tokenEnd(text: string, from: number): number {
  const rest = /[\w+/=-]*/y;
  rest.lastIndex = from;
  return from + (rest.exec(text)?.[0].length ?? 0);
}

function withoutHome(text: string, home: string): string {
  const own = new RegExp(`(?<![\\w.~-])${home.replace(/[^\w/]/g, "\\$&")}(?![\\w-])`, "g");
  return (home.length > 1 ? text.replace(own, "~") : text).replace(HOME_FOLDER, "~");
}
