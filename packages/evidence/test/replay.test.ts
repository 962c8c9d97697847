import { expect, test } from "vitest";
import { written } from "../../agents/src/effects/text.ts";
import { standingLines } from "../src/replay.ts";
import { replayOf } from "./support.ts";

const whole = (...lines) => written("overwrite", "/r/a.js", lines.join("\n"));

function standing(effects, asOf = Infinity) {
  const replayed = replayOf(effects.map((effect, at) => [`a${at}`, effect]));
  return replayed.edits.map((edit) => standingLines(replayed, edit, "added", Math.min(asOf, 1e12)).length);
}

test.each([
  ["edits that leave each other alone", [["+one()", "+two()"], ["+three()"]], [2, 1]],
  [
    "a line that is replaced",
    [
      ["+one()", "+two()"],
      ["-two()", "+three()"],
    ],
    [1, 1],
  ],
  ["braces count for nothing", [["+one()", "+}", "+"]], [1]],
  [
    "an edit that is undone",
    [
      ["-old()", "+fresh()"],
      ["-fresh()", "+old()"],
    ],
    [0, 0],
  ],
  ["a line that is only moved", [["+one()"], ["-one()", " two()", "+one()"]], [1, 0]],
  ["a line that is only indented", [["-one()", "+  one()"]], [0]],
  ["a whole file that repeats lines", [["+one()", "+two()"], whole("one()", "three()")], [1, 1]],
  ["a discard", [["+one()"], { action: "discard" }, ["+two()"]], [0, 0, 1]],
  ["a discard that may not have run", [["+one()"], { action: "discard", unsure: true }], [1, 0]],
  ["one of two equal lines", [["+one()", "+one()"], ["-one()"]], [1, 0]],
])("%s", (_, effects, expected) => {
  expect(standing(effects)).toEqual(expected);
});

test("one replay answers for an earlier moment too", () => {
  expect(standing([["+one()"], ["-one()", "+two()"]], 90_000)[0]).toBe(1);
});
