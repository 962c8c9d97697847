import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../test/support/fixtures.ts";
import { shellEffects } from "../src/effects/shell.ts";

const effectsOf = (command) =>
  shellEffects(command, "/r").map(({ action, path, glob }) => `${action} ${path}${glob ? `/${glob}` : ""}`);

test.each([
  ["cat a.js | grep x > /dev/null 2> errors.log; git diff && sed -n 1p a.js", []],
  ["npm test && npm run build && kubectl get pods && git checkout main", ["restore /r"]],
  ["git checkout -- a.js; git restore --staged b.js", ["discard /r/a.js"]],
  ["cd ~/shop && echo x > $HOME/a", ["overwrite ~/a"]],
  ["cd src && cat > 'a b.js' <<EOF\nx\nEOF", ["overwrite /r/src/a b.js"]],
  ["(cd lib; echo x >> a); echo y | tee b", ["change /r/lib/a", "overwrite /r/b"]],
  ['for f in a b; do rm "$f.js"; done', ["delete /r/a.js", "delete /r/b.js"]],
  ["sed -i '' 's/old/new/' src/*.js", ["change /r/src/*.js"]],
  ["bash -c 'jq . a > b'", ["alter /r/b"]],
  ["find . -name '*.py' -exec sed -i 's/old/new/' {} +", ["change /r/**/*.py"]],
  ["seq 9 > a.txt; python3 -m json.tool a.json > b", ["output /r/a.txt", "run /r", "alter /r/b"]],
  ["npx prettier --write .", ["format /r"]],
  ["npm install left-pad", ["generate /r"]],
  [
    "python3 - <<'E'\nopen('a.py', 'w').write('print(12345)')\nE",
    ["restate /r/a.py", "alter /r/a.py", "run /r"],
  ],
  ["git -C lib commit -m 'rm a.js'", ["commit /r/lib"]],
])("%j", (command, expected) => {
  expect(effectsOf(command)).toEqual(expected);
});

test("no command line makes it throw, or work without end", () => {
  const word = fc.constantFrom(
    "for a in 1 2 3 4; do",
    "done",
    ";",
    "|",
    "&&",
    "(",
    ")",
    "$(",
    "'",
    '"',
    "\\",
    "\n",
    "<<E",
    "E",
    ">",
    "x=$x$x",
    "$x",
    "sed -i",
    "s/a/b/",
    "mv",
    "printf %s",
    "sh -c",
    "{a,b}",
    "*",
    "cd",
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 30 }), (words) =>
      Array.isArray(shellEffects(words.join(" "), "/r")),
    ),
    { ...SEEDED, numRuns: 5000 },
  );
  expect(
    effectsOf(`${"for a in 1 2 3 4 5 6 7 8; do ".repeat(12)} x=$x$x.; rm a; ${"done; ".repeat(12)}`).length,
  ).toBeLessThan(2000);
});
