import { knownAgent, leadOf } from "@git-prompt-log/agents";
import { counted, localTime, oneLine } from "@git-prompt-log/input";
import {
  commitJson,
  knownPrompts,
  type Session,
  sessionsOf,
  sessionUri,
  shortener,
} from "@git-prompt-log/provenance";
import { resolvedTo } from "@git-prompt-log/store";
import { EXIT, type Run } from "../command.ts";
import { advise, jsonLine } from "../terminal/advice.ts";
import { type Look, lookOf, page } from "../terminal/screen.ts";
import { linesOf, truncated } from "../terminal/text.ts";
import { gistOf } from "../views/prompt.ts";

const UNWRAPPED_WIDTH = 160;

function sessionJson({ agent, session, prompts, commits }: Session): object {
  const [first, last] = [prompts[0]?.prompt, prompts.at(-1)?.prompt];
  return {
    uri: sessionUri({ agent, session }),
    agent,
    session_id: session,
    started: first && new Date(first.time).toISOString(),
    latest: last && new Date(last.time).toISOString(),
    request: first && (leadOf(first) ?? first.text),
    prompts: prompts.length,
    commits: commits.map(commitJson),
  };
}

function sessionLines(
  sessions: readonly Session[],
  shorten: (id: string) => string,
  { paint, width }: Look,
): string[] {
  const rows = sessions.map(({ agent, session, prompts, commits }) => [
    oneLine(shorten(session)),
    agent,
    localTime(prompts[0]?.prompt.time ?? 0),
    counted(prompts.length, "prompt"),
    counted(commits.length, "commit"),
  ]);
  const widths = rows.reduce<number[]>(
    (most, row) => row.map((cell, at) => Math.max(most[at] ?? 0, cell.length)),
    [],
  );
  const room = Math.min(width, UNWRAPPED_WIDTH) - widths.reduce((sum, one) => sum + one + 2, 0);
  return rows.map((row, line) => {
    const [id = "", ...facts] = row.map((cell, at) => cell.padEnd(widths[at] ?? 0));
    const first = sessions[line]?.prompts[0]?.prompt;
    const gist = first ? truncated(gistOf(resolvedTo(first)), room < 30 ? width - 2 : room) : "";
    return `${paint("yellow", id)}  ${paint("dim", facts.join("  "))}${room < 30 ? "\n" : ""}  ${gist}`;
  });
}

export const sessions: Run = async (args, context) => {
  const agent = args.has("agent") ? knownAgent(args.required("agent")) : undefined;
  const project = await context.project();
  await context.readLogs();
  const all = await sessionsOf(project);
  const shown = all.filter((one) => one.agent === (agent ?? one.agent)).slice(0, args.count("limit"));
  const ids = (): string[] =>
    knownPrompts(context.library, project, () => true).flatMap(({ session, id }) => [session, id ?? ""]);
  const lines = args.has("json")
    ? shown.map((one) => jsonLine(sessionJson(one)))
    : sessionLines(shown, shortener(ids()), await lookOf(args, context.git));
  await page(context.git, [linesOf(lines)]);
  if (shown.length === 0)
    advise(
      "No session is known for this repository. `git prompt-log doctor` shows where logs are looked for.",
    );
  return EXIT.yes;
};
