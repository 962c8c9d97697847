// The extension's own record of a session. On a remote machine it is the only one.

import { basename, join } from "node:path";
import * as z from "zod/mini";
import { anything, digest, id, isoTime, maybeFlag, maybeText, parsed, text } from "../../logs/fields.ts";
import { loseTurn, readJsonLines } from "../../logs/json-lines.ts";
import { closeCall, finished, type OpenCalls, openCall, runningCommands } from "../../logs/open-calls.ts";
import { said } from "../../logs/words.ts";
import type { LogEvent } from "../../turn.ts";
import { effectsOfTool, TERMINAL } from "./tools.ts";
import { originOf, workspaceFolder } from "./workspace.ts";

interface State extends OpenCalls {
  readonly session: string;
  readonly storage: string;
  readonly cwd?: string;
  turn?: string;
  previous?: string;
  /** While a subagent runs, the user messages are its instructions. */
  subagents: string[];
}

const Event = z.object({ type: text, id, timestamp: isoTime, data: anything });
const Message = z.object({ content: text });
const Reply = z.object({ content: maybeText });
const Start = z.object({ toolCallId: id, toolName: text, arguments: anything });
const Complete = z.object({ toolCallId: id, success: maybeFlag });

function readRow(row: unknown, state: State): LogEvent[] {
  const { type, id, timestamp: time, data } = parsed(Event, row);
  const { session, cwd, turn } = state;
  if (type === "session.start") state.subagents = [];
  if (type === "user.message" && state.subagents.length === 0) {
    const { content } = parsed(Message, data);
    const origin = originOf(state.storage, state.previous, content);
    state.turn = id;
    state.previous = digest(content);
    // Its ids change when the transcript is rebuilt, so URIs name the time.
    return [
      {
        kind: "prompt",
        prompt: { session, otherIds: [id], time, text: content, cwd, origin, copy: "mirror" },
      },
    ];
  }
  if (type === "assistant.message" && state.subagents.length === 0)
    return said("reply", parsed(Reply, data).content, time, state);
  if (type === "tool.execution_start" && turn) {
    const { toolCallId, toolName, arguments: input } = parsed(Start, data);
    if (/subagent/i.test(toolName)) state.subagents.push(toolCallId);
    const effects = effectsOfTool(toolName, input, cwd);
    const call = { id: toolCallId, session, turn, started: time, shell: toolName === TERMINAL, effects };
    return effects.length === 0 ? [] : openCall(state, call);
  }
  if (type !== "tool.execution_complete") return [];
  const { toolCallId, success } = parsed(Complete, data);
  state.subagents = state.subagents.filter((call) => call !== toolCallId);
  const call = closeCall(state, toolCallId);
  return call && success ? finished(call, time) : [];
}

export function readTranscript(path: string, cursor: unknown): Iterable<LogEvent> {
  const storage = join(path, "..", "..", "..");
  const session = basename(path, ".jsonl");
  const start = (): State => ({ session, storage, cwd: workspaceFolder(storage), open: [], subagents: [] });
  return readJsonLines<State>(path, cursor, {
    start,
    read: readRow,
    missed: loseTurn,
    running: runningCommands,
  });
}
