import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../test/support/fixtures.ts";
import { coAuthorAgents } from "../../agents/src/marks.ts";
import { addTrailers, setTrailers } from "../src/edit.ts";
import { findTrailers, PROMPT_URL, promptUrlsIn } from "../src/find.ts";

const URI = "prompt:/codex/s/~new";
const ours = [{ key: PROMPT_URL, value: URI }];
const gitSees = (message) =>
  execFileSync("git", ["interpret-trailers", "--parse", "--no-divider"], { input: message })
    .toString()
    .split("\n")
    .filter(Boolean);

const line = fc.constantFrom(
  "",
  "",
  " ",
  "Prose here.",
  "Closes #1",
  "BREAKING CHANGE: x",
  "Note: see docs",
  " indented",
  "---",
  "# comment",
  "Signed-off-by: A <a@example.com>",
  "Co-authored-by: B <b@example.com>",
  "(cherry picked from commit abc)",
  "Prompt-URL: prompt:/codex/s/~old",
  "    prompt-url: prompt:/codex/s/~squashed",
  "caf\u00e9",
);
const message = fc
  .tuple(fc.array(line, { maxLength: 8 }), fc.constantFrom("\n", "\r\n"), fc.boolean())
  .map(([lines, newline, ended]) => ["fix: subject", ...lines].join(newline) + (ended ? newline : ""));

test("git sees an added trailer, and still sees those that were there", () => {
  const check = (before, fold) => {
    const long = [{ key: PROMPT_URL, value: URI + "x".repeat(fold ? 90 : 0) }];
    const after = addTrailers(before, long, { fold });
    expect(gitSees(after)).toEqual([...gitSees(`${before}\n`), `Prompt-URL: ${long[0].value}`]);
    expect(addTrailers(after, long, { fold })).toBe(after);
  };
  fc.assert(fc.property(message, fc.boolean(), check), SEEDED);
});

test("setting trailers leaves only those, all where git sees them, and changes nothing the second time", () => {
  const check = (before) => {
    const values = [...promptUrlsIn(before).filter((value) => !value.includes(" ")), URI];
    const after = setTrailers(before, PROMPT_URL, values);
    expect(gitSees(after).filter((seen) => /^prompt-url/i.test(seen))).toEqual(
      values.map((value) => `Prompt-URL: ${value}`),
    );
    expect(setTrailers(after, PROMPT_URL, values)).toBe(after);
  };
  fc.assert(fc.property(message, check), SEEDED);
});

test("a BOM, CRLF and another letter case read like a clean message", () => {
  expect(findTrailers(`\uFEFFSubject\r\n\r\nPROMPT-URL: ${URI}\r\n\r\n`, PROMPT_URL)).toMatchObject([
    { value: URI, inBlock: true },
  ]);
});

test("prose that starts with the key is no trailer", () => {
  expect(
    promptUrlsIn("Subject\n\nThe hook adds\nPrompt-URL: trailers to each commit\nthat it can explain."),
  ).toEqual([]);
});

test("a value cannot add a line", () => {
  expect(() => addTrailers("Subject", [{ ...ours[0], value: "a\nSigned-off-by: X" }])).toThrow("one line");
});

test.each([
  ["Claude Opus 4.5 <noreply@anthropic.com>", ["claude-code"]],
  ["Copilot <223556219+Copilot@users.noreply.github.com>", ["github-copilot"]],
  ["Claude <claude@example.com>", []],
])("the co-author %s is %j", (name, agents) => {
  expect(coAuthorAgents(`Subject\n\nCo-authored-by: ${name}`)).toEqual(agents);
});

test("huge and odd messages are read whole", () => {
  for (const filler of [
    "\n".repeat(300_000),
    " ".repeat(1_000_000),
    "Prompt-URL:\n".repeat(50_000),
    "a: b\n".repeat(100_000),
  ]) {
    expect(promptUrlsIn(addTrailers(`Subject\n\n${filler}`, ours))).toContain(URI);
  }
});
