import type { Effect } from "../effect.ts";
import type { Call, LogEvent } from "../turn.ts";

/** Calls whose outcome is not in the log yet. An agent that was killed leaves some for ever. */
export interface OpenCalls {
  open: Call[];
}

const MAX_OPEN = 64;

export function openCall(state: OpenCalls, call: Call): [] {
  if (!state.open.some(({ id }) => id === call.id)) state.open = [...state.open.slice(1 - MAX_OPEN), call];
  return [];
}

export function closeCall(state: OpenCalls, id: string | undefined): Call | undefined {
  const call = state.open.find((open) => open.id === id);
  if (call) state.open = state.open.filter((open) => open !== call);
  return call;
}

export function finished(call: Call, ended: number, effects: readonly Effect[] = call.effects): LogEvent[] {
  const { id, session, turn, started, shell } = call;
  return effects.length === 0
    ? []
    : [{ kind: "call", call: { id, session, turn, started, shell, ended, effects } }];
}

/** A command can write a file and commit it before it ends; an edit counts only once it has succeeded. */
export const runningCommands = (state: OpenCalls): Call[] => state.open.filter((call) => call.shell);
