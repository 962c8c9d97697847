import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../test/support/fixtures.ts";
import { expectEveryFunctionToTake } from "../../../test/support/uris.ts";
import * as uri from "../src/index.ts";

const ID = "01h455vb4pex5vsknk084sn02q";
const BASE = `agent://a.co/x/llm_${ID}`;
const parse = (text) => uri.parseAgentUri(text, { lenient: true }).uri;
const codeOf = (text) => uri.parseAgentUri(text).error?.code;
const a = (length) => "a".repeat(length);

const LIMITS = [
  ["too-long", (over) => `${BASE}#${a(512 - BASE.length - 1 + over)}`],
  ["trust-root-too-long", (over) => `agent://${a(61)}.${a(61 + over)}:8472/x/llm_${ID}`],
  ["label-too-long", (over) => `agent://${a(63 + over)}.co/x/llm_${ID}`],
  ["capability-too-long", (over) => `agent://a.co/${a(64)}/${a(64)}/${a(64)}/${a(61 + over)}/llm_${ID}`],
  ["too-many-segments", (over) => `agent://a.co/${"x/".repeat(32 + over)}llm_${ID}`],
  ["segment-too-long", (over) => `agent://a.co/${a(64 + over)}/llm_${ID}`],
  ["prefix-too-long", (over) => `agent://a.co/x/${a(63 + over)}_${ID}`],
  ["bad-port", (over) => `agent://a.co:${65535 + over}/x/llm_${ID}`],
  ["bad-prefix", (over) => `agent://a.co/x/${a(2 - over)}_${ID}`],
  ["bad-suffix", (over) => `${BASE}${a(over)}`],
  ["bad-suffix", (over) => BASE.slice(0, BASE.length - over)],
  ["bad-suffix", (over) => `agent://a.co/x/llm_${7 + over}${ID.slice(1)}`],
];

test.each(LIMITS)("%s: valid at the limit, and refused past it", (code, make) => {
  expect([codeOf(make(0)), codeOf(make(1))]).toEqual([undefined, code]);
});

const FAULTS = [
  ["prompt:/a/s/~p", "wrong-scheme", 0],
  [`agent:///x/llm_${ID}`, "missing-trust-root", 8],
  [`agent://a-.co/x/llm_${ID}`, "bad-host", 9],
  [`agent://me@a.co/x/llm_${ID}`, "bad-host", 10],
  [`agent://[::1/x/llm_${ID}`, "bad-host", 8],
  [`agent://a.co/llm_${ID}`, "missing-capability", 13],
  [`agent://a.co/x//llm_${ID}`, "empty-segment", 15],
  [`agent://a.co/xY/llm_${ID}`, "bad-segment", 14],
  ["agent://a.co/x", "missing-agent-id", 13],
  [`${BASE}?flag`, "bad-query", 46],
  [`${BASE}?a=b:c`, "bad-query", 49],
  [`${BASE}?a=%4`, "bad-percent-escape", 48],
  [`${BASE}#a b`, "bad-fragment", 47],
];

test.each(FAULTS)("refuses %s as %s", (text, code, offset) => {
  expect(uri.parseAgentUri(text).error).toMatchObject({ code, offset });
});

test("every error code has a case", () => {
  expect(new Set([...LIMITS.map(([code]) => code), ...FAULTS.map(([, code]) => code)])).toEqual(
    new Set(uri.AGENT_ERROR_CODES),
  );
});

test("the normal form sorts the query and drops empty parts; the identity drops query and fragment", () => {
  const parsed = parse(`AGENT://A.co:/X/LLM_${ID.toUpperCase()}?z=%7e%41&a=1&#Part`);
  expect(uri.formatAgentUri(parsed)).toBe(`${BASE}?a=1&z=%7EA#Part`);
  expect(uri.agentIdentity(parsed)).toBe(BASE);
  expect(uri.formatAgentUri(parse(`${BASE}?#`))).toBe(BASE);
  expect(parse(`agent://\u212a.co/x/llm_${ID}`)).toBeUndefined();
});

test("the keys are SHA-256 of the identity and of its two prefixes", () => {
  const [agent, capability, trustRoot] = [BASE, "agent://a.co/x", "agent://a.co"].map((text) =>
    createHash("sha256").update(text).digest("hex"),
  );
  expect(uri.agentKeys(parse(`${BASE}?version=1#f`))).toEqual({ agent, capability, trustRoot });
});

test("a TypeID gives back its class, UUID and time", () => {
  expect(uri.agentIdFacts({ prefix: "llm_chat", suffix: ID })).toEqual({
    typeClass: "llm",
    modifiers: ["chat"],
    uuid: "01890a5d-ac96-774b-bcce-b302099a8057",
    createdAt: new Date(0x01890a5dac96),
  });
  const before = Date.now();
  const { createdAt, uuid } = uri.agentIdFacts({ prefix: "llm", suffix: uri.newAgentSuffix() });
  expect([createdAt >= before && createdAt <= Date.now(), uuid[14]]).toEqual([true, "7"]);
});

test("a part cannot smuggle in another", () => {
  expect(uri.buildAgentUri({ ...parse(BASE), trustRoot: { host: "a.co/admin" } }).error.code).toBe(
    "bad-host",
  );
});

test("reserved parameters map to headers and back, where the header wins", () => {
  const parsed = parse(
    `${BASE}?version=2.0&attestation=v4.public.abc&resolver=https%3A%2F%2Fr.example&ttl=300&other=1`,
  );
  expect(uri.reservedParameters(parsed)).toEqual({
    version: "2.0",
    attestation: "v4.public.abc",
    resolver: "https://r.example",
    ttl: 300,
  });
  const { uri: bare, headers } = uri.toHeaderForm(parsed);
  expect(uri.formatAgentUri(bare)).toBe(`${BASE}?other=1`);
  expect(headers).toEqual({
    "Agent-Version": "2.0",
    Authorization: "Bearer v4.public.abc",
    "Agent-Resolver": "https://r.example",
    "Cache-Control": "max-age=300",
  });
  expect(uri.formatAgentUri(uri.fromHeaderForm(bare, headers))).toBe(uri.formatAgentUri(parsed));
  expect(
    uri.reservedParameters(
      uri.fromHeaderForm(parsed, { "agent-version": "3", "cache-control": "private, max-age=5" }),
    ),
  ).toMatchObject({ version: "3", ttl: 5 });
  expect(uri.toHeaderForm(parse(`${BASE}?version=1%0D%0AHost%3A%20x`)).headers).toEqual({});
});

test.each([
  [{ type: "llm_*" }, true],
  [{ type: "ll" }, false],
  [{ capability: "assistant" }, true],
  [{ capability: "assist" }, false],
  [{ capability: "*/chat/*" }, true],
  [{ capability: "chat/*" }, false],
  [{ trustRoot: "Example.com", type: "llm*", capability: "*/chat/*" }, true],
  [{ trustRoot: "example.com:1" }, false],
  [{ createdSince: new Date("2023-06-30") }, true],
  [{ createdUntil: new Date("2023-06-30") }, false],
])("%j matches: %s", (query, expected) => {
  expect(uri.matchesAgent(parse(`agent://example.com/assistant/chat/llm_chat_${ID}`), query)).toBe(expected);
});

test("any input gives an error, or a normal form that is strict and stable", () => {
  const piece = fc.constantFrom(
    "/",
    ".",
    ":",
    "?",
    "#",
    "&",
    "=",
    "%41",
    "%7e",
    "%",
    "_",
    "-",
    "A",
    "1",
    "[::1]",
    "k=v",
    "é",
    "",
  );
  const check = (edits) => {
    const input = edits.reduce(
      (text, [at, inserted]) => text.slice(0, at) + inserted + text.slice(at),
      `${BASE}?b=1&a=2#f`,
    );
    const parsed = uri.parseAgentUri(input, { lenient: true });
    if (!parsed.ok) return void expect(uri.AGENT_ERROR_CODES).toContain(parsed.error.code);
    const normal = uri.formatAgentUri(parsed.uri);
    expect(uri.buildAgentUri(uri.parseAgentUri(normal).uri).text).toBe(normal);
  };
  fc.assert(fc.property(fc.array(fc.tuple(fc.nat(58), piece), { maxLength: 3 }), check), {
    ...SEEDED,
    numRuns: 10_000,
  });
});

test("any 128 bits are an id", () => {
  expect(uri.agentIdFacts(parse("agent://a.co/x/rule_fsm_01h5fskfsk4fpeqwnsyz5hj55t")).uuid).toBe(
    "01895f99-bf33-23ec-ebf2-b9f7cb1914ba",
  );
});

test("no function throws on a valid URI", () => {
  const word = fc.stringMatching(/^[a-z]{2,8}$/);
  const value = fc.stringMatching(/^(?:[a-zA-Z0-9._-]|%[0-9A-F]{2}){0,12}$/);
  const parameter = fc.tuple(
    fc.oneof(word, fc.constantFrom("ttl", "version", "attestation", "resolver")),
    value,
  );
  const texts = fc
    .tuple(
      fc.constantFrom("a.co", "a.co:8472", "[::1]", "127.0.0.1:1"),
      fc.array(word, { minLength: 1, maxLength: 4 }),
      fc.array(word, { minLength: 1, maxLength: 3 }),
      fc.stringMatching(/^[0-7][0-9a-hjkmnp-tv-z]{25}$/),
      fc.array(parameter, { maxLength: 3 }),
    )
    .map(([root, path, type, suffix, query]) => {
      const parameters = query.map((pair, at) => `${at === 0 ? "?" : "&"}${pair.join("=")}`).join("");
      return `agent://${root}/${path.join("/")}/${type.join("_")}_${suffix}${parameters}`;
    });
  fc.assert(
    fc.property(texts.filter(parse), (text) => expectEveryFunctionToTake(uri, text)),
    { ...SEEDED, numRuns: 3000 },
  );
});
