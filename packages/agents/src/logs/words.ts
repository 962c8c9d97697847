// Events for what is said in a turn, and for what it cost.

import * as z from "zod/mini";
import { addTokens, type Tokens } from "../story.ts";
import type { Call, LogEvent, Saying } from "../turn.ts";
import { argumentsOf, maybe, maybeText, parsed } from "./fields.ts";

/** A reader's state, as far as it tells whose turn it is. */
export interface Speaking {
  readonly session?: string;
  readonly turn?: Call["turn"];
  readonly subagent?: boolean;
}

const WORDLESS = new Set<Saying>(["plan", "midway", "rewound"]);

export const count = z.catch(z.int().check(z.gte(0)), 0);

export function said(role: Saying, text: string | undefined, time: number, where: Speaking): LogEvent[] {
  const { session, turn, subagent } = where;
  // A subagent talks to the agent, but a person can still refuse its edit.
  if (!session || turn === undefined || (subagent && role !== "steering")) return [];
  const words = text?.trim() ?? "";
  return words || WORDLESS.has(role) ? [{ kind: "said", role, session, turn, time, text: words }] : [];
}

export interface Rewindable extends Speaking {
  /** The latest turns, each with what a rewind to before it would name. */
  turns?: [mark: string | number, turn: Call["turn"]][];
}

const REWINDABLE_TURNS = 30;

export function noteTurn(mark: string | number, turn: Call["turn"], state: Rewindable): void {
  state.turns = [...(state.turns ?? []).slice(1 - REWINDABLE_TURNS), [mark, turn]];
}

/** Gives up the turns from the one that `isFirst` picks. */
export function rewound(
  isFirst: (mark: string | number, fromEnd: number) => boolean,
  time: number,
  state: Rewindable,
): LogEvent[] {
  const { session, turns = [] } = state;
  const first = turns.findIndex(([mark], at) => isFirst(mark, turns.length - at));
  return first < 0
    ? []
    : turns.splice(first).flatMap(([, turn]) => said("rewound", "", time, { session, turn }));
}

/** The reason that follows an agent's fixed words for a refusal. */
export function reasonAfter(opening: RegExp, message: string | undefined): string | undefined {
  const match = opening.exec(message ?? "");
  return match ? message?.slice(match.index + match[0].length) : undefined;
}

export function spent(tokens: Tokens | undefined, { session, turn }: Speaking): LogEvent[] {
  const isSome = tokens && (tokens.input || tokens.output || tokens.cached);
  return isSome && session && turn !== undefined ? [{ kind: "tokens", session, turn, tokens }] : [];
}

/** For logs whose count of input includes what came from the cache. */
export const tokensOf = (input: number, output: number, cached: number): Tokens => ({
  input: Math.max(input - cached, 0),
  output,
  cached,
});

export interface Metering extends Speaking {
  /** The latest messages, and what has been counted for each. */
  metered?: [message: string, tokens: Tokens][];
}

const METERED_MESSAGES = 8;

/** For a message that is logged again and again while it streams. */
export function spentOnce(message: string, tokens: Tokens, state: Metering): LogEvent[] {
  state.metered ??= [];
  const known = state.metered.find(([id]) => id === message);
  if (!known) {
    if (state.metered.push([message, tokens]) > METERED_MESSAGES) state.metered.shift();
    return spent(tokens, state);
  }
  if (tokens.output < known[1].output) return [];
  const more = addTokens(tokens, known[1], -1);
  known[1] = tokens;
  return spent(more, state);
}

const Questions = maybe(
  z.object({ questions: z.array(z.object({ question: maybeText, prompt: maybeText })) }),
);

/** Most agents' tools for asking the person take this shape. */
export const questionsIn = (input: unknown): string | undefined =>
  parsed(Questions, argumentsOf(input))
    ?.questions.flatMap(({ question, prompt }) => question ?? prompt ?? [])
    .join("\n");
