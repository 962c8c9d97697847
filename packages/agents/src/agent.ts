import type { LogReader } from "./turn.ts";

export interface McpRegistration {
  readonly file: string;
  /** Text, or else JSON. */
  content(command: string, args: readonly string[]): string | object;
}

/** All that is particular to one agent. */
export interface Agent<Name extends string> {
  /** As in URIs. */
  readonly name: Name;
  readonly otherNames?: readonly string[];
  /** Matches the value of its `Co-authored-by` trailer. People are called Claude too. */
  readonly coAuthor: RegExp;
  /** Variables that it sets for the commands it runs. */
  readonly markers: readonly string[];
  /** Variables that name the session, best first. */
  readonly sessionVariables: readonly string[];
  /** Variables that move its logs. */
  readonly folderVariables: readonly string[];
  /** By the name that `mcp --print-config` takes. */
  readonly mcp: Readonly<Record<string, McpRegistration>>;
  /** From its `reader.ts`, which the build leaves out of the hook and the Action. */
  readonly readers: readonly LogReader[];
}

export const usualMcpServers: McpRegistration["content"] = (command, args) => ({
  mcpServers: { [command]: { command, args } },
});
