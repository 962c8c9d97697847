// Resolution over HTTP: GET /<trust root>/<capability path>/<id>, or GET with the agent: URI itself.
import type { IncomingMessage, RequestListener } from "node:http";
import { type AgentUri, fromHeaderForm, parseAgentUri, reservedParameters } from "@git-prompt-log/uri";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { type Verifier, verify } from "./attestation.ts";
import type { Registry } from "./registry.ts";

export interface Directory {
  registry(): Registry;
  verifier(): Promise<Verifier>;
  attestationOf(agent: AgentUri): string | undefined;
  /** Whether it listens on loopback, where only a web page would use another host name. */
  readonly local: boolean;
}

interface Reply {
  readonly status: number;
  readonly body: object;
  readonly maxAge?: number;
}

const refusal = (status: number, error: string): Reply => ({ status, body: { error } });

async function answer({ method, url = "", headers }: IncomingMessage, directory: Directory): Promise<Reply> {
  if (
    headers.origin ||
    (directory.local && !/^(?:localhost|127[\d.]+|\[::1\])(?::\d+)?$/i.test(headers.host ?? ""))
  )
    return refusal(403, "web pages may not ask");
  if (method !== "GET") return refusal(405, "only GET is served");
  const parsed = parseAgentUri(url.replace(/^\/(?:agent:\/\/)?/i, "agent://"), { lenient: true });
  if (!parsed.ok) return refusal(400, `${parsed.error.code}: ${parsed.error.message}`);
  const agent = fromHeaderForm(parsed.uri, headers);
  const { version, attestation, ttl = Infinity } = reservedParameters(agent);
  if (version !== undefined && !validRange(version))
    return refusal(400, "version is not a constraint such as 2.0 or ^2.1");
  const verification =
    attestation === undefined ? undefined : await verify(attestation, agent, await directory.verifier());
  if (verification?.valid === false)
    return refusal(401, `the attestation is refused: ${verification.reason}`);

  const record = directory.registry().get(agent)?.record;
  if (!record) return refusal(404, "that agent is not registered");
  if (version !== undefined && !satisfies(record.version ?? "", version))
    return refusal(404, "that agent is registered with another version");
  const maxAge = Math.min(record.ttl, ttl);
  return {
    status: 200,
    body: { ...record, ttl: maxAge, attestation: attestation ?? directory.attestationOf(agent) },
    maxAge,
  };
}

export function resolutionListener(directory: Directory, onError: (error: Error) => void): RequestListener {
  return async (request, response) => {
    const { status, body, maxAge } = await answer(request, directory).catch((error: Error) => {
      onError(error);
      return refusal(500, "the registry or the policy cannot be read");
    });
    const requestId = request.headers["agent-request-id"];
    response.writeHead(status, {
      "content-type": "application/json",
      "cache-control": maxAge === undefined ? "no-store" : `private, max-age=${maxAge}`,
      vary: "Agent-Version, Authorization",
      ...(requestId && { "agent-request-id": requestId }),
    });
    response.end(JSON.stringify(body));
  };
}
