// Edits and changes written as diffs: each line starts with "+", "-" or " ".
import { patched } from "../../agents/src/effects/text.ts";
import { judge } from "../src/judge.ts";
import { match } from "../src/match.ts";
import { attributionsOf } from "../src/owners.ts";
import { replay } from "../src/replay.ts";

export const added = (lines) => lines.map((line) => `+${line}`);
export const kept = (lines) => lines.map((line) => ` ${line}`);

/** Lines that no other name gives. */
export const linesOf = (name, count) =>
  Array.from({ length: count }, (_, at) => `const ${name}${at} = lookUp("${name}", ${at});`);

/** Each entry is [turn, effect or diff], a minute after the one before. The turn "a1" is of the session "a". */
export function editsOf(entries, path = "/r/a.js") {
  return entries.map(([turn, effect], at) => ({
    path,
    ...(Array.isArray(effect) ? patched(path, effect) : effect),
    prompt: { uri: turn, session: turn[0], agent: "claude-code", time: 0, foundIn: "log" },
    call: `call${at}`,
    started: (at + 1) * 60_000,
    ended: (at + 1) * 60_000 + 100,
    shell: false,
  }));
}

export const replayOf = (entries, place = "own") => replay({ place, top: "/r", edits: editsOf(entries) });

export function changeOf(diff, fields = {}) {
  const change = { path: "a.js", status: "modified", hunks: [], kept: [], ...fields };
  let [hunk, next] = [undefined, 1];
  for (const line of diff) {
    if (line[0] === " ") [hunk] = [undefined, change.kept.push(line.slice(1))];
    else {
      hunk ??=
        change.hunks[
          change.hunks.push({ start: next, added: [], removed: [], keptBefore: change.kept.length }) - 1
        ];
      hunk[line[0] === "+" ? "added" : "removed"].push(line.slice(1));
    }
    if (line[0] !== "-") next++;
  }
  return change;
}

export const matchOf = (diff, replays, { disk, ...fields } = {}) =>
  match({ change: changeOf(diff, fields), replays, until: Number.MAX_SAFE_INTEGER, disk });

/** The turn that owns each added line, or "." for none. */
export function ownersOf(diff, replays, circumstances = {}) {
  const files = [matchOf(diff, replays)];
  const [{ blocks }] = attributionsOf(files, judge(files, { kind: "staged", ...circumstances }));
  return blocks.flatMap((block) => block.added.map(({ owner }) => owner?.prompt.uri ?? "."));
}
