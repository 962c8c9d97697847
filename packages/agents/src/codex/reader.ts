import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Decompress } from "fzstd";
import * as z from "zod/mini";
import type { Effect } from "../effect.ts";
import { afterOutcome } from "../effects/outcome.ts";
import { shellEffects } from "../effects/shell.ts";
import { pathOfUri } from "../logs/editor-folders.ts";
import {
  anything,
  epochTime,
  id,
  isoTime,
  maybe,
  maybeFlag,
  maybeId,
  maybeText,
  parsed,
  text,
  textsOf,
} from "../logs/fields.ts";
import { type RowFormat, readJsonLines, readJsonLinesOf, skimJsonLines } from "../logs/json-lines.ts";
import { type Line, MAX_WHOLE_LOG_BYTES } from "../logs/lines.ts";
import { closeCall, finished, type OpenCalls, openCall, runningCommands } from "../logs/open-calls.ts";
import {
  count,
  noteTurn,
  questionsIn,
  type Rewindable,
  rewound,
  type Speaking,
  said,
  spent,
} from "../logs/words.ts";
import type { Call, LogEvent, LogReader } from "../turn.ts";
import { effectsOfChanges, readToolCall } from "./tools.ts";
import { answersOf, skillIn, usageIn } from "./words.ts";

interface State extends OpenCalls, Rewindable {
  session?: string;
  subagent?: boolean;
  /** Rows below this ordinal are a copy of the parent's history. */
  firstOwnRow?: number;
  /** Whether outcomes are logged as items, which makes the calls' own outputs redundant. */
  paginated?: boolean;
  cwd?: string;
  model?: string;
  turnId?: string;
  /** The person's turn, where the running one was started by another. */
  rootTurn?: string;
  /** The latest prompt. One that steers a turn shares its `turnId`. */
  latest?: { turnId?: string; name: string | number; time: number };
  /** The thread's tokens so far. A count is often logged twice. */
  total?: number;
  /** The call that waits for the person's answers. */
  asking?: string;
}

const Row = z.object({ type: maybeText, payload: anything });
const Envelope = z.object({
  timestamp: isoTime,
  ordinal: maybe(z.number()),
  payload: z.looseObject({ type: maybeText }),
});
const Meta = z.object({
  id,
  session_id: maybeId,
  parent_thread_id: maybeId,
  cwd: maybeText,
  thread_source: maybeText,
  source: maybe(z.object({ subagent: anything })),
  history_mode: maybeText,
  subagent_history_start_ordinal: maybe(z.number()),
});
const Context = z.object({ cwd: maybeText, model: maybeText });
const TaskStarted = z.object({
  turn_id: maybeId,
  root_turn_id: maybeId,
  turn_attribution: maybe(z.object({ parent_turn_id: maybeId })),
});
const Completed = z.object({
  turn_id: maybeId,
  started_at_ms: maybe(epochTime),
  item: z.looseObject({ type: text, id, status: maybeText, source: maybeText, cwd: maybeText }),
});
const PatchEnd = z.object({ call_id: id, turn_id: maybeId, success: maybeFlag, changes: anything });
const ToolCall = z.object({ call_id: id, name: text, arguments: anything, input: anything });
const Output = z.object({ call_id: id, output: anything });
const Argv = z.array(text);

function readRow(row: unknown, state: State): LogEvent[] {
  const { type, payload: body } = parsed(Row, row);
  if (type === "session_meta") return readMeta(parsed(Meta, body), state);
  if (type === "turn_context") {
    const { cwd = state.cwd, model = state.model } = parsed(Context, body);
    Object.assign(state, { cwd, model });
  }
  if ((type !== "event_msg" && type !== "response_item") || !state.session) return [];
  const { timestamp: time, ordinal = Infinity, payload } = parsed(Envelope, row);
  if (ordinal < (state.firstOwnRow ?? 0)) return [];
  switch (payload.type) {
    case "task_started": {
      const { turn_id, root_turn_id, turn_attribution } = parsed(TaskStarted, payload);
      state.turnId = turn_id;
      state.rootTurn = turn_attribution?.parent_turn_id || state.subagent ? root_turn_id : undefined;
      return [];
    }
    case "user_message":
      return state.paginated ? [] : prompt(text.parse(payload.message), state.turnId, undefined, time, state);
    case "agent_message":
      // Messages between agents have this type too, but no such field.
      return said("reply", maybeText.parse(payload.message), time, speaking(time, state));
    case "thread_rolled_back":
      return rewound((_, fromEnd) => fromEnd <= count.parse(payload.num_turns), time, state);
    case "message":
      return said("command", skillIn(payload), time, speaking(time, state));
    case "token_count": {
      const usage = usageIn(payload);
      if (!usage || usage.total === state.total) return [];
      state.total = usage.total;
      return spent(usage.last, speaking(time, state));
    }
    case "item_completed":
      return readItem(parsed(Completed, payload), time, state);
    case "patch_apply_end": {
      const { call_id, turn_id, success, changes } = parsed(PatchEnd, payload);
      closeCall(state, call_id);
      if (!success || state.paginated) return [];
      return finished(
        callOf(call_id, turn_id, time, false, effectsOfChanges(changes, state.cwd), state),
        time,
      );
    }
    case "function_call":
    case "custom_tool_call": {
      const { call_id, name, arguments: args, input } = parsed(ToolCall, payload);
      if (name === "request_user_input") {
        state.asking = call_id;
        return said("question", questionsIn(args), time, speaking(time, state));
      }
      const { shell = false, effects = [] } = readToolCall(name, args ?? input, state.cwd) ?? {};
      return effects.length === 0
        ? []
        : openCall(state, callOf(call_id, state.turnId, time, shell, effects, state));
    }
    case "function_call_output":
    case "custom_tool_call_output":
      return readOutput(parsed(Output, payload), time, state);
    default:
      return [];
  }
}

function readMeta(meta: z.infer<typeof Meta>, state: State): [] {
  if (state.session) return [];
  state.subagent = meta.thread_source === "subagent" || meta.source?.subagent !== undefined;
  state.session = state.subagent ? (meta.session_id ?? meta.parent_thread_id ?? meta.id) : meta.id;
  state.firstOwnRow = meta.subagent_history_start_ordinal;
  state.paginated = meta.history_mode === "paginated";
  state.cwd = meta.cwd;
  return [];
}

function prompt(
  raw: string,
  turnId: string | undefined,
  itemId: string | undefined,
  time: number,
  state: State,
): LogEvent[] {
  const { session = "", cwd, model, latest } = state;
  if (state.subagent || state.rootTurn) return [];
  const isMidway = !!turnId && turnId === latest?.turnId;
  const id = isMidway ? itemId : turnId;
  if (!isMidway) noteTurn("", id ?? time, state);
  state.latest = { turnId, name: id ?? time, time };
  const typed = raw.split(/^## My request(?: for Codex)?:\s*/m).at(-1) ?? raw;
  const origin = id ?? `${session}:${time}`;
  return [
    { kind: "prompt", prompt: { session, id, otherIds: [itemId], time, text: typed, model, cwd, origin } },
    ...(isMidway ? said("midway", "", time, speaking(time, state)) : []),
  ];
}

function callOf(
  id: string,
  turnId: string | undefined,
  started: number,
  shell: boolean,
  effects: readonly Effect[],
  state: State,
): Call {
  return { id, session: state.session ?? "", turn: turnAt(started, turnId, state), started, shell, effects };
}

function turnAt(
  time: number,
  turnId: string | undefined,
  { latest, rootTurn, subagent }: State,
): Call["turn"] {
  const steered = latest && latest.turnId === turnId && latest.time <= time ? latest.name : undefined;
  return rootTurn ?? (subagent ? time : (steered ?? turnId ?? time));
}

const speaking = (time: number, state: State): Speaking => ({
  session: state.session,
  subagent: state.subagent,
  turn: turnAt(time, state.turnId, state),
});

function readItem(
  { turn_id, started_at_ms, item }: z.infer<typeof Completed>,
  time: number,
  state: State,
): LogEvent[] {
  const done = (shell: boolean, effects: readonly Effect[]): LogEvent[] => {
    closeCall(state, item.id);
    state.paginated = true;
    return finished(callOf(item.id, turn_id, started_at_ms ?? time, shell, effects, state), time);
  };
  if (item.type === "UserMessage") {
    state.paginated = true;
    return prompt(textsOf(item.content).join("\n"), turn_id, item.id, time, state);
  }
  if (item.type === "AgentMessage")
    return said("reply", textsOf(item.content).join("\n"), time, speaking(time, state));
  if (item.type === "Plan") return said("proposal", text.parse(item.text), time, speaking(time, state));
  if (item.type === "FileChange") {
    return done(false, item.status === "completed" ? effectsOfChanges(item.changes, state.cwd) : []);
  }
  if (item.type !== "CommandExecution" || item.source === "user_shell") return [];
  const cwd = item.cwd?.startsWith("file:") ? pathOfUri(item.cwd) : (item.cwd ?? state.cwd);
  return done(
    true,
    item.status === "declined"
      ? []
      : afterOutcome(shellEffects(parsed(Argv, item.command), cwd), item.aggregated_output),
  );
}

function readOutput({ call_id, output }: z.infer<typeof Output>, time: number, state: State): LogEvent[] {
  if (call_id === state.asking) {
    state.asking = undefined;
    return said("answer", answersOf(output), time, speaking(time, state));
  }
  const call = closeCall(state, call_id);
  if (!call || state.paginated) return [];
  const told = JSON.stringify(output ?? "");
  const failed = call.shell
    ? /apply_patch verification failed|rejected by user/.test(told)
    : !told.includes("Success. Updated the following files");
  return failed ? [] : finished(call, time, afterOutcome(call.effects, output));
}

const USED_PAYLOAD =
  /^(?:task_started|(?:user|agent)_message|token_count|thread_rolled_back|item_completed|patch_apply_end|(?:function|custom_tool)_call)$/;

function ignores(head: string, _line: Line, state: State): boolean {
  const [, type, payload] = /"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/.exec(head) ?? [];
  if (type === "compacted") return true;
  if ((type !== "event_msg" && type !== "response_item") || !payload) return false;
  if (payload.endsWith("_call_output")) return state.open.length === 0 && !state.asking;
  if (payload === "message") return !head.includes("<skill>");
  return !USED_PAYLOAD.test(payload) || head.includes('"item":{"type":"Reasoning"');
}

const format: RowFormat<State> = {
  start: () => ({ open: [] }),
  ignores,
  read: readRow,
  missed(state, head) {
    if (!/_call(?:_output)?"/.test(head)) state.latest = { turnId: state.turnId, name: "unread", time: 0 };
  },
  running: runningCommands,
};

function decompressed(path: string): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  new Decompress((chunk) => {
    size += chunk.length;
    if (size > MAX_WHOLE_LOG_BYTES)
      throw new Error(`unpacks to more than ${MAX_WHOLE_LOG_BYTES / 2 ** 20} MiB`);
    chunks.push(chunk);
  }).push(readFileSync(path), true);
  return Buffer.concat(chunks);
}

const reader: LogReader = {
  name: "Codex",
  locate({ home, variables }) {
    const folder = variables.CODEX_HOME || join(home, ".codex");
    return [
      { root: join(folder, "sessions"), patterns: ["*/*/*/rollout-*.{jsonl,zst}"] },
      { root: join(folder, "archived_sessions"), patterns: ["rollout-*.{jsonl,zst}"] },
    ];
  },
  read: (path, cursor) =>
    path.endsWith(".zst") ? readJsonLinesOf(decompressed(path), format) : readJsonLines(path, cursor, format),
  resume: (session) => ["codex", "resume", session],
  skim: (path, cursor) => skimJsonLines(path, cursor, format),
};

export const readers: readonly LogReader[] = [reader];
