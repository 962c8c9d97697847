// What Cursor's three stores share: its tools, and how a prompt is wrapped.
import * as z from "zod/mini";
import type { Effect } from "../effect.ts";
import { applyPatchEffects } from "../effects/patches.ts";
import { shellEffects } from "../effects/shell.ts";
import { pathIn, replaced, written } from "../effects/text.ts";
import { argumentsOf, digest, maybe, maybeText, parsed, tagged } from "../logs/fields.ts";
import type { Call } from "../turn.ts";

const replacement = { old_string: maybeText, new_string: maybeText };
const Arguments = z.object({
  ...replacement,
  edits: maybe(z.array(z.object(replacement))),
  path: maybeText,
  file_path: maybeText,
  target_file: maybeText,
  relativeWorkspacePath: maybeText,
  contents: maybeText,
  code_edit: maybeText,
  streamingContent: maybeText,
  patch: maybeText,
  command: maybeText,
  working_directory: maybeText,
});

const SHELL = /^(?:shell|run_terminal_c\w+)$/i;
const EDIT =
  /^(?:write|strreplace|search_replace|multiedit|edit_file(?:_v2)?|apply_?patch|delete(?:_file)?)$/i;
const FOLLOW_UP =
  /^(?:Briefly inform the user about the task result|Perform any necessary follow-up actions)/;

export function readTool(
  name: string,
  raw: unknown,
  cwd: string | undefined,
): Pick<Call, "shell" | "effects"> {
  const shell = SHELL.test(name);
  return { shell, effects: shell || EDIT.test(name) ? effectsOf(name, argumentsOf(raw), cwd) : [] };
}

function effectsOf(name: string, input: unknown, cwd: string | undefined): Effect[] {
  if (typeof input === "string") return applyPatchEffects(input, cwd);
  const args = parsed(Arguments, input);
  if (SHELL.test(name)) return shellEffects(args.command ?? "", pathIn(cwd, args.working_directory || "."));
  if (args.patch !== undefined) return applyPatchEffects(args.patch, cwd);
  const path = pathIn(
    cwd,
    args.path ?? args.file_path ?? args.target_file ?? args.relativeWorkspacePath ?? "",
  );
  if (/^delete/i.test(name)) return [{ action: "delete", path }];
  if (args.contents !== undefined) return [written("overwrite", path, args.contents)];
  if (args.edits || args.old_string !== undefined) {
    return (args.edits ?? [args]).map((edit) => replaced(path, edit.old_string ?? "", edit.new_string ?? ""));
  }
  const code = args.code_edit ?? args.streamingContent;
  return [code === undefined ? { action: "recorded", path } : written("restate", path, code)];
}

const Plan = maybe(z.object({ plan: maybeText }));

export const planOf = (tool: string, input: unknown): string | undefined =>
  /^create_?plan$/i.test(tool) ? parsed(Plan, argumentsOf(input))?.plan : undefined;

export function typedText(message: string): string | undefined {
  const query = tagged(message, "user_query");
  return query && !FOLLOW_UP.test(query) ? query : undefined;
}

/** How often each text has been a prompt in one session. */
export type Repeats = Record<string, number>;

/** An id from the text, since a position would change if earlier prompts were rewound or summarized. */
export function derivedId(typed: string, repeats: Repeats): string {
  const hash = digest(typed.trim());
  const count = (repeats[hash] ?? 0) + 1;
  repeats[hash] = count;
  return count === 1 ? hash : `${hash}-${count}`;
}

/** From `<timestamp>Monday, Aug 24, 2026, 3:01 PM (UTC-5)</timestamp>`. */
export function statedTime(message: string): number | undefined {
  const stamp = /<timestamp>\w+, ([^<(]{1,40}) \(UTC(?:([+-]\d\d?)(?::(\d\d))?)?\)</.exec(message);
  if (!stamp) return undefined;
  const [, local, hours = "+0", minutes = "00"] = stamp;
  return Date.parse(`${local} GMT${hours[0]}${hours.slice(1).padStart(2, "0")}${minutes}`) || undefined;
}
