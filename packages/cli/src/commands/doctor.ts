import { oneLine } from "@git-prompt-log/input";
import { allChecks, type Check } from "@git-prompt-log/install";
import { exitFor, type Run } from "../command.ts";
import { print, printJson } from "../terminal/advice.ts";
import { type Look, lookOf } from "../terminal/screen.ts";
import { wrapped } from "../terminal/text.ts";

const MARKS = {
  ok: ["green", "ok     "],
  warning: ["yellow", "warning"],
  fault: ["red", "fault  "],
} as const;
const INDENT = " ".repeat(8);

function checkText({ name, status, message, remedy }: Check, { paint, width }: Look): string {
  const [colour, mark] = MARKS[status];
  const lines = [`${name}: ${message}`, ...(remedy ? [`→ ${remedy}`] : [])].flatMap((text) =>
    wrapped(oneLine(text), width - INDENT.length),
  );
  return `${paint(colour, mark)} ${lines.join(`\n${INDENT}`)}`;
}

export const doctor: Run = async (args, context) => {
  const look = await lookOf(args, context.git);
  const checks: Check[] = [];
  for await (const check of allChecks(context)) {
    checks.push(check);
    if (!args.has("json")) print(checkText(check, look));
  }
  const ok = checks.every(({ status }) => status !== "fault");
  if (args.has("json")) printJson({ ok, checks });
  return exitFor(ok);
};
