import { parsePromptUri } from "@git-prompt-log/uri";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SEEDED } from "../../../test/support/fixtures.ts";
import { Registry } from "../../identity/src/registry.ts";
import { InputError } from "../../input/src/error.ts";
import { MAX_FILE_BYTES } from "../../input/src/json-file.ts";
import { codeBlock, codeSpan, printable } from "../../input/src/plain-text.ts";
import { recordPath, SharedRecords } from "../../records/src/records.ts";
import { Audit } from "../src/audit.ts";
import { canonicalMessage } from "../src/canonical.ts";
import { DEFAULT_SEVERITIES, parsePolicy } from "../src/policy.ts";

const SESSION = "5674b542-0b94-4d12-bc05-d271a4131354";
const URI = `prompt:/codex/${SESSION}/~known`;
const AGENT = "agent://example.com/coding/codex/llm_01h455vb4pex5vsknk084sn02q";
const parse = (text) => parsePromptUri(text).uri;
const bytes = (value) => Buffer.from(typeof value === "string" ? value : JSON.stringify(value));

function lookUp({ ref }) {
  if (ref.time?.startsWith("2020")) return [parse(URI), parse(`${URI}2`)];
  return ref.id === "known" || ref.time ? [parse(URI)] : [];
}

function rulesFor(trailers, policy = {}, registry?) {
  const audit = new Audit({ policy, lookUp, registry });
  audit.check({ id: "c0ffee", author: "Bot", email: "bot@example.com", message: `Subject\n\n${trailers}\n` });
  return audit.findings.map(({ rule }) => rule);
}

const CASES = [
  [`Prompt-URL: ${URI}\nAgent-URI: ${AGENT}`, {}, []],
  [`Prompt-URL:\n ${URI}`, {}, []],
  ["Prompt-URL: https://example.com", {}, ["invalid"]],
  [`prompt-url: ${URI}`, {}, ["non-canonical"]],
  [`Prompt-URL: prompt://codex/${SESSION}/~gone`, {}, ["non-canonical"]],
  [`Prompt-URL: prompt:/codex/${SESSION}/2026-01-01T00:00:00Z`, {}, ["non-canonical"]],
  ["Prompt-URL: prompt:/codex/alias/~known", {}, ["non-canonical"]],
  ["Prompt-URL: prompt:/codex/alias/~known", { allowAliases: true }, []],
  [`Prompt-URL: ${URI}\nPrompt-URL: prompt:/codex/alias/~known`, { allowAliases: true }, ["duplicate"]],
  [`Prompt-URL: ${URI}\n\nMore prose.`, {}, ["misplaced"]],
  ["Co-authored-by: Codex <noreply@openai.com>", {}, ["missing"]],
  ["Co-authored-by: Codex <noreply@openai.com>", { exemptAuthors: ["BOT@example.com"] }, []],
  ["Co-authored-by: Codex <noreply@openai.com>", { rules: { missing: "off" } }, []],
  [`Prompt-URL: prompt://me@host/codex/${SESSION}/~known`, {}, ["remote-form"]],
  [`Prompt-URL: prompt:/codex/${SESSION}/2020-01-01T00:00:00Z`, {}, ["ambiguous"]],
  [`Prompt-URL: ${URI}x`, {}, []],
  [`Prompt-URL: ${URI}x`, { rules: { unresolvable: "error" } }, ["unresolvable"]],
  [`Prompt-URL: ${URI}`, { allowedAgents: ["Copilot"] }, ["agent-not-allowed"]],
  ["Agent-URI: agent://example.com/x", {}, ["invalid-agent-uri"]],
  [`Agent-URI: ${AGENT}`, { trustRoots: { "other.example": {} } }, ["trust-root-not-allowed"]],
  [
    `Agent-URI: ${AGENT}`,
    { trustRoots: { "Example.com": { capabilities: ["review"] } } },
    ["capability-not-allowed"],
  ],
  [`Agent-URI: ${AGENT}`, { trustRoots: { "example.com": { capabilities: ["coding"] } } }, []],
  [`Agent-URI: ${AGENT}`, {}, ["identity-not-registered"], new Registry()],
];

test.each(CASES)("%j under %j gives %j", (...[trailers, policy, rules, registry]) => {
  expect(rulesFor(trailers, policy, registry)).toEqual(rules);
});

test("every rule has a case", () => {
  expect(new Set(CASES.flatMap(([, , rules]) => rules))).toEqual(new Set(Object.keys(DEFAULT_SEVERITIES)));
});

test("an attestation in a trailer is not repeated in a finding, and fixing drops it", () => {
  const message = `Subject\n\nAgent-URI: ${AGENT}?attestation=v4.public.secret\n`;
  const audit = new Audit({ policy: {}, lookUp });
  audit.check({ id: "c0ffee", author: "", email: "", message });
  expect(audit.findings).toHaveLength(1);
  expect(JSON.stringify(audit.findings)).not.toContain("secret");
  expect(canonicalMessage(message, { policy: {}, lookUp })).toBe(`Subject\n\nAgent-URI: ${AGENT}\n`);
});

test("a canonical message has nothing left to fix, and keeps each URI's form", () => {
  const lines = fc.array(fc.constantFrom("", "Prose.", ...CASES.map(([trailers]) => trailers)), {
    maxLength: 6,
  });
  const check = (body) => {
    const fixed = canonicalMessage(`Subject\n\n${body.join("\n")}\n`, { policy: {}, lookUp });
    expect(canonicalMessage(fixed, { policy: {}, lookUp })).toBe(fixed);
    expect(
      rulesFor(fixed.slice("Subject\n\n".length)).filter((rule) =>
        /non-canonical|duplicate|misplaced/.test(rule),
      ),
    ).toEqual([]);
    expect(fixed.includes("//me@host")).toBe(body.join().includes("//me@host"));
  };
  fc.assert(fc.property(lines, check), { ...SEEDED, numRuns: 2000 });
});

describe("policy files", () => {
  test("a BOM, CRLF and blank lines read like a clean file", () => {
    expect(parsePolicy(bytes('\uFEFF\r\n{\r\n\r\n"allowAliases": true\r\n}\r\n'))).toEqual({
      allowAliases: true,
    });
  });

  test.each([
    ["{", "not valid JSON"],
    ['{"rules": {"missing": "Error"}}', /rules\.missing.*"error"/],
    ['{"rule": {}}', 'key: "rule"'],
    ['{"trustRoots": {"not a domain": {}}}', "domain"],
    [" ".repeat(MAX_FILE_BYTES + 1), "over the limit"],
  ])("%.40s is refused with its cause", (text, cause) => {
    expect(() => parsePolicy(bytes(text))).toThrow(cause);
  });
});

describe("shared records", () => {
  const record = { version: 1, uri: URI, cited_as: [], timestamp: "2026-01-01T00:00:00.000Z", lines: [] };
  const path = recordPath(parse(URI));
  const load = (content, at = path) => {
    const records = new SharedRecords([at]);
    records.add(at, bytes(content));
    return records;
  };

  test("a record answers for its own URI and those that cite it, but not for another session's", () => {
    const [alias, foreign] = [
      "prompt:/codex/Alias/~known",
      `prompt:/codex/${SESSION.replace("5", "6")}/~known`,
    ];
    const records = load({ ...record, cited_as: [alias, foreign] });
    expect([URI, alias.toLowerCase(), foreign].map((uri) => records.find(parse(uri)).length)).toEqual([
      1, 1, 0,
    ]);
  });

  test.each([
    [{ ...record, uri: `${URI}2` }, "another path"],
    [{ ...record, version: 2 }, "newer git-prompt-log"],
    ["\0", "not valid JSON"],
  ])("a bad record is left out with its cause", (content, cause) => {
    expect(load(content)).toMatchObject({ opened: [], rejected: [expect.stringContaining(cause)] });
  });

  test("no JSON crashes the readers of records, policies or registries", () => {
    const key = fc.constantFrom(...Object.keys(record), "text", "agents", "rules", "trustRoots", "__proto__");
    const check = (name, value) => {
      const content = `${JSON.stringify(record).slice(0, -1)},${JSON.stringify(name)}:${value}}`;
      const { opened, rejected } = load(content);
      expect(opened.length + rejected.length).toBe(1);
      for (const read of [
        () => parsePolicy(bytes(content)),
        () =>
          Registry.parse(
            "registry",
            bytes(content.replace('"version":1', '"version":"x"').replace(/"version":1\}$/, '"v":1}')),
          ),
      ]) {
        expect(read).toThrow(InputError);
      }
    };
    fc.assert(fc.property(key, fc.json({ maxDepth: 3 }), check), { ...SEEDED, numRuns: 1000 });
  });
});

test("text stays text", () => {
  expect(printable("a\x1b[2J\r\n\x9b\u202eb\tc")).toBe("a␛[2J\n\ufffd\ufffdb\tc");
  expect(codeSpan("@all `x`\n![](y)")).toBe("`` @all `x` ![](y) ``");
  expect(codeBlock("````\n<img>")).toBe("`````text\n````\n<img>\n`````");
});
