import { basename } from "node:path";
import { type Effect, holdsText, namesNoFile } from "../effect.ts";

const COMPLAINT =
  /(?:rm|mv|cp): .{1,500}?: (?:Permission denied|Operation not permitted|Read-only file system|No such file|Is a directory)/gi;
const FAILURE = /\bexit(?:ed with)?[ _]code\W{1,4}[1-9]/i;

export const doubted = (effect: Effect): Effect =>
  namesNoFile(effect) || effect.action === "restate" || effect.action === "recorded"
    ? effect
    : { ...effect, unsure: true };

function sourceOf(effect: Effect): string | undefined {
  if (effect.action === "delete") return effect.path;
  return effect.action === "move" || effect.action === "copy" ? effect.from : undefined;
}

/** What is left of a command's effects, given its output: one may have been refused, or never reached. */
export function afterOutcome(effects: readonly Effect[], output: unknown): readonly Effect[] {
  if (!effects.some(sourceOf)) return effects;
  const said = JSON.stringify(output ?? "");
  const named = new Set((said.match(COMPLAINT) ?? []).flatMap((complaint) => complaint.split(/[\s/'‘’:]/)));
  const done = effects.filter((effect) => {
    const source = sourceOf(effect);
    return source === undefined || !named.has(basename(source));
  });
  return FAILURE.test(said) ? done.map((effect) => (holdsText(effect) ? effect : doubted(effect))) : done;
}

/** Whether the files that an agent saw change during this command can be the command's own work. */
export const mayWrite = (effects: readonly Effect[]): boolean =>
  effects.some(({ action }) => action !== "commit") &&
  !effects.some(({ action }) => action === "restore" || action === "discard");
