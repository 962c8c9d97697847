// The little of MCP that a client of one tool needs.
import { tryJson } from "@git-prompt-log/input";

export interface ToolReply {
  readonly text: string;
  readonly isError: boolean;
}

export interface Endpoint {
  readonly url: string;
  readonly token?: string;
  readonly signal: AbortSignal;
  readonly fetch?: typeof fetch;
}

const PROTOCOL = "2025-06-18";
const MAX_REPLY_LENGTH = 32 * 1024 * 1024;

const message = (method: string, params: object, id?: number): string =>
  JSON.stringify({ jsonrpc: "2.0", id, method, params });
export const toolCall = (name: string, args: object): string =>
  message("tools/call", { name, arguments: args }, 2);

/** From a JSON body, or an event stream. Its errors never quote the body, which can hold prompts. */
export function toolReplyIn(body: string): ToolReply {
  const events = body.trimStart().startsWith("{")
    ? [body]
    : body
        .split(/\r?\n/)
        .filter((line) => line.startsWith("data:"))
        .map((line) => line.slice(5));
  for (const event of events.reverse()) {
    const { result } = tryJson(event) as { result?: { content?: { text?: unknown }[]; isError?: unknown } };
    const text = result?.content?.[0]?.text;
    if (typeof text === "string") return { text, isError: result?.isError === true };
  }
  throw new Error("the answer is not an MCP tool's result");
}

/** Opens a session, for servers that need one. Redirects are not followed: only the given host is contacted. */
export async function withMcpSession<Result>(
  endpoint: Endpoint,
  use: (call: (name: string, args: object) => Promise<ToolReply>) => Promise<Result>,
): Promise<Result> {
  const { url, token, signal, fetch: request = fetch } = endpoint;
  const headers: Record<string, string> = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  if (token) headers.authorization = `Bearer ${token}`;
  const post = async (body: string): Promise<string> => {
    const response = await request(url, { method: "POST", headers, body, signal, redirect: "error" });
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    const session = response.headers.get("mcp-session-id");
    if (session) headers["mcp-session-id"] = session;
    let text = "";
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      text += chunk;
      if (text.length > MAX_REPLY_LENGTH) throw new Error("the server's answer is too long");
    }
    return text;
  };
  const hello = await post(
    message(
      "initialize",
      { protocolVersion: PROTOCOL, capabilities: {}, clientInfo: { name: "git-prompt-log", version: "1" } },
      1,
    ),
  );
  headers["mcp-protocol-version"] = /"protocolVersion": ?"([\d-]+)"/.exec(hello)?.[1] ?? PROTOCOL;
  await post(message("notifications/initialized", {}));
  const result = await use(async (name, args) => toolReplyIn(await post(toolCall(name, args))));
  if (headers["mcp-session-id"])
    await request(url, { method: "DELETE", headers, signal, redirect: "error" }).catch(() => undefined);
  return result;
}
