// What the socket and the port share.
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import * as z from "zod";
import { call, mcpServer } from "./server.ts";
import { findPromptForHook } from "./tools/find-prompt.ts";
import type { Caller, Tool } from "./tools/tool.ts";

const MAX_BODY_BYTES = 1024 * 1024;
const MAX_CONNECTIONS = 256;
const REQUEST_TIMEOUT_MS = 10_000;

export const SERVER_OPTIONS = { requestTimeout: REQUEST_TIMEOUT_MS, headersTimeout: REQUEST_TIMEOUT_MS };

export function mcpListener(tools: readonly Tool[], caller: Caller, version: string): RequestListener {
  const limits = { maxRequestBodySize: MAX_BODY_BYTES };
  return toNodeHandler(
    createMcpHandler(() => mcpServer(tools, caller, version), { legacy: "stateless", ...limits }),
    limits,
  ) as RequestListener;
}

const HookCall = z.object({ id: z.number(), params: z.object({ arguments: findPromptForHook.input }) });

/** The hook's one call, without the server that MCP's library sets up for each request while a commit waits. */
export async function answerHook(
  request: IncomingMessage,
  response: ServerResponse,
  caller: Caller,
): Promise<void> {
  const isShort = Number(request.headers["content-length"]) <= MAX_BODY_BYTES;
  const { data } = HookCall.safeParse(isShort && (await json(request).catch(() => undefined)));
  if (!data) return sendJson(response, 400, { error: "expected a call of find_prompt" });
  const result = await call(findPromptForHook, data.params.arguments, caller);
  sendJson(response, 200, { jsonrpc: "2.0", id: data.id, result });
}

export const isHealthCheck = ({ method, url }: IncomingMessage): boolean =>
  method === "GET" && url === "/health";

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: Record<string, string> = {},
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export function listen(
  server: Server,
  address: { path: string } | { host: string; port: number },
): Promise<void> {
  server.maxConnections = MAX_CONNECTIONS;
  return new Promise((resolve, reject) => server.once("error", reject).listen(address, resolve));
}
