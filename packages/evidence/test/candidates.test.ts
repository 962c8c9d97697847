import { basename } from "node:path";
import { expect, test } from "vitest";
import { Candidates } from "../src/candidates.ts";
import { editsOf } from "./support.ts";

const PLACES = { "/r": "own", "/tree": "sibling", "/gone": "gone" };
const write = (path) => ({ action: "create", path, text: [] });
const move = (from, path, action = "move") => ({ action, from, path });

function groupsOf(path, effects) {
  const edits = editsOf(effects.map((effect, at) => [`a${at}`, effect]));
  const candidates = new Candidates({
    root: "/r",
    pathsNamed: (names) =>
      [...new Set(edits.map((edit) => edit.path))].filter((one) => names.includes(basename(one))),
    editsTo: (wanted) => edits.filter((edit) => edit.path === wanted),
    placeOf: (top) => PLACES[top],
    vanished: () => [],
  });
  return candidates
    .of({ path })
    .map(({ place, edits }) => `${place} ${edits.map(({ prompt }) => prompt.uri).join(" ")}`);
}

test.each([
  ["the file itself", [write("/r/src/a.js"), write("/r/src/b.js")], ["own a0"]],
  ["the same name in another folder", [write("/r/lib/a.js")], []],
  ["another project", [write("/other/src/a.js")], []],
  [
    "each work tree apart",
    [write("/r/src/a.js"), write("/tree/src/a.js"), write("/gone/src/a.js")],
    ["own a0", "sibling a1", "gone a2"],
  ],
  [
    "its earlier names",
    [write("/r/x.js"), move("/r/x.js", "/r/y.js"), move("/r/y.js", "/r/src/a.js")],
    ["own a0 a1 a2"],
  ],
  [
    "not what was written under the old name afterwards",
    [move("/r/x.js", "/r/src/a.js"), write("/r/x.js")],
    ["own a0"],
  ],
  ["a folder's move", [write("/r/lib/a.js"), move("/r/lib", "/r/src")], ["own a0 a1"]],
  ["a draft from outside", [write("/tmp/draft"), move("/tmp/draft", "/r/src/a.js", "copy")], ["own a0 a1"]],
  [
    "not a backup that is put back",
    [move("/r/src/a.js", "/tmp/saved", "copy"), move("/tmp/saved", "/r/src/a.js")],
    [],
  ],
  [
    "a glob that matches",
    [
      { action: "alter", path: "/r/src", glob: "*.js" },
      { action: "alter", path: "/r/src", glob: "*.py" },
    ],
    ["own a0"],
  ],
  ["not a discard alone", [{ action: "discard", path: "/r" }], []],
])("%s", (_, effects, expected) => {
  expect(groupsOf("src/a.js", effects)).toEqual(expected);
});

test("many moves into the top of the work tree do not multiply", () => {
  const moves = Array.from({ length: 40 }, (_, at) => move(`/r/folder${at}`, "/r"));
  expect(groupsOf("src/a.js", moves)[0].split(" ").length).toBeLessThan(1000);
});
