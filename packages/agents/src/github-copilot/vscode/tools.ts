import * as z from "zod/mini";
import type { Effect } from "../../effect.ts";
import { applyPatchEffects } from "../../effects/patches.ts";
import { shellEffects } from "../../effects/shell.ts";
import { pathIn, replaced, written } from "../../effects/text.ts";
import { argumentsOf, maybe, maybeText, parsed } from "../../logs/fields.ts";

const replacement = { filePath: maybeText, oldString: maybeText, newString: maybeText };
const Arguments = z.object({
  ...replacement,
  replacements: maybe(z.array(z.object(replacement))),
  content: maybeText,
  code: maybeText,
  input: maybeText,
  command: maybeText,
});

export const TERMINAL = "run_in_terminal";
const EDIT_TOOLS =
  /^(?:apply_patch|create_file|(?:multi_)?replace_string_in_file|insert_edit_into_file|edit_notebook_file)$/;

export function effectsOfTool(name: string, raw: unknown, cwd: string | undefined): Effect[] {
  if (name !== TERMINAL && !EDIT_TOOLS.test(name)) return [];
  const args = parsed(Arguments, argumentsOf(raw));
  const path = pathIn(cwd, args.filePath ?? "");
  if (name === TERMINAL) return shellEffects(args.command ?? "", cwd);
  if (name === "apply_patch") return applyPatchEffects(args.input ?? "", cwd);
  if (name === "create_file") return [written("create", path, args.content ?? "")];
  if (name === "insert_edit_into_file") return [written("restate", path, args.code ?? "")];
  if (name === "edit_notebook_file") return [{ action: "recorded", path }];
  return (args.replacements ?? [args]).map(({ filePath = "", oldString = "", newString = "" }) =>
    replaced(pathIn(cwd, filePath), oldString, newString),
  );
}
