// For each transcript format: its folder, where its agent keeps it, and the arguments of its tool calls.
import path from "node:path";

const rowsOf = (text) =>
  text.split("\n").flatMap((line) => {
    try {
      return [JSON.parse(line)];
    } catch {
      return [];
    }
  });
const blocks = (content) => (Array.isArray(content) ? content : []);
const slug = (folder) => folder.replace(/[^a-zA-Z0-9]/g, "-");

const FORMATS = {
  "claude-code": {
    matches: (head) => head.includes('"sessionId"') && head.includes('"parentUuid"'),
    files: (text, id, cwd) => [[`.claude/projects/${slug(cwd)}/${id}.jsonl`, text]],
    calls: (text) =>
      rowsOf(text).flatMap((row) =>
        blocks(row.message?.content)
          .filter((block) => block.type === "tool_use")
          .map((block) => [Date.parse(row.timestamp), block.input]),
      ),
  },
  codex: {
    matches: (head) => head.includes('"type":"session_meta"'),
    files: (text, id) => {
      const started = rowsOf(text.slice(0, text.indexOf("\n")))[0].timestamp.slice(0, 19);
      const day = started.slice(0, 10).replaceAll("-", "/");
      return [[`.codex/sessions/${day}/rollout-${started.replaceAll(":", "-")}-${id}.jsonl`, text]];
    },
    calls: (text) =>
      rowsOf(text)
        .filter((row) => /^(function|custom_tool)_call$/.test(row.payload?.type))
        .map((row) => [
          Date.parse(row.timestamp),
          row.payload.input ?? rowsOf(row.payload.arguments ?? "")[0],
        ]),
  },
  "github-copilot": {
    matches: (head) => head.includes('"type":"session.start"'),
    files: (text, id) => [[`.copilot/session-state/${id}/events.jsonl`, text]],
    calls: (text) =>
      rowsOf(text)
        .filter((row) => row.type === "tool.execution_start")
        .map((row) => [Date.parse(row.timestamp), row.data.arguments]),
  },
  pi: {
    matches: (head) => head.startsWith('{"type":"session"'),
    files: (text, id, cwd) => {
      const started = rowsOf(text.slice(0, text.indexOf("\n")))[0].timestamp.replace(/[:.]/g, "-");
      return [[`.pi/agent/sessions/--${cwd.slice(1).replaceAll("/", "-")}--/${started}_${id}.jsonl`, text]];
    },
    calls: (text) =>
      rowsOf(text).flatMap((row) =>
        blocks(row.message?.content)
          .filter((block) => block.type === "toolCall")
          .map((block) => [Date.parse(row.timestamp), block.arguments]),
      ),
  },
  // An export, laid out again as the files that older releases keep.
  opencode: {
    matches: (head) => /^\{\s*"info"/.test(head),
    files: (text) => {
      const { info, messages } = JSON.parse(text);
      const file = (kind, parent, item) => [
        path.join(".local/share/opencode/storage", kind, parent, `${item.id}.json`),
        JSON.stringify(item),
      ];
      return [
        file("session", info.projectID, info),
        ...messages.flatMap((message) => [
          file("message", info.id, message.info),
          ...message.parts.map((part) => file("part", message.info.id, part)),
        ]),
      ];
    },
    calls: (text) =>
      JSON.parse(text)
        .messages.flatMap((message) => message.parts)
        .filter((part) => part.type === "tool" && part.state.time)
        .map((part) => [part.state.time.start, part.state.input]),
  },
};

export function formatOf(text) {
  const head = text.slice(0, 200_000);
  const agent = ["codex", "github-copilot", "pi", "opencode", "claude-code"].find((name) =>
    FORMATS[name].matches(head.slice(0, name === "claude-code" ? undefined : 300)),
  );
  return agent && { agent, ...FORMATS[agent] };
}

export const folderOf = (text) => /"(?:cwd|directory)":\s*"(\/[^"]+)"/.exec(text)?.[1];

export const squash = (line) => line.replace(/\s+/g, "");

/** Every line in a tool call's arguments, except the text that it replaces. */
export function linesIn(value) {
  if (typeof value === "string") return value.split(/\n|\\n/).map((line) => squash(line.replace(/^\+/, "")));
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, inner]) => (/^old/.test(key) ? [] : linesIn(inner)));
}

/** Tells whether a tool call was aimed at a file. A plan, or a brief for a subagent, only quotes code. */
export function aimOf(input) {
  const target = input?.file_path ?? input?.filePath ?? input?.path;
  if (typeof target === "string") return (file) => `/${target}`.endsWith(`/${file}`);
  const text =
    typeof input === "string" ? input : String(input?.command ?? input?.cmd ?? input?.patchText ?? "");
  const patched = [...text.matchAll(/\*\*\* (?:Add|Update) File: ([^\n\\]+)/g)].map(([, file]) => `/${file}`);
  return (file) =>
    patched.length
      ? patched.some((name) => name.endsWith(`/${file}`))
      : text.split("\n", 3).join().includes(file);
}
