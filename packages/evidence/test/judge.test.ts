import { expect, test } from "vitest";
import { printOf } from "../../agents/src/fingerprint.ts";
import { isLikeThisProject, judge } from "../src/judge.ts";
import { added, kept, linesOf, matchOf, ownersOf, replayOf } from "./support.ts";

const work = linesOf("work", 30);
const hand = linesOf("hand", 30);
const SHORT = ["+retries = 3"];
const LICENCE = Array.from(
  { length: 11 },
  (_, at) => `// Clause ${at}: you may not use this file except under the licence.`,
);
const IMPORTS = added(
  ["useEffect", "useMemo", "useState"].map((name) => `import { ${name} } from "preact/hooks";`),
);
const LATER = 10 * 60_000;

const after = (lines) => ({
  history: () => ({
    horizon: 0,
    ancestors: [
      {
        committed: LATER,
        authored: LATER,
        added: new Set(lines.map((line) => printOf(line).hash)),
        removed: new Set(),
      },
    ],
  }),
});

test.each([
  ["a one-line edit among thirty typed lines", { edit: SHORT, diff: [...added(hand), ...SHORT] }, undefined],
  ["one line out of thirty", { edit: added(work), diff: added([work[0], ...hand]) }, "small part"],
  [
    "three lines out of thirty",
    { edit: added(work), diff: added([...work.slice(0, 3), ...hand]) },
    "small part",
  ],
  [
    "a licence header, without the code below it",
    { edit: added([...LICENCE, ...work]), diff: added([...LICENCE, ...hand]) },
    "small part",
  ],
  [
    "a quarter of an edit, among typed lines",
    { edit: added(work.slice(0, 12)), diff: added([...work.slice(0, 4), ...hand]) },
    "small part",
  ],
  [
    "imports that were a hunk of their own, without the code that needed them",
    { edit: [" top()", ...IMPORTS, "@@", ...added(work)], diff: [" top()", ...IMPORTS, ...added(hand)] },
    "small part",
  ],
  ["an import that was all of the work", { edit: IMPORTS, diff: [...IMPORTS, ...added(hand)] }, undefined],
  [
    "a short line in its place, after another hunk was committed",
    { edit: [" top()", ...SHORT], diff: [" top()", ...SHORT], ...after(hand) },
    undefined,
  ],
  ["ten lines out of thirty", { edit: added(work), diff: added(work.slice(0, 10)) }, undefined],
  [
    "one whole hunk of several, in its place",
    {
      edit: [" top()", ...added(work.slice(0, 2)), "@@", ...added(work.slice(2))],
      diff: [" top()", ...added(work.slice(0, 2))],
    },
    undefined,
  ],
  [
    "a short line in another place",
    { edit: [" top()", ...SHORT], diff: [" top()", ...kept(hand), ...SHORT] },
    "misplaced",
  ],
  ["a short line from another work tree", { edit: SHORT, diff: SHORT, place: "sibling" }, "other work tree"],
  ["the same, in a past commit", { edit: SHORT, diff: SHORT, place: "sibling", kind: "past" }, undefined],
  [
    "a function from another work tree",
    { edit: added(work), diff: added(work), place: "sibling" },
    undefined,
  ],
  [
    "a line in someone else's commit",
    { edit: added([work[0]]), diff: added([work[0]]), foreign: true },
    "other person",
  ],
  ["a function in someone else's commit", { edit: added(work), diff: added(work), foreign: true }, undefined],
  [
    "a line that an earlier commit took",
    { edit: SHORT, diff: SHORT, ...after(["retries = 3"]) },
    "already committed",
  ],
  [
    "a short line that a later commit passed over",
    { edit: SHORT, diff: SHORT, ...after(hand) },
    "passed over",
  ],
  [
    "a long line that a later commit passed over",
    { edit: added([work[0]]), diff: added([work[0]]), ...after(hand) },
    undefined,
  ],
  [
    "a line of a turn whose other work is gone",
    { edit: SHORT, diff: SHORT, isAbandoned: () => true },
    "abandoned",
  ],
  [
    "a new file from another project's folder",
    { edit: added(work), diff: added(work), place: "gone", status: "added", wasHere: () => false },
    "other project",
  ],
])("%s", (_, { edit, diff, place, status = "modified", ...circumstances }, objection) => {
  const files = [matchOf(diff, [replayOf([["a1", edit]], place)], { status })];
  expect(judge(files, { kind: "staged", ...circumstances }).map((ruling) => ruling.objection)).toEqual([
    objection,
  ]);
});

test.each([
  [
    "a line that was undone",
    [
      ["a1", SHORT],
      ["a2", ["-retries = 3"]],
    ],
    SHORT,
    ".",
  ],
  [
    "the last turn to change a line",
    [
      ["a1", added(work.slice(0, 2))],
      ["a2", [`-${work[1]}`, `+${work[2]}`]],
    ],
    added([work[0], work[2]]),
    "a1 a2",
  ],
  [
    "braces go with their neighbours",
    [["a1", added([work[0], "}"])]],
    added([work[0], "}", hand[0], "}"]),
    "a1 a1 . .",
  ],
  [
    "a person's copy of the agent's line",
    [["a1", added(work.slice(0, 2))]],
    added([...work.slice(0, 2), hand[0], work[0]]),
    "a1 a1 . .",
  ],
])("owners: %s", (_, entries, diff, expected) => {
  expect(ownersOf(diff, [replayOf(entries)]).join(" ")).toBe(expected);
});

test("of equal edits, the one in this work tree owns the lines", () => {
  const replays = [
    replayOf([["a1", added(work)]]),
    replayOf(
      [
        ["b0", []],
        ["b1", added(work)],
      ],
      "sibling",
    ),
  ];
  expect(new Set(ownersOf(added(work), replays))).toEqual(new Set(["a1"]));
});

const [SAME, OTHER] = [
  { arrived: 200, missing: 10 },
  { arrived: 10, missing: 200 },
];
test.each([
  ["its files are here", [SAME, SAME, OTHER], 1, true],
  ["its only file is here", [SAME], 1, true],
  ["only the names are here", [OTHER, OTHER], 1, false],
  ["one file of many is here", [SAME], 0.1, false],
  ["a few files of many, from a common template", [SAME, SAME], 0.1, false],
  ["nothing is here", [], 0, false],
])("a folder that is gone: %s", (_, compared, shareOfNames, expected) => {
  expect(isLikeThisProject(compared, shareOfNames)).toBe(expected);
});
