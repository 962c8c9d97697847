import { basename, dirname, join } from "node:path";
import * as z from "zod/mini";
import type { Effect } from "../../effect.ts";
import { afterOutcome } from "../../effects/outcome.ts";
import { applyPatchEffects, diffed } from "../../effects/patches.ts";
import { shellEffects } from "../../effects/shell.ts";
import { pathIn, replaced, written } from "../../effects/text.ts";
import {
  anything,
  argumentsOf,
  id,
  isoTime,
  maybe,
  maybeFlag,
  maybeId,
  maybeText,
  parsed,
  text,
  textsOf,
} from "../../logs/fields.ts";
import { loseTurn, type RowFormat, readJsonLines, skimJsonLines } from "../../logs/json-lines.ts";
import type { Line } from "../../logs/lines.ts";
import { closeCall, finished, type OpenCalls, openCall, runningCommands } from "../../logs/open-calls.ts";
import { count, reasonAfter, said, spent, tokensOf } from "../../logs/words.ts";
import type { LogEvent, LogReader } from "../../turn.ts";
import { readSnapshots } from "./snapshots.ts";

interface State extends OpenCalls {
  readonly session: string;
  /** A fork holds copies of prompts from before it began. */
  began?: number;
  cwd?: string;
  model?: string;
  turn?: string;
  needsModel?: boolean;
  /** Newer releases log each request's tokens in a row of its own. */
  hasUsage?: boolean;
  /** The call that waits for the person's word on a plan or a question. */
  asking?: { readonly id: string; readonly name: string };
  /** The prompt behind each recent subagent, by the call that started it. */
  subagents: [call: string, turn: string][];
}

const Typed = z.object({ type: text });
const Event = z.object({ id, timestamp: isoTime, agentId: maybeText, data: anything });
const Session = z.object({
  context: maybe(z.object({ cwd: maybeText })),
  cwd: maybeText,
  selectedModel: maybeText,
  newModel: maybeText,
});
const UserMessage = z.object({
  content: text,
  source: maybeText,
  isAutopilotContinuation: maybeFlag,
  interactionId: maybeId,
  messageId: maybeId,
});
const Reply = z.object({
  model: maybeText,
  content: maybeText,
  outputTokens: count,
  parentToolCallId: maybeId,
});
const Used = z.object({
  usage: z.object({ inputTokens: count, outputTokens: count, cacheReadTokens: count }),
});
const Asked = maybe(z.object({ question: maybeText, message: maybeText, summary: maybeText }));
const Start = z.object({ toolCallId: id, toolName: text, arguments: anything, parentToolCallId: maybeId });
const Complete = z.object({
  toolCallId: id,
  success: z.boolean(),
  result: maybe(z.object({ content: anything, detailedContent: maybeText })),
  error: maybe(z.object({ message: text })),
  fileEdits: maybe(z.array(z.object({ path: text }))),
});
const Arguments = z.object({
  command: maybeText,
  path: maybeText,
  file_text: maybeText,
  old_str: maybeText,
  new_str: maybeText,
  input: maybeText,
});

const SESSION_EVENT = /^session\.(?:start|resume|context_changed|model_change)$/;
const FEEDBACK = /^The user rejected this tool call\. User feedback: (?!The user denied permission)/;
const MAX_SUBAGENTS = 50;
const isShell = (tool: string): boolean => tool === "bash" || tool === "powershell";

function effectsOf(tool: string, raw: unknown, cwd: string | undefined): Effect[] {
  if (!isShell(tool) && !/^(?:create|edit|apply_patch|str_replace(?:_editor)?)$/.test(tool)) return [];
  const value = argumentsOf(raw);
  if (typeof value === "string") return applyPatchEffects(value, cwd);
  const { command, path, file_text, old_str, new_str, input } = parsed(Arguments, value);
  if (isShell(tool)) return shellEffects(command ?? "", cwd);
  if (path === undefined) return applyPatchEffects(input ?? "", cwd);
  if (file_text !== undefined) return [written("create", pathIn(cwd, path), file_text)];
  return (old_str ?? new_str) === undefined
    ? []
    : [replaced(pathIn(cwd, path), old_str ?? "", new_str ?? "")];
}

function readRow(row: unknown, state: State): LogEvent[] {
  const { type } = parsed(Typed, row);
  if (SESSION_EVENT.test(type)) {
    const { timestamp, data } = parsed(Event, row);
    const session = parsed(Session, data);
    if (type === "session.start") state.began = timestamp;
    state.cwd = session.context?.cwd ?? session.cwd ?? state.cwd;
    state.model = session.newModel ?? session.selectedModel ?? state.model;
    return [];
  }
  if (type === "user.message") return readMessage(parsed(Event, row), state);
  if (type === "tool.execution_start") return readStart(parsed(Event, row), state);
  if (type === "tool.execution_complete") return readComplete(parsed(Event, row), state);
  if (type === "assistant.message") return readReply(parsed(Event, row), state);
  if (type !== "session.usage_record") return [];
  const { inputTokens, outputTokens, cacheReadTokens } = parsed(Used, parsed(Event, row).data).usage;
  state.hasUsage = true;
  return spent(tokensOf(inputTokens, outputTokens, cacheReadTokens), state);
}

function readReply({ timestamp, agentId, data }: z.infer<typeof Event>, state: State): LogEvent[] {
  const { model, content, outputTokens, parentToolCallId } = parsed(Reply, data);
  const events = [
    ...(agentId || parentToolCallId ? [] : said("reply", content, timestamp, state)),
    ...(state.hasUsage ? [] : spent(tokensOf(0, outputTokens, 0), state)),
  ];
  if (!state.needsModel || !state.turn || !model) return events;
  state.needsModel = false;
  return [...events, { kind: "model", session: state.session, turn: state.turn, model }];
}

function readDecision(
  { toolCallId, success, result, error }: z.infer<typeof Complete>,
  time: number,
  state: State,
): LogEvent[] {
  const tool = state.asking?.id === toolCallId ? state.asking.name : undefined;
  if (tool) state.asking = undefined;
  if (!success) return said("steering", reasonAfter(FEEDBACK, error?.message), time, state);
  if (!tool) return [];
  const told = textsOf(result?.content).join("\n");
  if (tool === "ask_user")
    return said("answer", reasonAfter(/^User (?:selected|responded): /, told), time, state);
  return /^(?:the )?plan (?:was )?approved/i.test(told)
    ? said("plan", "", time, state)
    : said("steering", reasonAfter(/\bfeedback:\s/i, told), time, state);
}

function readMessage(
  { id, timestamp: time, agentId, data }: z.infer<typeof Event>,
  state: State,
): LogEvent[] {
  const {
    content,
    source = "user",
    isAutopilotContinuation,
    interactionId,
    messageId,
  } = parsed(UserMessage, data);
  if (agentId || isAutopilotContinuation || source !== "user") return [];
  state.turn = id;
  state.needsModel = true;
  const { session, cwd, model, began = 0 } = state;
  const copy = time < began ? "fork" : undefined;
  const otherIds = [interactionId, messageId];
  return [
    { kind: "prompt", prompt: { session, id, otherIds, time, text: content, model, cwd, origin: id, copy } },
  ];
}

function readStart({ timestamp, data }: z.infer<typeof Event>, state: State): LogEvent[] {
  const { toolCallId: id, toolName, arguments: input, parentToolCallId } = parsed(Start, data);
  const turn = state.subagents.find(([call]) => call === parentToolCallId)?.[1] ?? state.turn;
  if (!turn) return [];
  if (toolName === "ask_user" || toolName === "exit_plan_mode") {
    state.asking = { id, name: toolName };
    const { message, question = message, summary } = parsed(Asked, argumentsOf(input)) ?? {};
    return [...said("question", question, timestamp, state), ...said("proposal", summary, timestamp, state)];
  }
  if (toolName === "task") state.subagents = [...state.subagents.slice(1 - MAX_SUBAGENTS), [id, turn]];
  const effects = effectsOf(toolName, input, state.cwd);
  if (effects.length === 0) return [];
  return openCall(state, {
    id,
    session: state.session,
    turn,
    started: timestamp,
    shell: isShell(toolName),
    effects,
  });
}

function readComplete({ timestamp, data }: z.infer<typeof Event>, state: State): LogEvent[] {
  const complete = parsed(Complete, data);
  return [...readOutcome(complete, timestamp, state), ...readDecision(complete, timestamp, state)];
}

function readOutcome(complete: z.infer<typeof Complete>, timestamp: number, state: State): LogEvent[] {
  const { toolCallId, success, result, fileEdits = [] } = complete;
  const call = closeCall(state, toolCallId);
  if (!call) return [];
  if (!success) {
    const applied = call.effects.filter((effect) => fileEdits.some(({ path }) => path === effect.path));
    return finished(call, timestamp, applied);
  }
  const [only, another] = call.effects;
  const diff = result?.detailedContent;
  const hasWholeLines = !call.shell && !another && only?.action === "change" && diff?.includes("\n@@");
  return finished(
    call,
    timestamp,
    only && diff && hasWholeLines ? [diffed(only.path, diff)] : afterOutcome(call.effects, result?.content),
  );
}

function ignores(head: string, _line: Line, state: State): boolean {
  const [, type, call] = /^\{"type":"([\w.]+)"(?:,"data":\{"toolCallId":"([^"]+)")?/.exec(head) ?? [];
  if (type === "tool.execution_complete")
    return (
      !!call &&
      head.includes('"success":true') &&
      ![state.asking, ...state.open].some((open) => open?.id === call)
    );
  if (type === "tool.execution_start") return /"toolName":"(?:view|grep|glob|rg|report_intent)"/.test(head);
  return (
    !!type &&
    !/^(?:(?:user|assistant)\.message|session\.usage_record)$/.test(type) &&
    !SESSION_EVENT.test(type)
  );
}

function formatOf(path: string): RowFormat<State> {
  const session = basename(path) === "events.jsonl" ? basename(dirname(path)) : basename(path, ".jsonl");
  return {
    start: () => ({ session, open: [], subagents: [] }),
    ignores,
    read: readRow,
    missed: (state, head) => head.startsWith('{"type":"tool.') || loseTurn(state),
    running: runningCommands,
  };
}

export const copilotCli: LogReader = {
  name: "GitHub Copilot CLI",
  locate({ home, variables }) {
    const folders = [variables.COPILOT_HOME || join(home, ".copilot")];
    if (variables.XDG_STATE_HOME) folders.push(join(variables.XDG_STATE_HOME, ".copilot"));
    const patterns = ["*.jsonl", "*/events.jsonl", "*/rewind-file-snapshots/index.json"];
    return folders.map((folder) => ({ root: join(folder, "session-state"), patterns }));
  },
  read: (path, cursor) =>
    path.endsWith(".json") ? readSnapshots(path) : readJsonLines(path, cursor, formatOf(path)),
  resume: (session) => ["copilot", `--resume=${session}`],
  skim: (path, cursor) => skimJsonLines(path, cursor, formatOf(path)),
};
