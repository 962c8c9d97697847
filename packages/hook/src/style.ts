// How git will treat the draft, and so how to write into it.

import { foldsTrailers, type Settings } from "@git-prompt-log/config";
import { gitIsAtLeast } from "@git-prompt-log/git";
import type { EditOptions } from "@git-prompt-log/trailers";

export type Style = Required<EditOptions>;

const AUTOMATIC_HINT = /^([#;@!$%^&|:])(?: -{24} >8 -{24})?\r?$/gm;

export const usesEditor = (): boolean => process.env.GIT_EDITOR !== ":";

function commentPrefix(settings: Settings, draft: string): string {
  const understood = settings.text("core.commentString") !== undefined && gitIsAtLeast(2, 45);
  const configured = settings.text("core.commentChar", ...(understood ? ["core.commentString"] : [])) ?? "#";
  if (configured.toLowerCase() !== "auto") return Buffer.from(configured).toString("latin1");
  const hints = Array.from(draft.matchAll(AUTOMATIC_HINT));
  return (hints.find(([line]) => line.includes(">8")) ?? hints.at(-1))?.[1] ?? "#";
}

export function styleOf(
  settings: Settings,
  workTree: string,
  draft: string,
  cleanupOption: string | undefined,
): Style {
  const cleanup = cleanupOption ?? settings.text("commit.cleanup") ?? "default";
  return {
    comment: commentPrefix(settings, draft),
    stripsComments: cleanup === "strip" || (cleanup === "default" && usesEditor()),
    fold: foldsTrailers(settings, workTree),
  };
}
