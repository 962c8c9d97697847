// What Gemini CLI's tools for plans and questions say.

import * as z from "zod/mini";
import { argumentsOf, maybe, maybeText, parsed, text } from "../logs/fields.ts";
import { questionsIn, reasonAfter, type Speaking, said } from "../logs/words.ts";
import type { LogEvent } from "../turn.ts";

const Response = z.object({
  functionResponse: z.object({ response: z.object({ output: maybeText, error: maybeText }) }),
});
const Call = z.object({
  name: maybeText,
  status: maybeText,
  args: maybe(z.looseObject({ file_path: maybeText, content: maybeText })),
  result: maybe(z.array(Response)),
});
const Answers = maybe(z.object({ answers: z.record(text, text) }));

const PLAN_FILE = /[\\/]\.gemini[\\/].*[\\/]plans[\\/][^\\/]+\.md$/;

export function dialogueIn(raw: unknown, time: number, where: Speaking): LogEvent[] {
  const { name, status, args, result } = parsed(Call, raw);
  const { output, error } = result?.[0]?.functionResponse.response ?? {};
  if (name === "write_file" && status === "success" && PLAN_FILE.test(args?.file_path ?? ""))
    return said("proposal", args?.content, time, where);
  if (name === "exit_plan_mode") {
    if (output?.startsWith("Plan approved")) return said("plan", "", time, where);
    const reason = reasonAfter(/^Plan rejected\. User feedback: /, output ?? error);
    return said("steering", reason?.split("\n\nThe plan is stored")[0], time, where);
  }
  if (name !== "ask_user" || !output) return [];
  const answers = Object.values(parsed(Answers, argumentsOf(output))?.answers ?? {});
  return [
    ...said("question", questionsIn(args), time, where),
    ...said("answer", answers.join("\n"), time, where),
  ];
}
