// The TCP port, which any local user and any web page can reach.
import { createHash, timingSafeEqual } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { InputError } from "@git-prompt-log/input";
import { hostHeaderValidation, originValidation } from "@modelcontextprotocol/node";
import { isHealthCheck, listen, mcpListener, SERVER_OPTIONS, sendJson } from "./http.ts";
import { TOOLS } from "./server.ts";
import { tokenIn } from "./token.ts";
import type { Caller } from "./tools/tool.ts";

export interface PortSettings {
  readonly port: number;
  readonly address: string;
  /** Paths of PEM files. */
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  /** The user states that a tunnel encrypts the traffic. */
  readonly tunnel: boolean;
}

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

export interface Door {
  readonly caller: Caller;
  readonly version: string;
  readonly dataFolder: string;
  health(): object;
}

export async function openPort(
  { port, address, tlsCert, tlsKey, tunnel }: PortSettings,
  door: Door,
): Promise<{ server: Server; url: string }> {
  const { caller, version, dataFolder } = door;
  const tls = tlsCert && tlsKey ? { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) } : undefined;
  if (!tls && !tunnel && !/^(?:127(?:\.\d+){3}|::1|localhost)$/.test(address)) {
    throw new InputError(
      "listening beyond loopback needs promptLog.tlsCert and promptLog.tlsKey, or promptLog.tunnel=true",
    );
  }
  const host = address.includes(":") ? `[${address}]` : address;
  const ownAddress = /^(?:0\.0\.0\.0|::)$/.test(address) ? [] : [host];
  const guards = [
    hostHeaderValidation([
      ...LOOPBACK_NAMES,
      ...ownAddress,
      ...caller.machine.hosts.map((name) => name.toLowerCase()),
    ]),
    originValidation([]),
  ];
  const grants = (["user", "remote"] as const).map((kind) => ({
    key: digest(tokenIn(dataFolder, kind)),
    serve: mcpListener(TOOLS[kind], caller, version),
  }));

  const listener: RequestListener = (request, response) => {
    if (!guards.every((admits) => admits(request, response))) return;
    if (isHealthCheck(request)) return sendJson(response, 200, door.health());
    const offered = digest(/^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "");
    const grant = grants.find(({ key }) => timingSafeEqual(key, offered));
    if (grant) return grant.serve(request, response);
    sendJson(
      response,
      401,
      { error: "a bearer token is needed; `git prompt-log daemon token` prints it" },
      { "www-authenticate": "Bearer" },
    );
  };
  const server = tls
    ? createTlsServer({ ...SERVER_OPTIONS, ...tls }, listener)
    : createServer(SERVER_OPTIONS, listener);
  await listen(server, { host: address, port });
  return { server, url: `${tls ? "https" : "http"}://${host}:${(server.address() as AddressInfo).port}/` };
}
