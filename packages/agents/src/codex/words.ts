import * as z from "zod/mini";
import { anything, argumentsOf, maybe, parsed, tagged, text, textsOf } from "../logs/fields.ts";
import { count, tokensOf } from "../logs/words.ts";
import type { Tokens } from "../story.ts";

const Count = z.object({
  info: maybe(
    z.object({
      total_token_usage: z.object({ total_tokens: count }),
      last_token_usage: z.object({ input_tokens: count, cached_input_tokens: count, output_tokens: count }),
    }),
  ),
});
const Message = z.object({ role: text, content: anything });
const Answers = maybe(z.object({ answers: z.record(text, z.object({ answers: z.array(text) })) }));

/** The thread's total, and what its latest request used. */
export function usageIn(payload: unknown): { total: number; last: Tokens } | undefined {
  const { info } = parsed(Count, payload);
  if (!info) return undefined;
  const { input_tokens, output_tokens, cached_input_tokens } = info.last_token_usage;
  return {
    total: info.total_token_usage.total_tokens,
    last: tokensOf(input_tokens, output_tokens, cached_input_tokens),
  };
}

/** The text of a skill that the prompt named, which follows it as a message of the user's. */
export function skillIn(payload: unknown): string | undefined {
  const { role, content } = parsed(Message, payload);
  const [whole = ""] = role === "user" ? textsOf(content) : [];
  const body = whole.startsWith("<skill>") ? tagged(whole, "skill") : undefined;
  return body?.replace(/^(?:<(name|path)>.*<\/\1>\s*)*(?:---\n[\s\S]*?\n---\n)?/, "");
}

export const answersOf = (output: unknown): string =>
  Object.values(parsed(Answers, argumentsOf(output))?.answers ?? {})
    .map(({ answers }) => answers.join(", "))
    .join("\n");
