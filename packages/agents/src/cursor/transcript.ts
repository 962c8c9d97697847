import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse, sep } from "node:path";
import * as z from "zod/mini";
import { anything, maybe, maybeText, parsed, text, textsOf } from "../logs/fields.ts";
import { loseTurn, readJsonLines } from "../logs/json-lines.ts";
import { said } from "../logs/words.ts";
import type { LogEvent } from "../turn.ts";
import { derivedId, planOf, type Repeats, readTool, statedTime, typedText } from "./conversation.ts";

/** Messages carry no time, or only the minute; `clock` is the earliest that each can be, and keeps their order. */
export interface Transcript {
  readonly session: string;
  readonly subagent?: boolean;
  readonly cwd?: string;
  readonly model?: string;
  readonly repeats: Repeats;
  clock: number;
  turn?: string | number;
}

const Block = z.object({
  type: maybeText,
  text: maybeText,
  name: maybeText,
  input: anything,
  toolName: maybeText,
  args: anything,
});
const Message = z.object({ role: maybeText, content: maybe(z.union([text, z.array(z.unknown())])) });
const Row = z.object({ role: maybeText, message: maybe(Message) });

const LONGEST_TURN_MS = 10 * 60_000;

export function readMessage(raw: unknown, state: Transcript, saved = 0): LogEvent[] {
  const { role, content = [] } = parsed(Message, raw);
  const { session, cwd, model } = state;
  if (role === "user") {
    const message = textsOf(content).join("\n");
    state.clock = Math.max(statedTime(message) ?? 0, state.clock + 1);
    if (state.subagent) state.turn ??= state.clock + 59_999;
    const typed = state.subagent ? undefined : typedText(message);
    if (typed === undefined) return [];
    const id = derivedId(typed, state.repeats);
    state.turn = id;
    const origin = `${session}:${id}`;
    return [
      {
        kind: "prompt",
        prompt: { session, id, time: state.clock, text: typed, cwd, model, origin, copy: "mirror" },
      },
    ];
  }
  const { turn } = state;
  if (role !== "assistant" || turn === undefined) return [];
  if (typeof content === "string") return said("reply", content, state.clock, state);
  return content.flatMap((block): LogEvent[] => {
    const { type, text: words, name, input, toolName = name ?? "", args = input } = parsed(Block, block);
    // Cursor marks the reasoning that it left out.
    if (type === "text") return said("reply", words?.replaceAll("[REDACTED]", ""), state.clock, state);
    const tool = readTool(toolName, args, cwd);
    if (tool.effects.length === 0) return said("proposal", planOf(toolName, args), state.clock, state);
    const started = ++state.clock;
    // All that is known is that it came between its prompt and the saving of the log.
    const ended = Math.max(started, Math.min(saved, started + LONGEST_TURN_MS));
    return [{ kind: "call", call: { ...tool, id: `${turn}:${started}`, session, turn, started, ended } }];
  });
}

const slugOf = (name: string): string => name.replace(/[^a-z0-9]+/gi, "-").replace(/^-|-$/g, "");

/** A slug cannot be reversed, but the folder that it was made from can be looked for. */
function folderOfSlug(slug: string, parent: string): string | undefined {
  for (const name of readableNames(parent)) {
    const start = slugOf(name);
    if (start === slug) return join(parent, name);
    const found =
      start && slug.startsWith(`${start}-`) && folderOfSlug(slug.slice(start.length + 1), join(parent, name));
    if (found) return found;
  }
  return undefined;
}

function readableNames(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function workspaceOf(path: string): string | undefined {
  const slug = slugOf(basename(path.slice(0, path.lastIndexOf(`${sep}agent-transcripts${sep}`))));
  const drive = `${slug.charAt(0)}:\\`;
  return sep === "\\" && existsSync(drive)
    ? folderOfSlug(slug.slice(2), drive)
    : folderOfSlug(slug, parse(path).root);
}

export function readTranscript(path: string, cursor: unknown): Iterable<LogEvent> {
  const subagent = basename(dirname(path)) === "subagents";
  const session = subagent ? basename(dirname(dirname(path))) : basename(path, ".jsonl");
  const { birthtimeMs, mtimeMs } = statSync(path);
  const born = Math.floor(Math.min(birthtimeMs || mtimeMs, mtimeMs));
  return readJsonLines<Transcript>(path, cursor, {
    start: () => ({ session, subagent, cwd: workspaceOf(path), repeats: {}, clock: 0 }),
    missed: loseTurn,
    read(row, state) {
      const { role, message } = parsed(Row, row);
      if (state.clock === 0 && !JSON.stringify(message ?? "").includes("<timestamp>")) state.clock = born;
      return readMessage({ role, content: message?.content }, state, Math.ceil(mtimeMs));
    },
  });
}
