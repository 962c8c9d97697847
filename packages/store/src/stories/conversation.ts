// From a session's turns to the story of each (docs/stories.md). Pure.

import { isSelfContained, type StoryPart } from "@git-prompt-log/agents";
import {
  continues,
  isMidway,
  isTerse,
  lastSaid,
  mayAssent,
  opensSubject,
  returnsTo,
  saysLittle,
  type Turn,
} from "./dependence.ts";
import { fitted, MOST_STEERING, PART_LIMITS } from "./limits.ts";

const LONGEST_THREAD = 60;
/** How many turns a prompt can reach back over. */
const FURTHEST_RETURN = 8;
const TERSE_OPENING = 2;
const MOST_SESSIONS = 4;

/** The conversation of another session, from which a plan was carried over. */
type Earlier = (session: string) => Conversation | undefined;

function partOf(
  kind: StoryPart["kind"],
  words: { readonly text: string; readonly time: number } | undefined,
  from?: Turn,
): StoryPart[] {
  if (!words) return [];
  return [{ kind, text: fitted(words.text, PART_LIMITS[kind]), time: words.time, uri: from?.prompt.uri }];
}

function steeringIn(turn: Turn, from?: Turn): StoryPart[] {
  return turn.said.flatMap(({ role, text, time }, at) => {
    if (role !== "steering" && role !== "answer") return [];
    const before = turn.said[at - 1];
    const question = role === "answer" && before?.role === "question" ? `${before.text}\n→ ` : "";
    return partOf("steering", { text: question + text, time }, from);
  });
}

function approvedPlan({ said }: Turn): Turn["said"][number] | undefined {
  const approval = said.findLastIndex(({ role }) => role === "plan");
  return said
    .slice(0, approval + 1)
    .findLast(({ role }, at) => (at === approval ? said[at]?.text !== "" : role === "proposal"));
}

/** Its prompt is a plan that the agent pasted in. */
const isCarried = (turn: Turn): boolean => lastSaid(turn, "plan")?.time === turn.prompt.time;

function requestOfTurn(turn: Turn): StoryPart[] {
  const { text, time } = turn.prompt;
  if (isCarried(turn)) return partOf("request", { text: text.split("\n\n", 2).join("\n\n"), time }, turn);
  const command = isSelfContained(text) ? undefined : lastSaid(turn, "command");
  return partOf("request", { text: command ? `${text}\n\n${command.text}` : text, time }, turn);
}

/** The earlier turn that a prompt needs. */
interface Link {
  readonly to: number;
  readonly answers: boolean;
}

export class Conversation {
  private readonly links = new Map<number, Link | undefined>();

  /** A forgotten prompt leaves a gap, which no story reaches across. */
  constructor(
    private readonly turns: readonly (Turn | undefined)[],
    private readonly earlier: Earlier = () => undefined,
  ) {}

  partsOf(at: number): StoryPart[] {
    const turn = this.turns[at];
    if (!turn) return [];
    const thread = this.threadTo(at).slice(0, -1);
    // Work can begin with prompts that say as little as this one. If all of them do, the first few make up the request.
    const telling = thread.findIndex((one) => !isTerse(one.prompt.text) || lastSaid(one, "command"));
    const before = thread.slice(Math.max(telling, 0));
    const opening = before.slice(0, telling < 0 ? TERSE_OPENING : 1);
    const previous = this.linkOf(at)?.answers ? thread.at(-1) : undefined;
    const plan = approvedPlan(turn);
    const planner = plan ? undefined : before.findLast((one) => lastSaid(one, "plan", "proposal"));
    const steering = [
      ...opening.flatMap((one) => steeringIn(one, one)),
      ...before
        .slice(opening.length)
        .flatMap((one) => [
          ...(saysLittle(one.prompt.text) || isCarried(one) ? [] : partOf("steering", one.prompt, one)),
          ...steeringIn(one, one),
        ]),
      ...steeringIn(turn),
    ];
    const rest = [
      ...steering.slice(-MOST_STEERING),
      ...partOf("plan", plan ?? (planner && lastSaid(planner, "plan", "proposal")), planner),
      ...partOf("offer", previous && lastSaid(previous, "reply"), previous),
    ];
    return [
      ...(opening.length > 0 ? opening.flatMap(requestOfTurn) : partOf("request", lastSaid(turn, "command"))),
      ...rest.sort((a, b) => a.time - b.time),
      ...partOf("reply", lastSaid(turn, "reply")),
    ];
  }

  /** The turns from the one that started this piece of work to the one at `at`. */
  private threadTo(at: number, sessions = 1): Turn[] {
    const thread: Turn[] = [];
    for (let next: number | undefined = at; next !== undefined; next = this.linkOf(next)?.to) {
      const turn = this.turns[next];
      if (!turn || thread.unshift(turn) > LONGEST_THREAD) break;
      const before = next === at ? undefined : this.turns[this.linkOf(next)?.to ?? -1];
      if (before && opensSubject(turn, before)) break;
    }
    const origin = thread[0] && sessions < MOST_SESSIONS ? lastSaid(thread[0], "origin") : undefined;
    const earlier = origin && this.earlier(origin.text);
    if (!earlier) return thread;
    const planned = earlier.turns.findLastIndex((turn) => !turn || turn.prompt.time < origin.time);
    return [...(planned < 0 ? [] : earlier.threadTo(planned, sessions + 1)), ...thread];
  }

  private linkOf(at: number): Link | undefined {
    if (!this.links.has(at)) this.links.set(at, this.findLink(at));
    return this.links.get(at);
  }

  private findLink(at: number): Link | undefined {
    const turn = this.turns[at];
    const [previous, ...others] = turn ? this.turnsBefore(at, turn.prompt.time) : [];
    if (!turn || !previous) return undefined;
    if (isMidway(turn)) return { to: previous.at, answers: false };
    if (continues(turn, previous.turn)) return { to: previous.at, answers: true };
    const earlier = others.find((one) => returnsTo(turn, one.turn));
    if (earlier) return { to: earlier.at, answers: false };
    return mayAssent(turn, previous.turn) ? { to: previous.at, answers: true } : undefined;
  }

  /** Those within reach that still stood at `time`, the latest first. */
  private turnsBefore(end: number, time: number): { at: number; turn: Turn }[] {
    const found = [];
    for (let at = end - 1; found.length < FURTHEST_RETURN; at--) {
      const turn = this.turns[at];
      if (!turn) break;
      if (!turn.said.some((said) => said.role === "rewound" && said.time <= time)) found.push({ at, turn });
    }
    return found;
  }
}
