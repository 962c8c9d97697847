import { expect } from "vitest";

/** Gives a valid agent: URI to every function of the library that takes one, or a part of one. */
export function expectEveryFunctionToTake(library, text) {
  const { uri } = library.parseAgentUri(text, { lenient: true });
  const { createdAt, uuid, typeClass } = library.agentIdFacts(uri);
  const header = library.toHeaderForm(uri);
  library.reservedParameters(uri);
  library.fromHeaderForm(header.uri, header.headers);
  expect(createdAt.toISOString()).toMatch(/Z$/);
  expect(uuid).toMatch(/^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);
  expect(library.agentKeys(uri).agent).toHaveLength(64);
  expect(library.parseTrustRoot(library.formatTrustRoot(uri.trustRoot))).toEqual(uri.trustRoot);
  expect(library.coversCapability(uri.capability[0], uri.capability)).toBe(true);
  expect(library.matchesAgent(uri, { type: typeClass, createdSince: new Date(0) })).toBe(true);
  for (const again of [
    library.formatAgentUri(uri),
    library.agentIdentity(uri),
    library.buildAgentUri(uri).text,
  ])
    expect(library.equivalentAgentUris(library.parseAgentUri(again, { lenient: true }).uri, uri)).toBe(true);
}
