import * as z from "zod/mini";
import type { Effect } from "../effect.ts";
import { applyPatchEffects, diffed } from "../effects/patches.ts";
import { shellEffects } from "../effects/shell.ts";
import { moved, pathIn, written } from "../effects/text.ts";
import { argumentsOf, maybe, maybeText, parsed, text } from "../logs/fields.ts";

const Changes = z.record(
  text,
  z.object({ type: text, content: maybeText, unified_diff: maybeText, move_path: maybeText }),
);
const Shell = z.object({
  cmd: maybeText,
  command: maybe(z.union([text, z.array(text)])),
  workdir: maybeText,
});
const Patch = z.union([text, z.object({ input: text })]);

export function effectsOfChanges(changes: unknown, cwd: string | undefined): Effect[] {
  return Object.entries(parsed(Changes, changes)).flatMap(([name, change]): Effect[] => {
    const path = pathIn(cwd, name);
    if (change.type === "add") return [written("create", path, change.content ?? "")];
    if (change.type === "delete") return [{ action: "delete", path }];
    const target = pathIn(cwd, change.move_path ?? path);
    return [...(target === path ? [] : moved(path, target)), diffed(target, change.unified_diff ?? "")];
  });
}

export interface ToolCall {
  readonly shell: boolean;
  readonly effects: Effect[];
}

export function readToolCall(name: string, input: unknown, cwd: string | undefined): ToolCall | undefined {
  if (name === "exec") return { shell: true, effects: commandsInScript(text.parse(input), cwd) };
  if (name === "apply_patch") {
    const patch = parsed(Patch, argumentsOf(input));
    return { shell: false, effects: applyPatchEffects(typeof patch === "string" ? patch : patch.input, cwd) };
  }
  if (!/^(?:shell|shell_command|exec_command)$/.test(name)) return undefined;
  const { cmd, command = cmd ?? "", workdir = "." } = parsed(Shell, argumentsOf(input));
  const isPatch = [command].flat().some((word) => /^apply_?patch\b/.test(word));
  return { shell: !isPatch, effects: shellEffects(command, pathIn(cwd, workdir)) };
}

const STRING_FIELD = /\b(cmd|workdir)"?\s*:\s*(["'`])((?:\\.|(?!\2)[^\\]){0,100000})\2/gs;

/** Code mode logs a command only when it ends. Until then, the script that starts it is all there is. */
function commandsInScript(script: string, cwd: string | undefined): Effect[] {
  const [, ...calls] = script.split("tools.exec_command(");
  return calls.flatMap((call) => {
    const fields = Array.from(call.matchAll(STRING_FIELD), ([, name, , value = ""]) => ({
      name,
      value: value.replace(/\\(.)/gs, (_, escaped: string) => ({ n: "\n", t: "\t" })[escaped] ?? escaped),
    }));
    const field = (name: string): string | undefined => fields.find((found) => found.name === name)?.value;
    return shellEffects(field("cmd") ?? "", pathIn(cwd, field("workdir") ?? "."));
  });
}
