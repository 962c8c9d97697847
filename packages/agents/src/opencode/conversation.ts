// Messages and their parts, which have the same shape in the database and in the older files.
import * as z from "zod/mini";
import { type Effect, holdsText } from "../effect.ts";
import { afterOutcome, mayWrite } from "../effects/outcome.ts";
import { applyPatchEffects, diffed } from "../effects/patches.ts";
import { shellEffects } from "../effects/shell.ts";
import { pathIn, replaced, written } from "../effects/text.ts";
import { digest, epochTime, id, maybe, maybeFlag, maybeId, maybeText, parsed, text } from "../logs/fields.ts";
import { orSkipped } from "../logs/json-lines.ts";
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
        return undone || cause === undefined ? [] : readCalls(stored.id, parts, cause, session);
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
