// Messages and their parts, which have the same shape in the database and in the older files.

import * as z from "zod/mini";
import { type Effect, holdsText } from "../effect.ts";
import { afterOutcome, mayWrite } from "../effects/outcome.ts";
import { applyPatchEffects, diffed } from "../effects/patches.ts";
import { shellEffects } from "../effects/shell.ts";
import { pathIn, replaced, written } from "../effects/text.ts";
import {
  anything,
  digest,
  epochTime,
  id,
  maybe,
  maybeFlag,
  maybeId,
  maybeText,
  parsed,
  text,
} from "../logs/fields.ts";
import { orSkipped } from "../logs/json-lines.ts";
import { count, questionsIn, reasonAfter, type Speaking, said, spent } from "../logs/words.ts";
import type { Call, LogEvent } from "../turn.ts";

export interface Session {
  /** The person's session, also for a subagent's messages. */
  readonly root: string;
  readonly subagent: boolean;
  readonly directory: string;
  readonly created: number;
  /** This message and the later ones were undone. */
  readonly revertedFrom?: string;
}

export interface StoredMessage {
  readonly id: string;
  info(): unknown;
  parts(): unknown[];
}

const Message = z.object({
  role: text,
  time: z.object({ created: epochTime, completed: maybe(epochTime) }),
  parentID: maybeId,
  model: maybe(z.object({ modelID: maybeText })),
  agent: maybeText,
  summary: anything,
  tokens: maybe(
    z.object({
      input: count,
      output: count,
      reasoning: count,
      cache: z.object({ read: count, write: count }),
    }),
  ),
});
const Part = z.looseObject({
  type: text,
  text: maybeText,
  synthetic: maybeFlag,
  files: maybe(z.array(text)),
});
const Tool = z.object({
  tool: text,
  callID: id,
  state: z.object({
    status: text,
    output: maybeText,
    input: z.object({
      filePath: maybeText,
      content: maybeText,
      oldString: maybeText,
      newString: maybeText,
      patchText: maybeText,
      command: maybeText,
      workdir: maybeText,
    }),
    metadata: maybe(z.object({ diff: maybeText, exists: maybeFlag })),
    time: maybe(z.object({ start: epochTime, end: maybe(epochTime) })),
  }),
});

const Dialogue = maybe(
  z.object({
    status: maybeText,
    input: maybe(z.looseObject({ filePath: maybeText, content: maybeText })),
    error: maybeText,
    metadata: maybe(z.object({ answers: z.array(z.array(text)) })),
  }),
);

const FEEDBACK = /^(?:Error: )?The user rejected permission [^\n]*? with the following feedback: /;
const PLAN_FILE = /opencode[\\/]plans[\\/][^\\/]+\.md$/;
const USER_COMMAND = "The following tool was executed by the user";

export function* readConversation(session: Session, messages: Iterable<StoredMessage>): Generator<LogEvent> {
  let turn: Call["turn"] | undefined = session.subagent ? session.created : undefined;
  let undone = false;
  /** What each user message's replies are working for; nothing, after a `!command`. */
  const turns = new Map<string | undefined, Call["turn"] | undefined>();

  for (const stored of messages) {
    undone ||= stored.id === session.revertedFrom;
    yield* orSkipped(() => {
      const message = parsed(Message, stored.info());
      const parts = stored.parts().map((part) => parsed(Part, part));
      if (message.role !== "user") {
        const cause = turns.has(message.parentID) ? turns.get(message.parentID) : turn;
        if (undone || cause === undefined) return [];
        const where = { session: session.root, turn: cause, subagent: session.subagent };
        return [...readCalls(stored.id, parts, cause, session), ...readWords(message, parts, where)];
      }
      const typed = parts.flatMap((part) =>
        part.type === "text" && !part.synthetic ? (part.text ?? []) : [],
      );
      const isPrompt = typed.length > 0 && !session.subagent;
      if (isPrompt) turn = stored.id;
      const isUserCommand = !isPrompt && parts.some((part) => part.text?.startsWith(USER_COMMAND));
      turns.set(stored.id, isUserCommand ? undefined : turn);
      // Older releases of `opencode run` put a line break before what standard input gave.
      return isPrompt ? [promptOf(stored.id, message, typed.join("\n").replace(/^\n/, ""), session)] : [];
    });
  }
}

function promptOf(id: string, message: z.infer<typeof Message>, typed: string, session: Session): LogEvent {
  const time = message.time.created;
  // A fork's copies have new ids, but are older than their session.
  const copy = time < session.created ? "fork" : undefined;
  const where = { session: session.root, cwd: session.directory };
  const model = message.model?.modelID;
  return {
    kind: "prompt",
    prompt: { ...where, id, time, text: typed, model, origin: digest(time, typed), copy },
  };
}

function readWords(
  message: z.infer<typeof Message>,
  parts: z.infer<typeof Part>[],
  where: Speaking,
): LogEvent[] {
  const { tokens, summary, agent } = message;
  const time = message.time.created;
  const used = tokens && {
    input: tokens.input + tokens.cache.write,
    output: tokens.output + tokens.reasoning,
    cached: tokens.cache.read,
  };
  const spoken = parts.flatMap((part) => (part.type === "text" && !part.synthetic ? (part.text ?? []) : []));
  // A compaction's summary is logged as a reply.
  const reply = summary === true ? "" : spoken.join("\n");
  return [
    ...spent(used, where),
    ...said("reply", reply, time, where),
    ...said("proposal", agent === "plan" ? reply : "", time, where),
    ...parts.flatMap((part) => (part.type === "tool" ? readDialogue(part, time, where) : [])),
  ];
}

function readDialogue(part: z.infer<typeof Part>, time: number, where: Speaking): LogEvent[] {
  const { status, input, error, metadata } = parsed(Dialogue, part.state) ?? {};
  if (error) return said("steering", reasonAfter(FEEDBACK, error), time, where);
  if (status !== "completed") return [];
  if (part.tool === "plan_exit") return said("plan", "", time, where);
  if (part.tool === "write" && PLAN_FILE.test(input?.filePath ?? ""))
    return said("proposal", input?.content, time, where);
  if (part.tool !== "question") return [];
  const answers = metadata?.answers.map((chosen) => chosen.join(", ")).join("\n");
  return [...said("question", questionsIn(input), time, where), ...said("answer", answers, time, where)];
}

function readCalls(
  message: string,
  parts: z.infer<typeof Part>[],
  turn: Call["turn"],
  session: Session,
): LogEvent[] {
  const calls = parts.flatMap((part): Call[] => {
    if (part.type !== "tool" || !/^(?:bash|write|edit|apply_patch)$/.test(String(part.tool))) return [];
    const tool = parsed(Tool, part);
    const { status, time } = tool.state;
    const shell = tool.tool === "bash";
    if (!time || !(status === "completed" || (shell && status === "running"))) return [];
    const effects = afterOutcome(effectsOf(tool, session.directory), tool.state.output);
    return [
      { id: tool.callID, session: session.root, turn, started: time.start, ended: time.end, shell, effects },
    ];
  });
  // A step's snapshot also lists what a person changed meanwhile, so it needs a command that can write.
  const writer = calls.find((call) => call.shell && mayWrite(call.effects) && !call.effects.every(holdsText));
  const changed = parts.flatMap((part) => (part.type === "patch" ? (part.files ?? []) : []));
  const effects = changed.map((path): Effect => ({ action: "recorded", path }));
  if (writer) calls.push({ ...writer, id: `files:${message}`, effects });
  return calls.map((call) => ({ kind: "call", call }));
}

function effectsOf({ tool, state: { input, metadata } }: z.infer<typeof Tool>, cwd: string): Effect[] {
  if (tool === "bash") return shellEffects(input.command ?? "", pathIn(cwd, input.workdir ?? "."));
  if (tool === "apply_patch") return applyPatchEffects(input.patchText ?? "", cwd);
  const path = pathIn(cwd, input.filePath ?? "");
  if (tool === "write")
    return [written(metadata?.exists === false ? "create" : "overwrite", path, input.content ?? "")];
  return [
    metadata?.diff
      ? diffed(path, metadata.diff)
      : replaced(path, input.oldString ?? "", input.newString ?? ""),
  ];
}
