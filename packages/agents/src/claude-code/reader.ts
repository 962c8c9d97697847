import { basename, join } from "node:path";
import * as z from "zod/mini";
import { afterOutcome } from "../effects/outcome.ts";
import { hashOf } from "../fingerprint.ts";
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
import { loseTurn, type RowFormat, readJsonLines, skimJsonLines } from "../logs/json-lines.ts";
import type { Line } from "../logs/lines.ts";
import { closeCall, finished, type OpenCalls, openCall, runningCommands } from "../logs/open-calls.ts";
import { type Metering, noteTurn, type Rewindable, rewound, said, spentOnce } from "../logs/words.ts";
import type { Call, LogEvent, LoggedPrompt, LogReader } from "../turn.ts";
import { typedText } from "./prompts.ts";
import {
  EDIT_RESULT,
  effectsBehind,
  effectsOfInput,
  effectsOfResult,
  isShell,
  withoutOriginal,
} from "./tools.ts";
import {
  answersIn,
  carriedPlan,
  commandLoadedBy,
  commandsNamedIn,
  commandText,
  PLAN_TOOL,
  planIn,
  QUESTION_TOOL,
  REFUSAL,
  reasonIn,
  Usage,
} from "./words.ts";

interface State extends OpenCalls, Metering, Rewindable {
  session: string;
  readonly subagent: boolean;
  cwd?: string;
  /** The human prompt that the agent is working for. */
  turn?: string | number;
  /** The row that opened the running turn, which need not be a person's. */
  opener?: string;
  needsModel?: boolean;
  /** A slash command's text comes next: with no source, or from this call. */
  expansion?: { readonly source?: string };
  /** The hashes of the commands that the prompt names among other words. The agent loads those itself. */
  commands?: readonly number[];
  /** The call that waits for the person's word on a plan or a question. */
  asking?: { readonly id: string; readonly name: string };
  /** Background work by the call that started it: its notification opens a turn later. */
  launched: [call: string, turn: string | number][];
}

const origin = maybe(z.object({ kind: text }));
const Typed = z.object({ type: maybeText });
const conversation = {
  timestamp: isoTime,
  uuid: id,
  sessionId: maybeId,
  cwd: maybeText,
  forkedFrom: anything,
};
const User = z.object({
  ...conversation,
  message: z.object({ content: z.union([text, z.array(z.unknown())]) }),
  promptId: maybeId,
  turnPromptId: maybeId,
  origin,
  isMeta: maybeFlag,
  isCompactSummary: maybeFlag,
  isSidechain: maybeFlag,
  parentUuid: maybeId,
  planContent: maybeText,
  sourceToolUseID: anything,
  toolUseResult: anything,
  toolDenialKind: anything,
  toolCallEnded: anything,
});
const Assistant = z.object({
  timestamp: isoTime,
  cwd: maybeText,
  isSidechain: maybeFlag,
  message: z.object({
    id: maybeId,
    model: maybeText,
    content: maybe(z.array(z.unknown())),
    usage: maybe(Usage),
  }),
});
const Attachment = z.object({
  ...conversation,
  attachment: z.object({ type: text, commandMode: maybeText, origin, prompt: anything }),
});
const CallStarted = z.object({
  timestamp: isoTime,
  toolUseId: id,
  name: text,
  input: anything,
  promptUuid: maybeId,
});
const ToolUse = z.object({ id, name: text, input: anything });
const ToolResult = z.object({ tool_use_id: id, is_error: maybeFlag, content: anything });
const Launch = maybe(z.object({ run_in_background: maybeFlag }));

const MAX_LAUNCHED = 50;
const blocksOf = (content: unknown, type: string): unknown[] =>
  Array.isArray(content) ? content.filter((block) => block?.type === type) : [];

function readRow(row: unknown, state: State): LogEvent[] {
  switch (parsed(Typed, row).type) {
    case "user":
      return readUser(parsed(User, row), state);
    case "assistant":
      return readAssistant(parsed(Assistant, row), state);
    case "attachment":
      return readQueued(parsed(Attachment, row), state);
    case "call-started": {
      // These rows are written at once, so they can be ahead of the prompt that they name.
      const { toolUseId, name, input, promptUuid, timestamp } = parsed(CallStarted, row);
      const turn = promptUuid === state.opener ? state.turn : promptUuid;
      const known = isShell(name) && state.cwd !== undefined;
      return known ? start({ id: toolUseId, name, input }, timestamp, turn, state) : [];
    }
    default:
      return [];
  }
}

function readUser(row: z.infer<typeof User>, state: State): LogEvent[] {
  state.cwd = row.cwd ?? state.cwd;
  const { content } = row.message;
  const results = blocksOf(content, "tool_result");
  if (results.length > 0)
    return results
      .map((block) => parsed(ToolResult, block))
      .flatMap((result) => [...readResult(result, row, state), ...readDecision(result, row, state)]);
  if (state.subagent && state.turn === undefined) {
    // Later rows carry whichever prompt is current in the parent.
    state.session = row.sessionId ?? state.session;
    state.turn = row.promptId ?? row.timestamp;
  }
  if (state.subagent || row.isSidechain || row.isCompactSummary) return [];
  if (row.isMeta) return readExpansion(row, state);

  const blocks = textsOf(content);
  const notice = blocks.find((block) => block.startsWith("<task-notification>"));
  if (notice) return readNotification(row, tagged(notice, "tool-use-id"), state);
  const typed = typedText(blocks, row.origin?.kind === "human");
  if (typed === undefined || (row.origin && row.origin.kind !== "human")) return [];
  state.opener = row.uuid;
  // `--fork-session` overwrites `promptId` on the rows that it copies.
  const promptId = row.turnPromptId ?? row.promptId ?? row.uuid;
  const copied = row.forkedFrom || (row.promptId && row.promptId !== promptId);
  const events = prompt(row, { id: promptId, text: typed, copy: copied ? "fork" : undefined }, state);
  state.expansion = blocks[0]?.startsWith("<command-") ? {} : undefined;
  state.commands = commandsNamedIn(typed);
  // After a rewind, the new prompt has the parent of the one that it replaces.
  const parent = row.parentUuid ? hashOf(row.parentUuid) : row.uuid;
  events.push(...rewound((mark) => mark === parent, row.timestamp, state));
  noteTurn(parent, row.uuid, state);
  return [...events, ...carriedPlan(typed, row.planContent, row.timestamp, state)];
}

function readExpansion(
  { message, sourceToolUseID, timestamp }: z.infer<typeof User>,
  state: State,
): LogEvent[] {
  if (!state.expansion || sourceToolUseID !== state.expansion.source) return [];
  state.expansion = undefined;
  return said("command", commandText(textsOf(message.content).join("\n")), timestamp, state);
}

function readQueued(row: z.infer<typeof Attachment>, state: State): LogEvent[] {
  const { type, commandMode, origin, prompt: content } = row.attachment;
  if (type !== "queued_command" || commandMode !== "prompt" || state.subagent) return [];
  const typed = (origin?.kind ?? "human") === "human" ? typedText(textsOf(content), true) : undefined;
  if (typed === undefined) return [];
  const events = prompt(row, { id: row.uuid, text: typed, copy: row.forkedFrom ? "fork" : undefined }, state);
  noteTurn(row.uuid, row.uuid, state);
  return [...events, ...said("midway", "", row.timestamp, state)];
}

function prompt(
  { uuid, timestamp }: { uuid: string; timestamp: number },
  fields: Pick<LoggedPrompt, "id" | "text" | "copy">,
  state: State,
): LogEvent[] {
  state.turn = uuid;
  state.needsModel = true;
  const { session, cwd } = state;
  return [
    { kind: "prompt", prompt: { ...fields, session, cwd, time: timestamp, origin: uuid, otherIds: [uuid] } },
  ];
}

function readNotification(row: z.infer<typeof User>, call: string | undefined, state: State): LogEvent[] {
  const turn = state.launched.find(([launch]) => launch === call)?.[1] ?? state.turn;
  state.turn = turn;
  state.opener = row.uuid;
  if (typeof turn !== "string") return [];
  const ids = [row.uuid, row.turnPromptId ?? row.promptId ?? row.uuid];
  return ids.map((id) => ({ kind: "link", session: state.session, id, turn }));
}

function readAssistant(row: z.infer<typeof Assistant>, state: State): LogEvent[] {
  const { timestamp, message } = row;
  const { id, model, content, usage } = message;
  state.cwd = row.cwd ?? state.cwd;
  if (!state.expansion?.source) state.expansion = undefined;
  // Claude Code's own notices, such as an error from the API, are logged as a model named `<synthetic>`.
  if (model?.startsWith("<")) return [];
  const words = row.isSidechain ? [] : textsOf(blocksOf(content, "text"));
  const events = said("reply", words.join("\n"), timestamp, state);
  for (const block of blocksOf(content, "tool_use")) {
    const use = parsed(ToolUse, block);
    if (use.name === PLAN_TOOL || use.name === QUESTION_TOOL) state.asking = { id: use.id, name: use.name };
    if (use.name === "Skill" && state.commands?.includes(commandLoadedBy(use.input)))
      state.expansion = { source: use.id };
    if (use.name === PLAN_TOOL) events.push(...said("proposal", planIn(use.input), timestamp, state));
    // This row knows the shell's folder and the turn better than `call-started` did.
    closeCall(state, use.id);
    start(use, timestamp, state.turn, state);
  }
  if (id && usage) events.push(...spentOnce(id, usage, state));
  if (!state.needsModel || !model || typeof state.turn !== "string") return events;
  state.needsModel = false;
  return [...events, { kind: "model", session: state.session, turn: state.turn, model }];
}

function start(
  { id, name, input }: z.infer<typeof ToolUse>,
  started: number,
  turn: State["turn"],
  state: State,
): [] {
  if (turn === undefined) return [];
  if (name === "Agent" || name === "Task" || (isShell(name) && parsed(Launch, input)?.run_in_background)) {
    state.launched = [...state.launched.slice(1 - MAX_LAUNCHED), [id, turn]];
  }
  const effects = effectsOfInput(name, input, state.cwd);
  if (effects.length === 0) return [];
  return openCall(state, { id, session: state.session, turn, started, shell: isShell(name), effects });
}

/** An edit's result can be written before its call, and tells enough. */
function callOf(
  { tool_use_id: id }: z.infer<typeof ToolResult>,
  { timestamp, toolUseResult }: z.infer<typeof User>,
  { session, turn }: State,
): Call | undefined {
  const effects = effectsBehind(toolUseResult);
  return turn === undefined ? undefined : { id, session, turn, started: timestamp, shell: false, effects };
}

function readResult(result: z.infer<typeof ToolResult>, row: z.infer<typeof User>, state: State): LogEvent[] {
  const call = closeCall(state, result.tool_use_id) ?? callOf(result, row, state);
  if (!call) return [];
  // A command that ran and then failed may still have changed files.
  const ran =
    call.shell && (row.toolCallEnded || /^(?:Error: )?Exit code/.test(textsOf(result.content)[0] ?? ""));
  if (result.is_error && !ran) return [];
  return finished(
    call,
    row.timestamp,
    afterOutcome(effectsOfResult(call, row.toolUseResult), result.content),
  );
}

function readDecision(
  { tool_use_id, is_error, content }: z.infer<typeof ToolResult>,
  { toolUseResult, timestamp }: z.infer<typeof User>,
  state: State,
): LogEvent[] {
  const tool = state.asking?.id === tool_use_id ? state.asking.name : undefined;
  if (tool) state.asking = undefined;
  if (is_error) return said("steering", reasonIn(content), timestamp, state);
  if (tool === PLAN_TOOL) return said("plan", planIn(toolUseResult), timestamp, state);
  return tool ? answersIn(toolUseResult, timestamp, state) : [];
}

function ignores(head: string, { start: bytes }: Line, state: State): boolean {
  // The row's own type, if it comes before any nested object.
  const type = /^\{[^{]*?"type":"([\w-]+)"/.exec(head)?.[1];
  if (type === "call-started") return !/"name":"(?:Bash|PowerShell)"/.test(head);
  if (type && type !== "user" && type !== "assistant" && type !== "attachment") return true;
  // The message goes on in another row, which has its tokens too.
  if (head.includes('"content":[{"type":"thinking"')) return !bytes.includes('"},{"type":"');
  const result = /"tool_use_id":"([^"]+)"/.exec(head)?.[1];
  if (!result) return /"attachment":\{"type":"(?!queued_command)/.test(head);
  if (state.asking?.id === result || EDIT_RESULT.test(head) || REFUSAL.test(head)) return false;
  return !state.open.some(({ id }) => id === result || bytes.includes(id));
}

function formatOf(path: string): RowFormat<State> {
  const session = basename(path, ".jsonl");
  return {
    start: () => ({ session, subagent: session.startsWith("agent-"), open: [], launched: [] }),
    ignores,
    shortened: withoutOriginal,
    read: readRow,
    missed: (state, head) => /"role":"assistant"|"tool_use_id"/.test(head) || loseTurn(state),
    running: runningCommands,
  };
}

const reader: LogReader = {
  name: "Claude Code",
  locate: ({ home, variables }) =>
    [variables.CLAUDE_CONFIG_DIR || join(home, ".claude"), join(home, ".config", "claude")].map((folder) => ({
      root: join(folder, "projects"),
      patterns: ["*/*.jsonl", "*/*/subagents/*.jsonl"],
    })),
  read: (path, cursor) => readJsonLines(path, cursor, formatOf(path)),
  resume: (session) => ["claude", "--resume", session],
  skim: (path, cursor) => skimJsonLines(path, cursor, formatOf(path)),
};

export const readers: readonly LogReader[] = [reader];
