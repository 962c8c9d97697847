// What Claude Code's tools for plans and questions say, and the reasons that a person gives for a refusal.

import * as z from "zod/mini";
import { hashOf } from "../fingerprint.ts";
import { maybe, maybeText, parsed, text, textsOf } from "../logs/fields.ts";
import { count, reasonAfter, type Speaking, said } from "../logs/words.ts";
import type { Tokens } from "../story.ts";
import type { LogEvent } from "../turn.ts";

const Plan = maybe(z.object({ plan: maybeText }));
const Answers = maybe(z.object({ answers: z.record(text, z.union([text, z.array(text)])) }));

export const Usage = z.pipe(
  z.object({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_read_input_tokens: count,
    output_tokens: count,
  }),
  z.transform(
    (usage): Tokens => ({
      input: usage.input_tokens + usage.cache_creation_input_tokens,
      output: usage.output_tokens,
      cached: usage.cache_read_input_tokens,
    }),
  ),
);

export const PLAN_TOOL = "ExitPlanMode";
export const QUESTION_TOOL = "AskUserQuestion";
export const REFUSAL = /"content":(?:\[\{"type":"text","text":)?"The user doesn't want to/;
const REASON = /^The user doesn't want to [^\n]*the user said:\n(?!The user wants to clarify)/;
/** Some releases add advice for the model after what was typed. */
const ADVICE = /\n\n(?:Note: The user's next message|<system-reminder>).*/s;

const CARRIED = "Implement the following plan:";
const POINTER = "If you need specific details from before exiting plan mode";

export const planIn = (value: unknown): string | undefined => parsed(Plan, value)?.plan;

export const reasonIn = (content: unknown): string | undefined =>
  reasonAfter(REASON, textsOf(content)[0])?.replace(ADVICE, "");

export function answersIn(toolUseResult: unknown, time: number, where: Speaking): LogEvent[] {
  return Object.entries(parsed(Answers, toolUseResult)?.answers ?? {}).flatMap(([question, answer]) => [
    ...said("question", question, time, where),
    ...said("answer", [answer].flat().join(", "), time, where),
  ]);
}

/** A plan that is carried into a new session comes as its first prompt, which names the old transcript. */
export function carriedPlan(
  typed: string,
  plan: string | undefined,
  time: number,
  where: Speaking,
): LogEvent[] {
  if (!plan && !typed.startsWith(CARRIED)) return [];
  const [body = "", pointer = ""] = typed.replace(CARRIED, "").split(POINTER);
  const session = /[\\/]([\w-]+)\.jsonl/.exec(pointer)?.[1];
  return [...said("plan", plan ?? body, time, where), ...said("origin", session, time, where)];
}

export const commandText = (expansion: string): string =>
  expansion.replace(/^Base directory for this skill: .*\n+/, "");

const MOST_COMMANDS = 4;
const Skill = maybe(z.object({ skill: text }));
/** A plug-in's name may be left off. */
const keyOfCommand = (name: string): number => hashOf(name.slice(name.lastIndexOf(":") + 1));

export const commandsNamedIn = (typed: string): number[] =>
  (typed.slice(0, 1000).match(/(?<=(?:^|\s)\/)[\w:-]+(?!\S)/g) ?? [])
    .slice(0, MOST_COMMANDS)
    .map(keyOfCommand);

export const commandLoadedBy = (input: unknown): number => keyOfCommand(parsed(Skill, input)?.skill ?? "");
