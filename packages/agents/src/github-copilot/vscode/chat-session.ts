import { existsSync } from "node:fs";
import { basename, dirname, parse } from "node:path";
import * as z from "zod/mini";
import { type Effect, hunksOf } from "../../effect.ts";
import { shellEffects } from "../../effects/shell.ts";
import { moved, pathIn, written } from "../../effects/text.ts";
import { unpack } from "../../fingerprint.ts";
import { pathOfUri, withoutDriveSlash } from "../../logs/editor-folders.ts";
import { anything, digest, epochTime, id, maybe, maybeText, parsed, text } from "../../logs/fields.ts";
import { orSkipped, readJson, wholeLog } from "../../logs/json-lines.ts";
import { count, said, spent, tokensOf } from "../../logs/words.ts";
import type { Call, LogEvent } from "../../turn.ts";
import { replay } from "./operation-log.ts";
import { effectsOfTool, TERMINAL } from "./tools.ts";
import { originOf, workspaceFolder } from "./workspace.ts";

const uri = maybe(
  z.pipe(
    z.object({ path: text }),
    z.transform(({ path }) => pathIn(undefined, withoutDriveSlash(path))),
  ),
);
const Part = z.object({
  kind: maybeText,
  value: maybeText,
  name: maybeText,
  inlineReference: maybe(z.object({ path: maybeText, name: maybeText })),
  uri,
  edits: anything,
  isConfirmed: anything,
  toolSpecificData: maybe(
    z.object({
      commandLine: maybe(z.object({ original: text, toolEdited: maybeText, userEdited: maybeText })),
      terminalCommandState: maybe(z.object({ timestamp: maybe(epochTime), duration: maybe(z.number()) })),
    }),
  ),
});
const TextEdits = z.array(z.array(z.object({ text })));
const FileEdits = z.array(z.object({ oldResource: uri, newResource: uri }));
const Rounds = z.array(
  z.object({ toolCalls: maybe(z.array(z.object({ name: text, arguments: anything }))) }),
);
const Request = z.looseObject({
  requestId: id,
  timestamp: maybe(epochTime),
  message: z.union([text, z.object({ text })]),
  modelId: maybeText,
  modelState: maybe(z.object({ completedAt: maybe(epochTime) })),
  response: maybe(z.array(z.catch(Part, {}))),
  promptTokens: count,
  completionTokens: count,
  result: maybe(z.object({ metadata: maybe(z.object({ toolCallRounds: maybe(Rounds) })) })),
});
const Session = z.object({
  creationDate: maybe(epochTime),
  workingDirectory: maybeText,
  requests: z.array(z.unknown()),
});

const NOT_TYPED = [
  "isSystemInitiated",
  "confirmation",
  "hiddenFromTranscript",
  "requestHiddenFromTranscript",
];
/** `isConfirmed` of a call that was denied or skipped. */
const Refused = z.union([z.literal(false), z.object({ type: z.literal([0, 5]) })]);

export function readChatSession(path: string): LogEvent[] {
  const { name: session, ext } = parse(path);
  if (ext === ".json" && existsSync(`${path}l`)) return wholeLog([]);
  const { session: data, skipped } =
    ext === ".json" ? { session: readJson(path), skipped: [] } : replay(path);
  const { requests, workingDirectory, creationDate = 0 } = parsed(Session, data ?? { requests: [] });
  const storage = dirname(dirname(path));
  const cwd = workingDirectory ? pathOfUri(workingDirectory) : workspaceFolder(storage);
  let previous: string | undefined;
  let turn: string | undefined;

  const readRequest = (request: z.infer<typeof Request>): LogEvent[] => {
    if (request.shouldBeRemovedOnSend) return [];
    const { requestId, timestamp: time = creationDate, message, modelId: model } = request;
    const events: LogEvent[] = [];
    if (!NOT_TYPED.some((flag) => request[flag])) {
      const typed = typeof message === "string" ? message : message.text;
      turn = requestId.replace(/^request_/, "") || requestId;
      const identity = { id: turn, otherIds: [requestId], origin: originOf(storage, previous, typed) };
      const copy = turn === requestId ? "fork" : undefined;
      events.push({ kind: "prompt", prompt: { ...identity, session, time, text: typed, model, cwd, copy } });
      previous = digest(typed);
    }
    if (turn === undefined) return events;
    const ended = request.modelState?.completedAt ?? time;
    const edits: Call = {
      id: requestId,
      session,
      turn,
      started: time,
      ended,
      shell: false,
      effects: editsOf(request, cwd),
    };
    const commands = commandsOf(request, cwd).map((command, at) => ({
      ...edits,
      ...command,
      id: `${requestId}:${at}`,
      shell: true,
    }));
    return [
      ...events,
      ...[edits, ...commands].map((call): LogEvent => ({ kind: "call", call })),
      ...said("reply", closingWords(request.response ?? []), ended, { session, turn }),
      ...spent(tokensOf(request.promptTokens, request.completionTokens, 0), { session, turn }),
    ];
  };
  return wholeLog([
    ...skipped,
    ...requests.flatMap((request) => orSkipped(() => readRequest(parsed(Request, request)))),
  ]);
}

/** The last run of prose. It comes in pieces, with the files that it names between them. */
function closingWords(response: readonly z.infer<typeof Part>[]): string {
  const pieces = response.map(({ kind, value, name, inlineReference: named }) => {
    if (kind === "inlineReference") return name ?? named?.name ?? basename(named?.path ?? "");
    return kind === undefined ? value : undefined;
  });
  const end = pieces.findLastIndex((piece) => /[^\s`]/.test(piece ?? "")) + 1;
  const before = pieces.slice(0, end);
  return before.slice(before.lastIndexOf(undefined) + 1).join("");
}

/** The response shows what was applied; the tool calls, where they were saved, say it more exactly. */
function editsOf(request: z.infer<typeof Request>, cwd: string | undefined): Effect[] {
  const applied = (request.response ?? []).flatMap(({ kind, uri: path, edits }): Effect[] => {
    if (kind === "workspaceEdit") return parsed(FileEdits, edits).flatMap(fileEffects);
    if (kind === "notebookEditGroup" && path) return [{ action: "recorded", path }];
    if (kind !== "textEditGroup" || !path) return [];
    const inserted = parsed(TextEdits, edits).flatMap((group) => group.map((edit) => edit.text));
    if (inserted.length > 0 && inserted.every((piece) => piece === "")) return [{ action: "recorded", path }];
    return [
      written("restate", path, inserted.map((piece) => piece.replace(/^\r?\n|\r?\n$/g, "")).join("\n")),
    ];
  });
  const hashesIn = (effect: Effect): number[] =>
    hunksOf(effect)
      .flatMap(({ added }) => unpack(added))
      .flatMap(({ hash, trivial }) => (trivial ? [] : [hash]));
  const succeeded = (effect: Effect): boolean => {
    const shown = applied.filter(({ path }) => path === effect.path);
    const seen = new Set(shown.flatMap(hashesIn));
    return (
      shown.length > 0 &&
      (seen.size === 0 || hashesIn(effect).length === 0 || hashesIn(effect).some((hash) => seen.has(hash)))
    );
  };
  const asked = toolCallsOf(request).flatMap((call) =>
    call.name === TERMINAL ? [] : effectsOfTool(call.name, call.arguments, cwd),
  );
  return [...asked.filter((effect) => effect.action !== "restate" && succeeded(effect)), ...applied];
}

const toolCallsOf = ({ result }: z.infer<typeof Request>) =>
  (result?.metadata?.toolCallRounds ?? []).flatMap((round) => round.toolCalls ?? []);

function fileEffects({ oldResource, newResource }: z.infer<typeof FileEdits>[number]): Effect[] {
  if (!oldResource) return [];
  return newResource ? moved(oldResource, newResource) : [{ action: "delete", path: oldResource }];
}

function commandsOf(request: z.infer<typeof Request>, cwd: string | undefined): Partial<Call>[] {
  const { response = [] } = request;
  // Only the response tells which commands were refused, or edited by the person.
  if (
    !response.some(
      ({ toolSpecificData, isConfirmed }) =>
        toolSpecificData?.commandLine || Refused.safeParse(isConfirmed).success,
    )
  ) {
    return toolCallsOf(request).flatMap((call) =>
      call.name === TERMINAL ? [{ effects: effectsOfTool(call.name, call.arguments, cwd) }] : [],
    );
  }
  return response.flatMap(({ toolSpecificData, isConfirmed }) => {
    const { commandLine, terminalCommandState } = toolSpecificData ?? {};
    if (!commandLine || Refused.safeParse(isConfirmed).success) return [];
    const { timestamp: started, duration = 0 } = terminalCommandState ?? {};
    const effects = shellEffects(
      commandLine.userEdited ?? commandLine.toolEdited ?? commandLine.original,
      cwd,
    );
    return [{ effects, ...(started && { started, ended: started + Math.round(duration) }) }];
  });
}
