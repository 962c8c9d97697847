// "Agent identifier".
import { TypeID, typeid } from "typeid-js";
import type { AgentUri } from "./grammar.ts";

export interface AgentIdFacts {
  readonly typeClass: string;
  readonly modifiers: readonly string[];
  readonly uuid: string;
  /** From the first 48 bits, where a version 7 UUID has its time. */
  readonly createdAt: Date;
}

/** The suffix of a new TypeID. The one function here that reads the clock. */
export const newAgentSuffix = (): string => typeid().getSuffix();

export function agentIdFacts({ prefix, suffix }: Pick<AgentUri, "prefix" | "suffix">): AgentIdFacts {
  const [typeClass = "", ...modifiers] = prefix.split("_");
  // Any 128 bits are allowed, so they are not checked for a UUID's version and variant.
  const hex = Buffer.from(new TypeID("", suffix).toUUIDBytes()).toString("hex");
  const uuid = hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  return {
    typeClass,
    modifiers,
    uuid,
    createdAt: new Date(Number.parseInt(hex.slice(0, 12), 16)),
  };
}
