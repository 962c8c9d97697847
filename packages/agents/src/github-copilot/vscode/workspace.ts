import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { pathOfUri } from "../../logs/editor-folders.ts";
import { digest, maybeText, parsed } from "../../logs/fields.ts";
import { readJson } from "../../logs/json-lines.ts";

const Workspace = z.object({ folder: maybeText, workspace: maybeText });

/** The folder that is open in the window whose storage this is. */
export function workspaceFolder(storage: string): string | undefined {
  const file = join(storage, "workspace.json");
  const { folder, workspace } = existsSync(file) ? parsed(Workspace, readJson(file)) : parsed(Workspace, {});
  if (folder) return pathOfUri(folder);
  return workspace && dirname(pathOfUri(workspace));
}

/** Forks and transcripts change every id and time, so a prompt is known by its text and the one before. */
export function originOf(storage: string, previous: string | undefined, typed: string): string {
  return digest(storage, previous ?? digest(""), digest(typed));
}
