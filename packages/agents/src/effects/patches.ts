import type { Effect } from "../effect.ts";
import { splitLines } from "../fingerprint.ts";
import { moved, patched, pathIn } from "./text.ts";

/** A unified diff of one file. */
export function diffed(path: string, diff: string, action?: "change" | "create"): Effect {
  const lines = splitLines(diff);
  const firstHunk = lines.findIndex((line) => line.startsWith("@@"));
  return patched(path, firstHunk < 0 ? [] : lines.slice(firstHunk), action);
}

/** A unified diff of any number of files, as `git apply` takes it. */
export function unifiedDiffEffects(diff: string, cwd: string | undefined): Effect[] {
  const [, ...parts] = diff.split(/^--- (?:a\/)?([^\t\r\n]+).*\r?\n\+\+\+ (?:b\/)?([^\t\r\n]+).*$/m);
  const effects: Effect[] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const [before = "", after = "", hunks = ""] = parts.slice(at, at + 3);
    if (after === "/dev/null") effects.push({ action: "delete", path: pathIn(cwd, before) });
    else effects.push(diffed(pathIn(cwd, after), hunks));
  }
  return effects;
}

/** The `*** Begin Patch` format of OpenAI's models. */
export function applyPatchEffects(patch: string, cwd: string | undefined): Effect[] {
  const [, ...parts] = patch.split(/^\*\*\* (Add|Update|Delete) File: (.+)$/m);
  const effects: Effect[] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const [verb, name = "", body = ""] = parts.slice(at, at + 3);
    const path = pathIn(cwd, name.trim());
    const destination = /^\*\*\* Move to: (.+)$/m.exec(body)?.[1];
    const target = destination ? pathIn(cwd, destination.trim()) : path;
    if (destination) effects.push(...moved(path, target));
    if (verb === "Delete") effects.push({ action: "delete", path });
    else effects.push(patched(target, splitLines(body), verb === "Add" ? "create" : "change"));
  }
  return effects;
}
