// The MCP server, whatever the transport.
import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { findPrompt, findPromptForHook } from "./tools/find-prompt.ts";
import { blameLines, generatePromptUrl, resolvePrompt } from "./tools/prompts.ts";
import { listAliases, listSessions, registerAlias } from "./tools/sessions.ts";
import { type Caller, type Tool, ToolFailure } from "./tools/tool.ts";

export const SERVER_NAME = "git-prompt-log";

const COMMON = [resolvePrompt, generatePromptUrl, listSessions, blameLines, registerAlias, listAliases];

export const TOOLS = {
  socket: [findPromptForHook, ...COMMON],
  user: [findPrompt, ...COMMON],
  /** Another machine may resolve the URIs that it has seen, but not search. */
  remote: [resolvePrompt],
} as const;

export async function call(tool: Tool, args: unknown, caller: Caller): Promise<CallToolResult> {
  const content = (result: unknown): CallToolResult["content"] => [
    { type: "text", text: typeof result === "string" ? result : JSON.stringify(result) },
  ];
  try {
    return { content: content(await tool.run(args as never, caller)) };
  } catch (error) {
    return {
      isError: true,
      content: content(error instanceof ToolFailure ? error.result : (error as Error).message),
    };
  }
}

export function mcpServer(tools: readonly Tool[], caller: Caller, version: string): McpServer {
  const server = new McpServer({ name: SERVER_NAME, version });
  for (const tool of tools) {
    const { name, description, input, writes } = tool;
    server.registerTool(
      name,
      { description, inputSchema: input, annotations: { readOnlyHint: !writes } },
      (args) => call(tool, args, caller),
    );
  }
  return server;
}
