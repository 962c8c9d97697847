// The scheme author's test set and the grammar's own examples, which are read from where they are and never copied.
import { readFileSync } from "node:fs";
import * as uri from "@git-prompt-log/uri";
import { describe, expect, test } from "vitest";
import { sandbox, shared } from "../../../test/support/fixtures.ts";
import { expectEveryFunctionToTake } from "../../../test/support/uris.ts";
import { newKeyPair, sign, verify } from "../src/attestation.ts";

const file = shared("spec/agent-uri-vectors.json");
const vectors = file ? JSON.parse(readFileSync(file, "utf8")) : {};
const cases = (group) =>
  (vectors[group] ?? [{}]).flatMap(
    (vector) => vector.test_cases?.map((one) => ({ id: vector.id, ...one })) ?? vector,
  );
const lenient = (text) => uri.parseAgentUri(text, { lenient: true }).uri;
/** The grammar wants two letters in a type class. */
const hasOneLetterClass = (text) => /(?:^|\/)[a-z]_\w+$/.test(text);

describe.runIf(file)("agent-uri-vectors.json", () => {
  test.each(cases("parsing"))("$id", ({ input, components }) => {
    if (hasOneLetterClass(input)) return expect(uri.parseAgentUri(input).error.code).toBe("bad-prefix");
    const { trustRoot, capability, prefix, suffix, query, fragment } = uri.parseAgentUri(input).uri;
    expect({
      trust_root: uri.formatTrustRoot(trustRoot),
      port: trustRoot.port ?? null,
      capability_segments: capability,
      agent_id_prefix: prefix,
      agent_id_suffix: suffix,
      hasQuery: query !== undefined,
      fragment: fragment ?? null,
    }).toEqual({
      ...Object.fromEntries(
        ["trust_root", "port", "capability_segments", "agent_id_prefix", "agent_id_suffix", "fragment"].map(
          (key) => [key, components[key]],
        ),
      ),
      hasQuery: components.query !== null,
    });
  });

  test("every URI in the specifications goes through every function, and the command line", async () => {
    const sources = ["agent-uri-vectors.json", "agent-uri.abnf", "prompt-uri.txt", "notes.md"];
    const found = sources.flatMap(
      (name) => readFileSync(shared(`spec/${name}`), "utf8").match(/\b(?:agent|prompt):\/[^\s"`]+/gi) ?? [],
    );
    const box = sandbox();
    expect(found.length).toBeGreaterThan(100);
    for (const text of new Set(found)) {
      if (lenient(text)) expectEveryFunctionToTake(uri, text);
      const valid = !!lenient(text) || uri.parsePromptUri(text, { lenient: true }).ok;
      const { stdout, stderr } = await box.cli("uri", "--json", text);
      expect([JSON.parse(stdout).valid, stderr], text).toEqual([valid, ""]);
    }
  }, 180_000);

  test.each(cases("invalid"))("$id", ({ input }) => expect(uri.parseAgentUri(input).ok).toBe(false));
  test.each(cases("normalization"))("$id", ({ input, canonical }) =>
    expect(uri.agentIdentity(lenient(input))).toBe(canonical),
  );
  test.each(cases("equivalence"))("$id", ({ uri_a, uri_b, equivalent }) =>
    expect(uri.equivalentAgentUris(lenient(uri_a), lenient(uri_b))).toBe(equivalent),
  );

  test.each(cases("capability_coverage"))("$id", ({ capabilities, path, covered }) => {
    expect(capabilities.some((granted) => uri.coversCapability(granted, path.split("/")))).toBe(covered);
  });

  test.each(cases("length_limits").filter(({ input }) => input || !file))("$id", ({ input, valid }) => {
    expect(uri.parseAgentUri(input).ok).toBe(valid && !hasOneLetterClass(input));
  });

  test.each(cases("agent_id"))("$id $agent_id", ({ agent_id, valid }) => {
    expect(uri.parseAgentUri(`agent://a.co/x/${agent_id}`).ok).toBe(
      valid === true && !hasOneLetterClass(agent_id),
    );
  });

  test.each(cases("attestation_verification"))(
    "$id",
    async ({ agent_uri, claims, verifier, current_time, valid }) => {
      const { publicKey, secretKey } = await newKeyPair();
      const agent = lenient(agent_uri);
      const policy = { trustRoots: { [uri.formatTrustRoot(agent.trustRoot)]: { keys: [{ publicKey }] } } };
      const verification = await verify(await sign(secretKey, claims), agent, {
        policy,
        audience: verifier,
        now: new Date(current_time),
      });
      expect(verification).toMatchObject({ valid });
    },
  );

  test("every example in the grammar is in normal form", () => {
    const examples = readFileSync(shared("spec/agent-uri.abnf"), "utf8").match(
      /(?<=^; )agent:\/\/\S+_\w{26}\S*$/gm,
    );
    expect(examples.length).toBeGreaterThan(15);
    expect(examples.map((example) => uri.formatAgentUri(uri.parseAgentUri(example).uri))).toEqual(examples);
  });
});
