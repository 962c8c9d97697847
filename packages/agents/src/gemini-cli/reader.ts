import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as z from "zod/mini";
import type { Effect } from "../effect.ts";
import { afterOutcome } from "../effects/outcome.ts";
import { diffed } from "../effects/patches.ts";
import { shellEffects } from "../effects/shell.ts";
import { pathIn, replaced, written } from "../effects/text.ts";
import {
  anything,
  id,
  isoTime,
  maybe,
  maybeFlag,
  maybeId,
  maybeText,
  parsed,
  tagged,
  text,
  textsOf,
} from "../logs/fields.ts";
import { loseTurn, orSkipped, readJson, readJsonLines, readText, wholeLog } from "../logs/json-lines.ts";
import { closeCall, finished, type OpenCalls, openCall, runningCommands } from "../logs/open-calls.ts";
import {
  count,
  type Metering,
  noteTurn,
  type Rewindable,
  rewound,
  said,
  spentOnce,
  tokensOf,
} from "../logs/words.ts";
import type { LogEvent, LogReader } from "../turn.ts";
import { dialogueIn } from "./words.ts";

interface State extends OpenCalls, Metering, Rewindable {
  /** Known from the start in a subagent's log, whose folder is named after the parent. */
  session?: string;
  subagent: boolean;
  readonly cwd?: string;
  turn?: string | number;
  /** When the latest prompt came. */
  prompted?: number;
  needsModel?: boolean;
  /** Between a compaction's summary and its `$patch`, prompts are copies under new ids. */
  compacting?: boolean;
  /** A message is logged again, whole, each time that one of its calls moves on. */
  recent: string[];
}

const Row = z.object({
  sessionId: maybeId,
  type: maybeText,
  $rewindTo: maybeId,
  $patch: maybe(z.object({ removeIds: anything })),
});
const Header = z.object({ sessionId: id, kind: maybeText, startTime: maybe(isoTime) });
const ToolCall = z.object({
  id,
  name: text,
  status: text,
  timestamp: maybe(isoTime),
  args: z.object({
    file_path: maybeText,
    content: maybeText,
    old_string: maybeText,
    new_string: maybeText,
    command: maybeText,
    dir_path: maybeText,
  }),
  result: anything,
  resultDisplay: maybe(z.object({ filePath: maybeText, fileDiff: maybeText, isNewFile: maybeFlag })),
});
const Message = z.object({
  id,
  type: text,
  timestamp: isoTime,
  content: anything,
  displayContent: anything,
  model: maybeText,
  tokens: maybe(z.object({ input: count, output: count, cached: count, thoughts: count })),
  toolCalls: maybe(z.array(z.looseObject({ name: maybeText }))),
});
const WholeSession = z.looseObject({ messages: z.array(z.unknown()) });

const GENERATED =
  /^(?:<session_context>|<hook_context>|\[System:|System: Potential loop detected|I ran the following shell command:|Please continue\.$)/;
const SHELL = "run_shell_command";
const MAX_RECENT = 200;

function isNew(key: string, state: State): boolean {
  if (state.recent.includes(key)) return false;
  if (state.recent.push(key) > MAX_RECENT) state.recent.shift();
  return true;
}

function readRow(row: unknown, state: State): LogEvent[] {
  const { sessionId, type, $patch, $rewindTo } = parsed(Row, row);
  if ($rewindTo) return rewound((mark) => mark === $rewindTo, (state.prompted ?? 0) + 1, state);
  if ($patch?.removeIds) state.compacting = false;
  if (sessionId && !type) {
    const { kind, startTime } = parsed(Header, row);
    state.session ??= sessionId;
    state.subagent ||= kind === "subagent";
    if (state.subagent) state.turn ??= startTime;
  }
  if ((type !== "user" && type !== "gemini") || !state.session) return [];
  const message = parsed(Message, row);
  if (type === "user") return readUser(message, state.session, state);
  return [...readReply(message, state.session, state), ...readWords(message, state)];
}

function readWords(message: z.infer<typeof Message>, state: State): LogEvent[] {
  const { id, timestamp, content, tokens, toolCalls = [] } = message;
  if (state.compacting) return [];
  const used = tokens && tokensOf(tokens.input, tokens.output + tokens.thoughts, tokens.cached);
  const spoken = Array.isArray(content) ? content.filter((part) => !part?.thought) : content;
  return [
    ...said("reply", textsOf(spoken).join(""), timestamp, state),
    ...(used ? spentOnce(id, used, state) : []),
    ...toolCalls.flatMap((call) => {
      const words = dialogueIn(call, timestamp, state);
      return words.length > 0 && isNew(`words ${call.id}`, state) ? words : [];
    }),
  ];
}

function readUser(message: z.infer<typeof Message>, session: string, state: State): LogEvent[] {
  const parts = textsOf(message.displayContent ?? message.content).filter((part) => !GENERATED.test(part));
  const [sent = ""] = parts.join("").split(/\s*--- Content from referenced files ---/);
  if (/^\s*<state_snapshot>|<\/state_snapshot>\s*$/.test(sent)) state.compacting = true;
  const { id, timestamp: time } = message;
  if (state.subagent || state.compacting || sent.trim() === "" || !isNew(id, state)) return [];
  state.turn = id;
  state.prompted = time;
  noteTurn(id, id, state);
  state.needsModel = true;
  const typed = (sent.startsWith("User steering update:") && tagged(sent, "user_input")) || sent;
  const expansion = message.displayContent && typed.startsWith("/") ? textsOf(message.content)[0] : undefined;
  return [
    { kind: "prompt", prompt: { session, id, time, text: typed, cwd: state.cwd, origin: id } },
    ...(typed === sent ? [] : said("midway", "", time, state)),
    ...said("command", expansion === typed ? undefined : expansion, time, state),
  ];
}

function readReply(
  { timestamp, model, toolCalls = [] }: z.infer<typeof Message>,
  session: string,
  state: State,
): LogEvent[] {
  const { turn } = state;
  if (turn === undefined) return [];
  const used = toolCalls.filter(({ name }) => name === SHELL || name === "write_file" || name === "replace");
  const events = used.flatMap((raw) => {
    const tool = parsed(ToolCall, raw);
    const shell = tool.name === SHELL;
    const call = {
      id: tool.id,
      session,
      turn,
      started: timestamp,
      shell,
      effects: afterOutcome(effectsOf(tool, state.cwd), tool.result),
    };
    if (!/^(?:success|error|cancelled)$/.test(tool.status)) return openCall(state, call);
    closeCall(state, tool.id);
    return tool.status === "success" && isNew(tool.id, state)
      ? finished(call, tool.timestamp ?? timestamp)
      : [];
  });
  if (!state.needsModel || !model || typeof turn !== "string") return events;
  state.needsModel = false;
  return [...events, { kind: "model", session, turn, model }];
}

function effectsOf(
  { name, args, resultDisplay }: z.infer<typeof ToolCall>,
  cwd: string | undefined,
): Effect[] {
  if (name === SHELL) return shellEffects(args.command ?? "", pathIn(cwd, args.dir_path ?? "."));
  const path = pathIn(cwd, resultDisplay?.filePath ?? args.file_path ?? "");
  if (resultDisplay?.fileDiff?.includes("@@")) {
    return [diffed(path, resultDisplay.fileDiff, resultDisplay.isNewFile ? "create" : "change")];
  }
  if (name === "write_file") return [written("overwrite", path, args.content ?? "")];
  return [replaced(path, args.old_string ?? "", args.new_string ?? "")];
}

function startState(path: string): State {
  const subagent = basename(dirname(path)) !== "chats";
  const rootFile = join(dirname(path), subagent ? "../.." : "..", ".project_root");
  const cwd = existsSync(rootFile) ? readText(rootFile).trim() : undefined;
  return { session: subagent ? basename(dirname(path)) : undefined, subagent, cwd, open: [], recent: [] };
}

function readWhole(path: string): LogEvent[] {
  const { messages, ...header } = parsed(WholeSession, readJson(path));
  const state = startState(path);
  return wholeLog(
    [header, ...messages].flatMap((row) => {
      // This format keeps no copies after a summary.
      state.compacting = false;
      return orSkipped(() => readRow(row, state));
    }),
  );
}

const reader: LogReader = {
  name: "Gemini CLI",
  locate: ({ home, variables }) =>
    [variables.GEMINI_CLI_HOME || home, join(home, ".cache")].map((folder) => ({
      root: join(folder, ".gemini", "tmp"),
      patterns: ["*/chats/*.{json,jsonl}", "*/chats/*/*.{json,jsonl}"],
    })),
  read: (path, cursor) =>
    path.endsWith(".json")
      ? readWhole(path)
      : readJsonLines<State>(path, cursor, {
          start: () => startState(path),
          ignores: (head) =>
            head.startsWith('{"$set"') || head.includes('"type":"user","content":[{"functionResponse"'),
          read: readRow,
          missed: loseTurn,
          running: runningCommands,
        }),
  resume: (session) => ["gemini", "--resume", session],
};

export const readers: readonly LogReader[] = [reader];
