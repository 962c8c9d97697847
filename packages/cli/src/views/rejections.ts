// What matched an agent's work, and why that was not enough.
import { counted, oneLine } from "@git-prompt-log/input";
import type { Rejection } from "@git-prompt-log/provenance";
import { resolvedTo } from "@git-prompt-log/store";
import type { Look } from "../terminal/screen.ts";
import { truncated, wrapped } from "../terminal/text.ts";
import { citedLines } from "./prompt.ts";

const OBJECTIONS: Record<Rejection["objection"], string> = {
  "small part": "most of what it wrote there is not in this change",
  "common lines": "such lines are common in this file, so anyone could have written them",
  misplaced: "it wrote them in another part of the file",
  undone: "a later edit undid or replaced them",
  superseded: "a later edit accounts for them",
  "already committed": "an earlier commit took that work",
  "passed over": "later commits to the file left that work out, so it needs a closer match",
  abandoned: "its work on other files is nowhere to be found, so it seems to have been given up",
  "other work tree": "it worked in another work tree, so it needs a closer match",
  "gone folder": "it worked in a folder that is gone, so it needs a closer match",
  "other name": "it wrote a file of another name, and this one is too unlike it",
  "other person": "the commit is someone else's, so it needs a closer match",
  "other project": "it worked on another project",
  "written since": "the file was written again after that",
  unconfirmed: "nothing shows that this change is the command's, and not a person's",
};
const MOST_LINES = 3;

export function objectionText({ path, lines, share, objection }: Rejection): string {
  const part = share === undefined || share === 1 ? "" : ` (${Math.floor(share * 100)}% of its work there)`;
  const match =
    lines.length > 0
      ? `Its edits to ${path} hold ${counted(lines.length, "changed line")}${part}`
      : `Its command could have changed ${path}`;
  return `${match}, but ${OBJECTIONS[objection]}.`;
}

export function rejectionLines(rejection: Rejection, look: Look): string[] {
  return [
    ...citedLines(resolvedTo(rejection.prompt), { look, width: look.width, full: false }),
    ...wrapped(oneLine(`Not cited. ${objectionText(rejection)}`), look.width),
    ...rejection.lines.slice(0, MOST_LINES).map((line) => truncated(`  ${oneLine(line)}`, look.width)),
  ];
}
