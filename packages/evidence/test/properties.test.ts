import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../test/support/fixtures.ts";
import { added, kept, linesOf, ownersOf, replayOf } from "./support.ts";

const COMMON = ["}", "", "if (error) {", "return null;", 'import os from "node:os";'];

/** Turns and a person take it in turns to put lines into a file, or to take some out. */
const steps = fc.array(
  fc.record({
    by: fc.constantFrom("a", "b", "person"),
    at: fc.nat(),
    removes: fc.nat(3),
    lines: fc.integer({ min: 1, max: 6 }),
    common: fc.subarray(COMMON, { maxLength: 2 }),
  }),
  { minLength: 1, maxLength: 8 },
);

function play(script) {
  const old = [...linesOf("old", 8), ...COMMON];
  const file = old.map((text) => ({ text, sign: " " }));
  const entries = [];
  script.forEach(({ by, at, removes, lines, common }, step) => {
    const live = file.filter(({ sign }) => sign !== "-");
    const start = at % (live.length + 1);
    const gone = live.slice(start, start + removes);
    const texts = [...linesOf(`${by}${step}n`, lines), ...common];
    const around = (from, to) => kept(live.slice(Math.max(from, 0), to).map(({ text }) => text));
    const diff = [...gone.map(({ text }) => `-${text}`), ...added(texts)];
    if (by !== "person")
      entries.push([
        by + step,
        [...around(start - 3, start), ...diff, ...around(start + removes, start + removes + 3)],
      ]);
    const fresh = texts.map((text) => ({ text, sign: "+", writer: by === "person" ? "." : by + step }));
    file.splice(start < live.length ? file.indexOf(live[start]) : file.length, 0, ...fresh);
    for (const line of gone) {
      if (line.sign === "+") file.splice(file.indexOf(line), 1);
      else line.sign = "-";
    }
  });
  return {
    entries,
    diff: file.map(({ sign, text }) => sign + text),
    fresh: file.filter(({ sign }) => sign === "+"),
  };
}

const check = (...property) => fc.assert(fc.property(...property), { ...SEEDED, numRuns: 1000 });

test("a line of someone's own goes to its writer or to nobody, so a person's never gains an owner", () => {
  check(steps, (script) => {
    const { entries, diff, fresh } = play(script);
    const owners = ownersOf(diff, [replayOf(entries)]);
    expect(
      fresh.filter(({ text, writer }, at) => !COMMON.includes(text) && ![writer, "."].includes(owners[at])),
    ).toEqual([]);
  });
});

test("where only agents worked, each such line has its owner", () => {
  check(steps, (script) => {
    const { entries, diff, fresh } = play(script.filter(({ by }) => by !== "person"));
    const owners = ownersOf(diff, [replayOf(entries)]);
    expect(fresh.filter(({ text, writer }, at) => !COMMON.includes(text) && owners[at] !== writer)).toEqual(
      [],
    );
  });
});

test("unrelated logs never change a verdict", () => {
  check(
    steps,
    fc.constantFrom("own", "sibling", "gone"),
    fc.integer({ min: 1, max: 40 }),
    (script, place, count) => {
      const { entries, diff } = play(script);
      const unrelated = Array.from({ length: count }, (_, at) => [
        `z${at}`,
        added(linesOf(`other${at}n`, 3)),
      ]);
      const replays =
        place === "own"
          ? [replayOf([...unrelated, ...entries])]
          : [replayOf(entries), replayOf(unrelated, place)];
      expect(ownersOf(diff, replays)).toEqual(ownersOf(diff, [replayOf(entries)]));
    },
  );
});

test("abandoned work does not own the common lines that a person types", () => {
  check(fc.shuffledSubarray(COMMON), fc.shuffledSubarray(COMMON), (theirs, mine) => {
    const abandoned = replayOf([["a1", added([...theirs, ...linesOf("work", 8)])]]);
    const diff = added([...mine, ...linesOf("hand", 3)]);
    expect(new Set(ownersOf(diff, [abandoned]))).toEqual(new Set(["."]));
  });
});
