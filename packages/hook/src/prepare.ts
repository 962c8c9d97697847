// The prepare-commit-msg hook: gather, ask, write.
import { readFileSync } from "node:fs";
import { coAuthorAgents } from "@git-prompt-log/agents";
import { type Installation, type Settings, trailersFor } from "@git-prompt-log/config";
import {
  AGENT_URI,
  addTrailers,
  contentOf,
  findTrailers,
  PROMPT_URL,
  promptUrlsIn,
  removeTrailers,
  setTrailers,
} from "@git-prompt-log/trailers";
import { parsePromptUri, promptIdentity } from "@git-prompt-log/uri";
import { askOtherDaemon, askOwnDaemon } from "./citations.ts";
import { awaitEditor, withPreview } from "./editor.ts";
import { commitOptions } from "./invocation.ts";
import { writeMessage } from "./message-file.ts";
import type { Outcome } from "./outcomes.ts";
import { type Place, situationOf } from "./situation.ts";
import { type Style, styleOf, usesEditor } from "./style.ts";

export interface HookCall {
  readonly installation: Installation;
  readonly settings: Settings;
  readonly place: Place;
  readonly messageFile: string;
  readonly source?: string;
  readonly revision?: string;
  readonly deadline: number;
}

function identityOf(value: string): string {
  const parsed = parsePromptUri(value, { lenient: true });
  return parsed.ok ? promptIdentity({ ...parsed.uri, authority: undefined }) : value;
}

/** Brings the trailers of folded commits into one final block. */
function gathered(draft: string, inherited: readonly string[], style: Style): string {
  return [PROMPT_URL, AGENT_URI].reduce((message, key) => {
    const values = [...inherited, message].flatMap((text) => findTrailers(text, key, style.comment));
    return setTrailers(
      message,
      key,
      values.map(({ value }) => value),
      style,
    );
  }, draft);
}

/** An agent's identity goes with the last of its prompts. */
function withoutObsolete(
  message: string,
  obsolete: readonly string[],
  settings: Settings,
  { comment }: Style,
): string {
  const identitiesOf = (urls: readonly string[]): string[] => {
    const cited = urls.map((url) => parsePromptUri(url, { lenient: true })).filter((parsed) => parsed.ok);
    return trailersFor(cited, settings).flatMap(({ key, value }) => (key === AGENT_URI ? [value] : []));
  };
  if (obsolete.length === 0) return message;
  const kept = identitiesOf(promptUrlsIn(message, comment).filter((url) => !obsolete.includes(url)));
  const gone = new Set([...obsolete, ...identitiesOf(obsolete).filter((value) => !kept.includes(value))]);
  const found = [PROMPT_URL, AGENT_URI].flatMap((key) => findTrailers(message, key, comment));
  return removeTrailers(
    message,
    found.filter(({ value }) => gone.has(value)),
  );
}

export async function prepareMessage({
  installation,
  settings,
  place,
  messageFile,
  source,
  revision,
  deadline,
}: HookCall): Promise<Outcome> {
  const draft = readFileSync(messageFile, "latin1");
  const options = commitOptions();
  const style = styleOf(settings, place.workTree, draft, options?.cleanup);
  const { comment } = style;
  // Without a source, the draft's comments are git's own hints, even if no editor will show them.
  const content = contentOf(draft, comment, style.stripsComments || (!usesEditor() && !source));
  const awaitsText = content === "" || source === "template";
  if (awaitsText && !usesEditor()) return { kind: "empty-message" };

  if (usesEditor())
    awaitEditor(messageFile, installation.hookProgram, { trailers: [], style, untouched: "" });

  const situation = situationOf(place, { draft, source, revision, options });
  const otherDaemon = settings.text("promptLog.daemonUrl");
  const bySpecification = otherDaemon !== undefined || settings.when === "co-author";
  const inherited = new Set(situation.inherited.flatMap((text) => promptUrlsIn(text, comment)));
  const written = promptUrlsIn(draft, comment);
  if (source !== "squash" && written.some((url) => !inherited.has(url))) return { kind: "own-trailer" };

  const message = situation.gathers && !awaitsText ? gathered(draft, situation.inherited, style) : draft;
  // Written now, so that they are kept even if no answer comes.
  if (message !== draft) writeMessage(messageFile, message);

  if (!situation.work) return { kind: "no-new-work" };

  const inheritedAuthors = bySpecification
    ? []
    : situation.inherited.flatMap((text) => coAuthorAgents(text, comment));
  const coAuthors = coAuthorAgents(message, comment).filter((agent) => !inheritedAuthors.includes(agent));
  const present = new Set(promptUrlsIn(message, comment).map(identityOf));
  if (bySpecification && present.size > 0) return { kind: "own-trailer" };
  if (bySpecification && (coAuthors.length === 0 || situation.work.incoming.length > 0))
    return { kind: "no-evidence" };

  const question = { place, situation, coAuthors, deadline };
  const answer = await (otherDaemon
    ? askOtherDaemon(otherDaemon, settings.text("promptLog.daemonToken"), question)
    : askOwnDaemon(installation, settings, question));
  const current = withoutObsolete(message, answer.obsolete ?? [], settings, style);
  if (current !== message) writeMessage(messageFile, current);
  if (answer.cited.length === 0) return { kind: answer.lagging ? "lagging" : "no-evidence" };
  const trailers = trailersFor(
    answer.cited.filter(({ uri }) => !present.has(promptIdentity(uri))),
    settings,
  ).filter(({ value }) => !present.has(identityOf(value)));
  const detail = answer.pinned === false ? "they could not be pinned" : undefined;
  if (!awaitsText) {
    writeMessage(messageFile, addTrailers(current, trailers, style));
    return { kind: "cited", detail };
  }
  awaitEditor(messageFile, installation.hookProgram, { trailers, style, untouched: content });
  writeMessage(messageFile, withPreview(current, trailers, style));
  return { kind: "previewed", detail };
}
