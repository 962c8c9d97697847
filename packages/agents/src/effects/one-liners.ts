// Edits written as a small program: `sed -i`, `perl -pi -e`, and scripts given to Python or Node.
import type { EditHunk, Effect } from "../effect.ts";
import { printsOf, splitLines } from "../fingerprint.ts";
import { type Invocation, target } from "./invocation.ts";
import { pathIn } from "./text.ts";

/** Undefined for a change whose text the script does not show. */
type Change = EditHunk | undefined;

const ADDRESS = String.raw`(?:\d+|\$|/(?:\\.|[^\\/])*/)`;
const RANGE = new RegExp(String.raw`^[\s;{}]*(?:${ADDRESS}(?:,\+?${ADDRESS})?)?[\s{]*`);
const SUBSTITUTE = /^s([^\w\s\\])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1\w*/s;
const MAX_EXPRESSION = 100_000;
const everyLine = (): boolean => true;

export function streamEditorEffects({ program, args, cwd }: Invocation): Effect[] {
  const scripts: (string | undefined)[] = [];
  const files: (string | undefined)[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at];
    if (/^(?:-\w*e|--expression)$/.test(arg ?? "")) scripts.push(args[++at]);
    else if (arg !== "" && !arg?.startsWith("-")) files.push(arg);
  }
  if (scripts.length === 0) scripts.push(files.shift());
  const backReference = program === "perl" ? /\$\{?\d\}?|\$&|\\\d/ : /\\\d|(?<!\\)&/;
  const changes = scripts.flatMap((script) => changesOf(script, backReference));
  const hunks = changes.filter((change) => change !== undefined);
  return files.flatMap((file): Effect[] => {
    const where = target(cwd, file ?? "**");
    const shown: Effect[] = hunks.length > 0 ? [{ action: "change", hunks, ...where }] : [];
    if (file === undefined) return [...shown, { action: "run", path: cwd }];
    return changes.includes(undefined) ? [...shown, { action: "alter", ...where }] : shown;
  });
}

function changesOf(script: string | undefined, backReference: RegExp): Change[] {
  if (script === undefined || script.length > MAX_EXPRESSION) return [undefined];
  const changes: Change[] = [];
  for (let rest = script.replace(RANGE, ""); rest !== ""; rest = rest.replace(RANGE, "")) {
    const [whole, , pattern = "", replacement = ""] = SUBSTITUTE.exec(rest) ?? [];
    if (whole) changes.push(substitution(pattern, replacement, backReference));
    else if (rest.startsWith("d")) changes.push(undefined);
    else if (/^[aic]/.test(rest))
      return [...changes, { added: printsOf(linesIn(rest.slice(1))), removed: [] }];
    else return [...changes, undefined];
    rest = rest.slice(whole?.length ?? 1);
  }
  return changes;
}

const linesIn = (text: string): string[] => splitLines(text.replaceAll("\\n", "\n").replaceAll("\\t", "\t"));

function substitution(pattern: string, replacement: string, backReference: RegExp): Change {
  const added = printsOf(replacement.split(backReference).flatMap(linesIn), everyLine);
  // With no word of its own to look for, the change can only be told by its time.
  if (!/[\p{L}\p{N}]/u.test(replacement.split(backReference).join(""))) return undefined;
  return { added, removed: printsOf([pattern.replace(/^\^|\$$/g, "")], everyLine) };
}

const WRITES_A_FILE = /\b(?:write\w*|append\w*|dump|rename\w*|unlink\w*|remove|move|copy\w*)\s*\(/i;
const STRING_LITERAL = /("""|'''|`)(.*?)\1|(["'])((?:\\.|(?!\3)[^\\\n]){0,4000})\3/gs;
const FILE_NAME = /^[\w./@[\]-]{1,255}\.\w{1,8}$|^(?:[\w.-]+\/)*(?:Makefile|Dockerfile)$/;
const MAX_FILES = 20;
const MIN_TEXT = 8;

/** Undefined if the program is not given inline. */
export function inlineScriptEffects({ args, input, cwd }: Invocation): Effect[] | undefined {
  const flag = args.findIndex((arg) => /^(?:-[cep]|--eval)$/.test(arg ?? ""));
  const script = flag < 0 ? input : args[flag + 1];
  if (script === undefined) return undefined;
  if (!WRITES_A_FILE.test(script)) return [];
  const literals = Array.from(script.matchAll(STRING_LITERAL), (match) => match[2] ?? match[4] ?? "");
  const files = [...new Set([...literals, ...args].filter((text) => FILE_NAME.test(text ?? "")))];
  const passages = literals
    .filter((text) => text.length >= MIN_TEXT && !files.includes(text))
    .map((text) => {
      const lines = text.includes("\n") ? splitLines(text) : linesIn(text);
      return printsOf(lines, (at) => at === 0 || at === lines.length - 1);
    });
  const named = files
    .slice(0, MAX_FILES)
    .map((file = ""): Effect => ({ action: "restate", path: pathIn(cwd, file), passages }));
  const altered = filesWrittenBy(script).map(
    (file): Effect => ({ action: "alter", path: pathIn(cwd, file) }),
  );
  return [...named, ...altered, { action: "run", path: cwd }];
}

const QUOTED_NAME = String.raw`["'\x60]([\w./@-]{1,255})["'\x60]`;
const NAMED_WRITES = [
  String.raw`\b(?:writeFile\w*|writeTextFile\w*|File\.write|Bun\.write)\([^,\n]{0,80}?${QUOTED_NAME}\)?\s*,`,
  String.raw`\bopen\(\s*${QUOTED_NAME}\s*,\s*["']w`,
  String.raw`${QUOTED_NAME}\)\.write_(?:text|bytes)\(`,
].map((pattern) => new RegExp(pattern, "g"));

/** The files that a script names as the target of a write. */
export const filesWrittenBy = (script: string): string[] =>
  NAMED_WRITES.flatMap((pattern) => Array.from(script.matchAll(pattern), ([, name = ""]) => name)).slice(
    0,
    MAX_FILES,
  );
