// What each reader makes of plans, refusals, answers and commands.
import { expect, test } from "vitest";
import { sandbox } from "../../../test/support/fixtures.ts";
import { READERS } from "../src/list.ts";
import { readConversation } from "../src/opencode/conversation.ts";

const timestamp = "2027-01-04T12:00:00.000Z";
const told = (events) =>
  [...events].flatMap(({ kind, role, text }) => (kind === "said" ? [`${role}: ${text}`] : []));

function saidIn(reader, file, rows) {
  const path = sandbox().write(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  return told(READERS.find(({ name }) => name === reader).read(path, undefined));
}

test("Claude Code", () => {
  let count = 0;
  const row = (type, content, more?) => ({
    type,
    message: { role: type, content },
    uuid: `u${count++}`,
    timestamp,
    ...more,
  });
  const call = (name, input, result, toolUseResult?) => [
    row("assistant", [{ type: "tool_use", id: name, name, input }]),
    row("user", [{ tool_use_id: name, type: "tool_result", content: "ok", ...result }], { toolUseResult }),
  ];
  const refusal = (words) => ({
    content: `The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n${words}`,
    is_error: true,
  });
  const rows = [
    row("user", "<command-message>ship</command-message>\n<command-name>/ship</command-name>"),
    row("user", [{ type: "text", text: "Ship it well." }], { isMeta: true }),
    row("assistant", [
      { type: "thinking", thinking: "Hidden" },
      { type: "text", text: "Looking." },
    ]),
    ...call("Read", {}, refusal("Not that file")),
    ...call("Grep", {}, { content: "the user said:\nTool output", is_error: true }),
    ...call("AskUserQuestion", {}, {}, { answers: { "Which?": "The first" } }),
    ...call("ExitPlanMode", { plan: "Draft" }, {}, { plan: "Edited" }),
    row("user", "a nit, see /review"),
    ...call("Skill", { skill: "other" }, {}),
    row("user", "Not asked for", { isMeta: true, sourceToolUseID: "Skill" }),
    ...call("Skill", { skill: "team:review" }, {}),
    row("user", "Base directory for this skill: /x\n\nReview it.", {
      isMeta: true,
      sourceToolUseID: "Skill",
    }),
  ];
  expect(saidIn("Claude Code", "session.jsonl", rows)).toEqual([
    "command: Ship it well.",
    "reply: Looking.",
    "steering: Not that file",
    "question: Which?",
    "answer: The first",
    "proposal: Draft",
    "plan: Edited",
    "command: Review it.",
  ]);
});

test("a rewind in Claude Code gives up the turns since", () => {
  const prompt = (uuid, parentUuid) => ({
    type: "user",
    message: { content: uuid },
    uuid,
    parentUuid,
    timestamp,
  });
  const rows = [prompt("a", null), prompt("b", "x"), prompt("c", "y"), prompt("d", "x")];
  expect(saidIn("Claude Code", "session.jsonl", rows)).toEqual(["rewound: ", "rewound: "]);
});

test("Codex", () => {
  const row = (type, payload) => ({ timestamp, type, payload });
  const skill = "<skill>\n<name>ship</name>\n<path>/x</path>\n---\nname: ship\n---\nShip it well.\n</skill>";
  const rows = [
    row("session_meta", { id: "s" }),
    row("event_msg", { type: "user_message", message: "$ship" }),
    row("response_item", { type: "message", role: "user", content: [{ text: skill }] }),
    row("response_item", {
      type: "function_call",
      call_id: "c",
      name: "request_user_input",
      arguments: '{"questions":[{"question":"Which?"}]}',
    }),
    row("response_item", {
      type: "function_call_output",
      call_id: "c",
      output: '{"answers":{"q":{"answers":["The first"]}}}',
    }),
    row("event_msg", { type: "item_completed", item: { type: "Plan", id: "p", text: "Draft" } }),
  ];
  expect(saidIn("Codex", "rollout-s.jsonl", rows)).toEqual([
    "command: Ship it well.",
    "question: Which?",
    "answer: The first",
    "proposal: Draft",
  ]);
});

test("Copilot CLI", () => {
  const row = (type, data) => ({ type, data, id: "e", timestamp });
  const call = (toolName, input, outcome) => [
    row("tool.execution_start", { toolCallId: toolName, toolName, arguments: input }),
    row("tool.execution_complete", { toolCallId: toolName, success: true, ...outcome }),
  ];
  const rows = [
    row("user.message", { content: "Limit them" }),
    ...call(
      "view",
      {},
      { success: false, error: { message: "The user rejected this tool call. User feedback: Not that" } },
    ),
    ...call("ask_user", { question: "Which?" }, { result: { content: "User selected: The first" } }),
    ...call("exit_plan_mode", { summary: "Draft" }, { result: { content: "Plan approved!" } }),
    row("assistant.message", { content: "A subagent's", parentToolCallId: "t" }),
  ];
  expect(saidIn("GitHub Copilot CLI", "s/events.jsonl", rows)).toEqual([
    "steering: Not that",
    "question: Which?",
    "answer: The first",
    "proposal: Draft",
    "plan: ",
  ]);
});

test("Gemini CLI, which logs a message again and again", () => {
  const call = (name, args, output) => ({
    id: name + output,
    name,
    args,
    status: "success",
    result: [{ functionResponse: { response: { output } } }],
  });
  const toolCalls = [
    call("ask_user", { questions: [{ question: "Which?" }] }, '{"answers":{"0":"The first"}}'),
    call("write_file", { file_path: "/h/.gemini/tmp/shop/s/plans/limit.md", content: "Draft" }, "ok"),
    call("exit_plan_mode", {}, "Plan rejected. User feedback: Shorter\n\nThe plan is stored at: /x"),
    call("exit_plan_mode", {}, "Plan approved. Switching"),
  ];
  const reply = { id: "g", type: "gemini", timestamp, content: "", toolCalls };
  const prompt = {
    id: "u",
    type: "user",
    timestamp,
    content: [{ text: "Ship it well." }],
    displayContent: [{ text: "/ship" }],
  };
  expect(saidIn("Gemini CLI", "chats/s.jsonl", [{ sessionId: "s" }, prompt, reply, reply])).toEqual([
    "command: Ship it well.",
    "question: Which?",
    "answer: The first",
    "proposal: Draft",
    "steering: Shorter",
    "plan: ",
  ]);
});

test("OpenCode", () => {
  const message = (id, info, parts) => ({
    id,
    info: () => ({ time: { created: 1 }, ...info }),
    parts: () => parts,
  });
  const tool = (name, state) => ({
    type: "tool",
    tool: name,
    callID: name,
    state: { status: "completed", input: {}, ...state },
  });
  const error =
    "The user rejected permission to use this specific tool call with the following feedback: Not that";
  const messages = [
    message("u", { role: "user" }, [{ type: "text", text: "Limit them" }]),
    message("a", { role: "assistant" }, [
      tool("edit", { status: "error", error }),
      tool("question", {
        input: { questions: [{ question: "Which?" }] },
        metadata: { answers: [["The first"]] },
      }),
    ]),
    message("b", { role: "assistant", summary: true }, [{ type: "text", text: "A compaction's summary" }]),
    message("c", { role: "assistant", agent: "plan" }, [{ type: "text", text: "Draft" }]),
  ];
  expect(
    told(readConversation({ root: "s", subagent: false, directory: "/shop", created: 0 }, messages)),
  ).toEqual([
    "steering: Not that",
    "question: Which?",
    "answer: The first",
    "reply: Draft",
    "proposal: Draft",
  ]);
});

test("Cursor", () => {
  const rows = [
    { role: "user", message: { content: "<user_query>Limit them</user_query>" } },
    {
      role: "assistant",
      message: {
        content: [
          { type: "text", text: "Here.\n[REDACTED]" },
          { type: "tool_use", name: "CreatePlan", input: { plan: "Draft" } },
        ],
      },
    },
  ];
  expect(saidIn("Cursor", "p/agent-transcripts/s.jsonl", rows)).toEqual(["reply: Here.", "proposal: Draft"]);
});

test("Copilot Chat in VS Code", () => {
  const response = [
    { value: "Looking." },
    { kind: "thinking", value: "Hidden" },
    { value: "I changed " },
    { kind: "inlineReference", inlineReference: { path: "/shop/a.js" } },
    { value: "." },
    { kind: "undoStop" },
  ];
  const requests = [{ requestId: "request_1", message: "Limit them", response }];
  expect(saidIn("Copilot Chat in VS Code", "w/chatSessions/s.json", [{ requests }])).toEqual([
    "reply: I changed a.js.",
  ]);
});
