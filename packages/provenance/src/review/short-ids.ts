// The start of a prompt's or a session's id stands for it, as the start of a hash does in git.

import { agentNamed, type Prompt, uriOf } from "@git-prompt-log/agents";
import { groupBy } from "@git-prompt-log/evidence";
import { InputError, localTime, quoted } from "@git-prompt-log/input";

const SHORTEST = 4;
const USUAL = 8;
const MOST_LISTED = 10;
const ID = /^~?[\w.-]+$/;
const URI_OF_IDS = /^prompt:\/([\w-]+)\/([\w.-]+)(?:\/(?:~([\w.-]+))?)?$/i;

export type Wanted = "prompt" | "session" | "either";

export const sessionUri = ({ agent, session }: Pick<Prompt, "agent" | "session">): string =>
  uriOf({ agent, session, id: "x", time: 0 }).replace(/\/~x$/, "");

export const mayBeShort = (text: string): boolean => ID.test(text) || URI_OF_IDS.test(text);

/** Some agents' ids all begin alike, with `ses_` or `msg_`. */
function startsWith(id: string | undefined, start: string): boolean {
  if (!id || start.length < SHORTEST) return id === start;
  return [id, id.slice(id.indexOf("_") + 1)].some(
    (form) => form.startsWith(start) || form.startsWith(start.toLowerCase()),
  );
}

function urisNamed(text: string, prompt: Prompt, wanted: Wanted): string[] {
  const [, agent, session, id] = URI_OF_IDS.exec(text) ?? [];
  if (agent && session) {
    if (agentNamed(agent) !== prompt.agent || !startsWith(prompt.session, session)) return [];
    return id === undefined ? [sessionUri(prompt)] : startsWith(prompt.id, id) ? [prompt.uri] : [];
  }
  return [
    ...(wanted !== "prompt" && startsWith(prompt.session, text) ? [sessionUri(prompt)] : []),
    ...(wanted !== "session" && startsWith(prompt.id, text.replace(/^~/, "")) ? [prompt.uri] : []),
  ];
}

/** The URI of the one prompt or session that `text` is short for. The logs must have been read. */
export function expandShortId(
  text: string,
  wanted: Wanted,
  among: (where: (prompt: Prompt) => boolean) => readonly Prompt[],
): string | undefined {
  const prompts = among((prompt) => urisNamed(text, prompt, wanted).length > 0);
  const named = groupBy(
    prompts.flatMap((prompt) => urisNamed(text, prompt, wanted).map((uri) => ({ uri, prompt }))),
    ({ uri }) => uri,
  );
  const uris = [...named.keys()];
  const whole = uris.filter((uri) => uri === text || uri.endsWith(`/${text}`) || uri.endsWith(`/~${text}`));
  if (uris.length <= 1 || whole.length === 1) return whole[0] ?? uris[0];
  const listed = uris
    .slice(0, MOST_LISTED)
    .map((uri) => `\n  ${uri}  ${localTime(named.get(uri)?.[0]?.prompt.time ?? 0)}`);
  const more = uris.length > MOST_LISTED ? `\n  and ${uris.length - MOST_LISTED} more` : "";
  throw new InputError(`${quoted(text)} is ambiguous. It could be:${listed.join("")}${more}`);
}

/** Gives each of these ids its shortest start that no other has, of at least the usual length. */
export function shortener(ids: Iterable<string>): (id: string) => string {
  const sorted = [...new Set(ids)].sort();
  const places = new Map(sorted.map((id, at) => [id, at]));
  return (id) => {
    const at = places.get(id) ?? -2;
    let length = USUAL + id.indexOf("_") + 1;
    while (
      length < id.length &&
      [sorted[at - 1], sorted[at + 1]].some((other) => other?.startsWith(id.slice(0, length)))
    )
      length++;
    return id.slice(0, length);
  };
}
