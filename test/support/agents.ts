// Stand-ins that change files and write the log rows that the real agents do.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeFile } from "./sandbox.ts";

/** Code that no other call of this function gives. */
export const code = (name) =>
  `export function ${name}(input) {\n  const ${name}Result = compute(input, "${name}");\n\n  return ${name}Result.value;\n}\n`;

class Agent {
  session = randomUUID();
  /** Added to the clock, to work in the past. */
  offset = 0;
  last = 0;

  constructor(readonly folder) {}

  /** Never the same instant twice, as with a real model between the steps. */
  now() {
    this.last = Math.max(Date.now() + this.offset, this.last + 0.25);
    return new Date(this.last).toISOString();
  }

  append(row) {
    if (!existsSync(this.log)) writeFile(this.log, "");
    appendFileSync(this.log, `${JSON.stringify(row)}\n`);
  }

  /** Returns the prompt's URI. */
  prompt(text, id = randomUUID()) {
    this.last = Math.floor(this.last) + 1;
    this.logPrompt(text, id);
    this.time = Math.floor(this.last);
    this.uri = `prompt:/${this.name}/${this.session}/~${id}`;
    return this.uri;
  }

  /** A prompt that writes `<name>.js`. */
  work(name, text = `Add ${name}`) {
    const uri = this.prompt(text);
    this.write(`${name}.js`, code(name));
    return uri;
  }

  write(name, content) {
    const path = resolve(this.folder.path, name);
    const created = !existsSync(path);
    const call = this.startWrite(path, content);
    writeFile(path, content);
    this.finish(call, { created });
  }

  edit(name, before, after, { fails = false } = {}) {
    const path = resolve(this.folder.path, name);
    const content = readFileSync(path, "utf8");
    if (!fails && !content.includes(before)) throw new Error(`${name} does not hold ${before}`);
    const call = this.startEdit(path, before, after);
    if (!fails)
      writeFile(
        path,
        content.replace(before, () => after),
      );
    this.finish(call, { fails });
  }

  /** Really runs the command, with the agent's variables. */
  bash(command) {
    const call = this.startShell(command);
    execFileSync("sh", ["-ec", command], {
      cwd: this.folder.path,
      env: { ...this.folder.sandbox.env, ...this.variables },
      stdio: "pipe",
    });
    this.finish(call, {});
  }
}

export class Claude extends Agent {
  name = "claude-code";
  coAuthor = "Co-Authored-By: Claude <noreply@anthropic.com>";
  variables = { CLAUDECODE: "1", CLAUDE_CODE_SESSION_ID: this.session };
  log = join(
    this.folder.sandbox.home,
    ".claude/projects",
    this.folder.path.replace(/\W/g, "-"),
    `${this.session}.jsonl`,
  );

  row(type, message, more?) {
    this.append({
      parentUuid: null,
      isSidechain: false,
      message,
      type,
      uuid: randomUUID(),
      timestamp: this.now(),
      cwd: this.folder.path,
      sessionId: this.session,
      ...more,
    });
  }

  logPrompt(text, promptId) {
    this.row("user", { role: "user", content: text }, { promptId });
  }

  say(text, usage?, id = `msg_${randomUUID()}`) {
    const content = [{ type: "text", text }];
    this.row("assistant", { model: "claude-sonnet-4-5", id, role: "assistant", content, usage });
  }

  start(name, input) {
    const id = `toolu_${randomUUID()}`;
    this.row("assistant", {
      model: "claude-sonnet-4-5",
      role: "assistant",
      content: [{ type: "tool_use", id, name, input }],
    });
    return id;
  }

  startWrite = (file_path, content) => this.start("Write", { file_path, content });
  startEdit = (file_path, old_string, new_string) =>
    this.start("Edit", { file_path, old_string, new_string });
  startShell = (command) => this.start("Bash", { command });
  startRead = (file_path) => this.start("Read", { file_path });

  finish(call, { created, fails, output = "Done", result = created ? { type: "create" } : {} }) {
    const content = [{ tool_use_id: call, type: "tool_result", content: output, is_error: fails }];
    this.row("user", { role: "user", content }, { toolUseResult: result });
  }
}

export class Copilot extends Agent {
  name = "github-copilot";
  coAuthor = "Co-authored-by: Copilot <223556219+Copilot@users.noreply.github.com>";
  variables = { COPILOT_CLI: "1", COPILOT_AGENT_SESSION_ID: this.session };
  log = join(this.folder.sandbox.home, ".copilot/session-state", this.session, "events.jsonl");

  event(type, data, id = randomUUID()) {
    this.append({ type, data, id, timestamp: this.now(), parentId: null });
  }

  logPrompt(content, id) {
    if (!this.uri)
      this.event("session.start", {
        sessionId: this.session,
        selectedModel: "gpt-5",
        context: { cwd: this.folder.path },
      });
    this.event("user.message", { content, interactionId: `interaction-${id}` }, id);
  }

  start(toolName, input) {
    const toolCallId = `call_${randomUUID()}`;
    this.event("tool.execution_start", { toolCallId, toolName, arguments: input });
    return toolCallId;
  }

  /** Its `create` refuses a file that exists. */
  startWrite = (path, file_text) =>
    existsSync(path)
      ? this.startEdit(path, readFileSync(path, "utf8"), file_text)
      : this.start("create", { path, file_text });
  startEdit = (path, old_str, new_str) => this.start("edit", { path, old_str, new_str });
  startShell = (command) => this.start("bash", { command });
  startRead = (path) => this.start("view", { path });

  finish(toolCallId, { fails, output = "Done" }) {
    this.event("tool.execution_complete", { toolCallId, success: !fails, result: { content: output } });
  }
}
