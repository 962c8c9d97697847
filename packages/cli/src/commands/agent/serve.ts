import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { followRegistry, storedAttestation } from "@git-prompt-log/identity";
import { resolutionListener } from "@git-prompt-log/identity/resolution-server";
import { EXIT, type Run } from "../../command.ts";
import { advise, print } from "../../terminal/advice.ts";
import { registryPathIn, verifierIn } from "./options.ts";

const USUAL_PORT = 8472;
const MAX_CONNECTIONS = 256;
const REQUEST_TIMEOUT_MS = 10_000;

export const serve: Run = async (args, context) => {
  const host = args.text("listen") ?? "127.0.0.1";
  const registry = followRegistry(await registryPathIn(args, context));
  registry();
  const local = /^(?:localhost|127[\d.]+|::1)$/.test(host);
  const listener = resolutionListener(
    {
      registry,
      local,
      verifier: () => verifierIn(args, context),
      attestationOf: (agent) => storedAttestation(context.installation.folders, agent),
    },
    ({ message }) => advise(message),
  );
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS, headersTimeout: REQUEST_TIMEOUT_MS },
    listener,
  );
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(args.count("port") ?? USUAL_PORT, host), "listening");
  print(`http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`);
  if (!local)
    advise(
      "Whoever reaches this port can read the attestations. Put it behind a proxy with TLS and access control.",
    );
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  server.close().closeAllConnections();
  return EXIT.yes;
};
