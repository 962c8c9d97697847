// Whether a prompt can be understood without the turn before it. Only the shape of the conversation decides, so that it
// works in any language.

import { basename, dirname } from "node:path";
import {
  isSelfContained,
  type Prompt,
  type Said,
  type Saying,
  sizeOf,
  UNSPACED,
} from "@git-prompt-log/agents";

export interface Turn {
  readonly prompt: Pick<Prompt, "uri" | "time" | "cwd"> & { readonly text: string };
  readonly said: readonly Pick<Said, "role" | "text" | "time">[];
  files(): readonly string[];
}

/** Up to this many words, a prompt rarely says what it is about. */
const TERSE = 5;
/** Shorter words are mostly grammar. Only so much of a word is compared, which makes its endings alike. */
const STEM = 6;
const SHORTEST_TERM = 5;
const SHORTEST_NAME = 4;
/** Two turns are on one subject if they share this many terms, and this share of the shorter one's. */
const SAME_SUBJECT = { terms: 3, share: 0.15 };
/** Past this many words, a prompt is more than an answer. */
const LONGEST_ANSWER = 30;
/** A word this long is seldom mere assent. */
const WEIGHTY = 7;
/** After this long, the form of a few words no longer shows that they answer the last turn. */
const FRESH_MS = 3_600_000;
const COMPARED_LENGTH = 6000;
const CLOSING_LENGTH = 400;

const PAIRED = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]{2,}/gu;
const QUESTION = /[?？؟՞፧](?![\w=.])/;
/** A short word set off by punctuation, or a choice's number: "yes, …", "2 but …". */
const OPENS_AS_ANSWER = /^\s*(?:[\p{L}\p{M}]{1,5}(?:[,.!] |[、，])|#?\d{1,2}\b)/u;
const LIST_ITEM = /^[\s#*_>|-]*(?:\S+ )?(?:\d{1,2}|\p{Lu})[.):|*]/gmu;

export const isTerse = (text: string): boolean => sizeOf(text) <= TERSE;
export const saysLittle = (text: string): boolean => sizeOf(text) <= 2;

export const lastSaid = ({ said }: Turn, ...roles: Saying[]): Turn["said"][number] | undefined =>
  said.findLast(({ role, text }) => roles.includes(role) && text !== "");

function termsOf(text: string, shortest = SHORTEST_TERM): Set<string> {
  const terms = new Set<string>();
  const plain = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  for (const [run] of plain.matchAll(PAIRED))
    for (let at = 0; at + 1 < run.length; at++) terms.add(run.slice(at, at + 2));
  for (const [word] of plain.replace(UNSPACED, " ").matchAll(/[\p{L}\p{M}]+/gu))
    if (word.length >= shortest) terms.add(word.slice(0, STEM));
  return terms;
}

const namesOf = (turn: Turn): string =>
  turn
    .files()
    .map((path) => basename(path).replace(/\.\w+$/, ""))
    .join(" ");

const saidIn = ({ said }: Turn): string => said.map(({ text }) => text.slice(0, COMPARED_LENGTH)).join("\n");
const allOf = (turn: Turn): string =>
  [turn.prompt.text.slice(0, COMPARED_LENGTH), saidIn(turn), namesOf(turn)].join("\n");

const subjects = new WeakMap<Turn, Set<string>>();

function subjectOf(turn: Turn): Set<string> {
  const terms = subjects.get(turn) ?? termsOf(allOf(turn));
  subjects.set(turn, terms);
  return terms;
}

function isSameSubject(turn: Turn, previous: Turn): boolean {
  const [now, before] = [subjectOf(turn), subjectOf(previous)];
  const shared = [...now].filter((term) => before.has(term)).length;
  return shared >= SAME_SUBJECT.terms && shared >= SAME_SUBJECT.share * Math.min(now.size, before.size);
}

function sharesFiles(turn: Turn, previous: Turn): boolean {
  const [edited, words] = [new Set(previous.files()), allOf(previous)];
  return turn.files().some((path) => edited.has(path) || words.includes(basename(path)));
}

/** The project's top folder says nothing. */
function sharesFolder(turn: Turn, previous: Turn): boolean {
  const folders = new Set(previous.files().map(dirname));
  return turn.files().some((path) => dirname(path) !== turn.prompt.cwd && folders.has(dirname(path)));
}

const endsInQuestion = (turn: Turn): boolean =>
  QUESTION.test(lastSaid(turn, "reply")?.text.slice(-CLOSING_LENGTH) ?? "");

const listsChoices = (turn: Turn): boolean =>
  turn.files().length === 0 && (lastSaid(turn, "reply")?.text.match(LIST_ITEM)?.length ?? 0) > 1;

const awaitsAnswer = (turn: Turn): boolean =>
  endsInQuestion(turn) || listsChoices(turn) || awaitsApproval(turn);

const awaitsApproval = (turn: Turn): boolean =>
  turn.said.findLast(({ role }) => role === "proposal" || role === "plan")?.role === "proposal";

/** The prompt has a word that comes back in `work`, and that the turn before did not use. */
function bringsUp(work: string, { prompt }: Turn, previous: Turn): boolean {
  const [done, before] = [work, allOf(previous)].map((text) => [...termsOf(text, SHORTEST_NAME)]);
  const isIn = (terms: readonly string[] = [], word: string): boolean =>
    terms.some((term) => term.startsWith(word) || word.startsWith(term));
  return [...termsOf(prompt.text, SHORTEST_NAME)].some((word) => isIn(done, word) && !isIn(before, word));
}

function namesOwnFile(turn: Turn, previous: Turn): boolean {
  const isNamedHere = (name: string): boolean =>
    turn.prompt.text.includes(name) && !allOf(previous).includes(name);
  return turn.files().some((path) => isNamedHere(basename(path))) || bringsUp(namesOf(turn), turn, previous);
}

function hasWeightyNews({ prompt }: Turn, previous: Turn): boolean {
  return [...termsOf(prompt.text, WEIGHTY)].some((term) => !subjectOf(previous).has(term));
}

/** The turns have no subject in common, or too few words to tell. Only the form of the prompt can join them. */
function looksLikeAnswer(turn: Turn, previous: Turn, size: number): boolean {
  if (size <= 1) return true;
  if (bringsUp(saidIn(turn), turn, previous)) return false;
  const last = lastSaid(previous, "reply", "proposal");
  if (!last) return false;
  const isAssent = size <= TERSE && !hasWeightyNews(turn, previous);
  if (size === 2) return isAssent && awaitsAnswer(previous);
  if (turn.prompt.time - last.time > FRESH_MS) return false;
  if (OPENS_AS_ANSWER.test(turn.prompt.text)) return size <= TERSE || awaitsAnswer(previous);
  const mustChoose = (listsChoices(previous) && endsInQuestion(previous)) || awaitsApproval(previous);
  return mustChoose ? !isSelfContained(turn.prompt.text) : isAssent && awaitsAnswer(previous);
}

/** The weakest reason, for when no other turn has a better one: "go ahead", after an offer that is no question. */
export function mayAssent(turn: Turn, previous: Turn): boolean {
  if (!saysLittle(turn.prompt.text) || !lastSaid(previous, "reply") || lastSaid(turn, "command"))
    return false;
  return (
    !hasWeightyNews(turn, previous) &&
    !namesOwnFile(turn, previous) &&
    !bringsUp(saidIn(turn), turn, previous)
  );
}

export const isMidway = ({ said }: Turn): boolean => said.some(({ role }) => role === "midway");

/** Whether `turn` answers or carries on the one just before it. */
export function continues(turn: Turn, previous: Turn): boolean {
  if (lastSaid(turn, "command", "origin")) return false;
  const { text } = turn.prompt;
  const size = sizeOf(text);
  if (size > LONGEST_ANSWER) return awaitsApproval(previous) && isSameSubject(turn, previous);
  if (isSameSubject(turn, previous)) {
    if (size <= TERSE || OPENS_AS_ANSWER.test(text) || awaitsApproval(previous)) return true;
    // Talk that led to no edit is followed by the order to make it.
    const wasOpen = awaitsAnswer(previous) || previous.files().length === 0;
    const isOldNews = !bringsUp(saidIn(turn), turn, previous);
    return isSelfContained(text) ? wasOpen && isOldNews : wasOpen || isOldNews;
  }
  if (namesOwnFile(turn, previous)) return false;
  if (size <= TERSE && (sharesFiles(turn, previous) || sharesFolder(turn, previous))) return true;
  return looksLikeAnswer(turn, previous, size);
}

/** Whether a prompt that continues `previous` still says enough to be the request of those after it. */
export function opensSubject(turn: Turn, previous: Turn): boolean {
  const { text } = turn.prompt;
  if (isTerse(text) || isMidway(turn) || OPENS_AS_ANSWER.test(text)) return false;
  return isSelfContained(text) || bringsUp(saidIn(turn), turn, previous);
}

/** Whether a terse prompt goes back to the work of a turn from before the last, as "lint fails" does after "push". */
export function returnsTo(turn: Turn, earlier: Turn): boolean {
  if (!isTerse(turn.prompt.text) || lastSaid(turn, "command", "origin")) return false;
  return (sharesFiles(turn, earlier) || isSameSubject(turn, earlier)) && !namesOwnFile(turn, earlier);
}
