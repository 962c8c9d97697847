import * as z from "zod/mini";
import type { Effect } from "../effect.ts";
import { mayWrite } from "../effects/outcome.ts";
import { shellEffects } from "../effects/shell.ts";
import { patched, pathIn, replaced, rewritten, written } from "../effects/text.ts";
import { maybe, maybeFlag, maybeText, parsed, text } from "../logs/fields.ts";
import type { Call } from "../turn.ts";

const replacement = { old_string: text, new_string: text };
const Write = z.object({ file_path: text, content: text });
const Edit = z.object({ file_path: text, ...replacement });
const MultiEdit = z.object({ file_path: text, edits: z.array(z.object(replacement)) });
const NotebookEdit = z.object({ notebook_path: text });
const Bash = z.object({ command: text });

export const EDIT_RESULT = /"content":"(?:The file|File created) /;
export const isShell = (tool: string): boolean => tool === "Bash" || tool === "PowerShell";

export function effectsOfInput(tool: string, input: unknown, cwd: string | undefined): Effect[] {
  if (isShell(tool)) return shellEffects(parsed(Bash, input).command, cwd);
  if (tool === "Write") {
    const { file_path, content } = parsed(Write, input);
    return [written("overwrite", pathIn(cwd, file_path), content)];
  }
  if (tool === "Edit") {
    const { file_path, old_string, new_string } = parsed(Edit, input);
    return [replaced(pathIn(cwd, file_path), old_string, new_string)];
  }
  if (tool === "MultiEdit") {
    const { file_path, edits } = parsed(MultiEdit, input);
    return edits.map((edit) => replaced(pathIn(cwd, file_path), edit.old_string, edit.new_string));
  }
  if (tool !== "NotebookEdit") return [];
  return [{ action: "recorded", path: pathIn(cwd, parsed(NotebookEdit, input).notebook_path) }];
}

const Hunks = z.array(z.object({ lines: z.array(text) }));
const Result = maybe(
  z.object({
    type: maybeText,
    filePath: maybeText,
    structuredPatch: maybe(Hunks),
    originalFile: maybeText,
    content: maybeText,
    bashEditDiff: maybe(
      z.object({
        files: maybe(z.array(z.object({ filePath: text, hunks: Hunks, created: maybeFlag }))),
        changedFiles: maybe(z.array(text)),
      }),
    ),
  }),
);

const linesOf = (hunks: z.infer<typeof Hunks>): string[] => hunks.flatMap((hunk) => ["@@", ...hunk.lines]);

const WORTH_SHORTENING = 8192;

/** An edit's result holds all of the file as it was, which its patch makes needless. Within a string, quotes are escaped. */
export function withoutOriginal(row: Buffer): Buffer {
  const start = row.length > WORTH_SHORTENING ? row.indexOf(',"originalFile":"') : -1;
  const end = start < 0 ? -1 : row.lastIndexOf('","structuredPatch":[{');
  return start < end ? Buffer.concat([row.subarray(0, start), row.subarray(end + 1)]) : row;
}

/** What the call must have asked for, where only its result is known. */
export function effectsBehind(toolUseResult: unknown): Effect[] {
  const { filePath, structuredPatch, content = "" } = parsed(Result, toolUseResult) ?? {};
  return filePath && structuredPatch ? [written("overwrite", filePath, content)] : [];
}

/** The result knows whole lines and what was there before, where the input only knows what was asked. */
export function effectsOfResult({ effects }: Call, toolUseResult: unknown): readonly Effect[] {
  const { type, structuredPatch, originalFile, content, bashEditDiff } = parsed(Result, toolUseResult) ?? {};
  const [first] = effects;
  if (first?.action === "overwrite" && type === "create") return [{ ...first, action: "create" }];
  if (first && structuredPatch?.length) return [patched(first.path, linesOf(structuredPatch))];
  if (first?.action === "overwrite" && originalFile !== undefined && content !== undefined)
    return [rewritten(first.path, originalFile, content)];
  if (!bashEditDiff || !mayWrite(effects)) return effects;

  const { files = [], changedFiles = [] } = bashEditDiff;
  const hasDiff = (path: string): boolean => files.some((file) => file.filePath === path);
  return [
    ...effects.filter(
      (effect) => !hasDiff(effect.path) || effect.action === "move" || effect.action === "delete",
    ),
    ...files.map((file) => patched(file.filePath, linesOf(file.hunks), file.created ? "create" : "change")),
    ...changedFiles.filter((path) => !hasDiff(path)).map((path): Effect => ({ action: "recorded", path })),
  ];
}
