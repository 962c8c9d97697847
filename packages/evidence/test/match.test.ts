import { expect, test } from "vitest";
import { replaced } from "../../agents/src/effects/text.ts";
import { added, kept, linesOf, matchOf, replayOf } from "./support.ts";

const [one, two, three] = linesOf("work", 3);
const SIZE = one.replace(/[\s";,()]/g, "").length;

test.each([
  [
    "all of an edit",
    added([one, two]),
    added([one, two]),
    { arrived: 2 * SIZE, missing: 0, rareLines: 2, wholeHunk: true },
  ],
  [
    "part of an edit",
    added([one, two, three]),
    added([one]),
    { arrived: SIZE, missing: 2 * SIZE, wholeHunk: false },
  ],
  [
    "the rest is in the parent's version",
    added([one, two]),
    [` ${one}`, `+${two}`],
    { arrived: SIZE, missing: 0 },
  ],
  ["in its place", [" above()", `+${one}`], [" above()", `+${one}`], { placed: true }],
  [
    "in another place",
    [" above()", `+${one}`],
    [`+${one}`, ...kept(linesOf("old", 3)), " above()"],
    { placed: false },
  ],
  ["in a place that the log does not show", added([one]), added([one]), { placed: undefined }],
  ["a line that the file holds already", added([one]), [` ${one}`, " other()", `+${one}`], { rare: 0 }],
  ["other quotes and spaces", added([one]), added([`\t${one.replaceAll('"', "'")}`]), { arrived: SIZE }],
  [
    "a line that was wrapped",
    ["+send(first, second)"],
    ["+send(", "+  first,", "+  second,", "+)"],
    { missing: 0, rareLines: 1 },
  ],
  ["a removal", [`-${one}`], [" above()", `-${one}`], { side: "removed", missing: 0 }],
  [
    "part of a line",
    replaced("/r/a.js", "10", "25"),
    ["-pages = 10 + extra", "+pages = 25 + extra"],
    { placed: true },
  ],
  [
    "the same text in place of something else",
    replaced("/r/a.js", "10", "25"),
    ["-pages = 77 + extra", "+pages = 25 + extra"],
    { placed: false },
  ],
])("%s", (_, edit, diff, expected) => {
  expect(matchOf(diff, [replayOf([["a1", edit]])]).claims).toMatchObject([expected]);
});

test.each([
  ["unrelated lines", added([one]), added([two])],
  ["only the braces", added([one, "}"]), added([two, "}"])],
  ["a line that a person only moved", added([one]), [`-  ${one}`, " other()", `+    ${one}`]],
])("no claim: %s", (_, edit, diff) => {
  expect(matchOf(diff, [replayOf([["a1", edit]])]).claims).toEqual([]);
});

test.each([
  ["a.md", "* Limit each client", "- Limit each client"],
  ["a.md", "Some *stressed* words", "Some _stressed_ words"],
  ["a.css", "color: #FFAA00;", "color: #ffaa00;"],
])("a formatter's spelling in %s: %s", (path, before, after) => {
  const { claims } = matchOf([`+${after}`], [replayOf([["a1", [`+${before}`]]])], { path });
  expect(claims).toMatchObject([{ missing: 0, rareLines: 1 }]);
});

test.each([
  ["pnpm-lock.yaml", { action: "generate", makes: "javascript" }, 1],
  ["package.json", { action: "generate", makes: "javascript" }, 0],
  ["a.js", { action: "generate", makes: "javascript" }, undefined],
  ["Cargo.lock", { action: "generate", makes: "javascript" }, undefined],
  ["a.js", { action: "run" }, undefined],
  ["a.js", { action: "restore" }, undefined],
  ["a.js", { action: "format" }, undefined],
])("%s, saved during %j: the command has %s lines", (path, effect, lines) => {
  const commands = replayOf([["a1", effect]]).edits;
  const disk = {
    modified: commands[0].started + 50,
    commands,
    isStaged: () => true,
    hashes: () => new Set(),
  };
  expect(matchOf(added([one]), [], { path, disk }).claims[0]?.lines.length).toBe(lines);
});
