// From a session's turns to the story of each (docs/stories.md). Pure.
import { isSelfContained, type StoryPart } from "@git-prompt-log/agents";
import { dependsOn, lastSaid, saysLittle, type Turn } from "./dependence.ts";
import { fitted, MOST_STEERING, PART_LIMITS } from "./limits.ts";

/** A longer run of terse prompts has lost its subject. */
const LONGEST_THREAD = 30;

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

function requestOfTurn(turn: Turn): StoryPart[] {
  const { text, time } = turn.prompt;
  const command = isSelfContained(text) ? undefined : lastSaid(turn, "command");
  return partOf("request", { text: command ? `${text}\n\n${command.text}` : text, time }, turn);
}

export class Conversation {
  private readonly dependence = new Map<number, boolean>();

  /** A forgotten prompt leaves a gap, which no story reaches across. */
  constructor(
    private readonly turns: readonly (Turn | undefined)[],
    private readonly earlier: Earlier = () => undefined,
  ) {}

  partsOf(at: number): StoryPart[] {
    const turn = this.turns[at];
    if (!turn) return [];
    const before = this.threadTo(at).slice(0, -1);
    const [first, ...between] = before;
    const previous = this.depends(at) ? before.at(-1) : undefined;
    const plan = approvedPlan(turn);
    const planner = plan ? undefined : before.findLast((one) => lastSaid(one, "plan", "proposal"));
    const steering = [
      ...(first ? steeringIn(first, first) : []),
      ...between.flatMap((one) => [
        ...(saysLittle(one.prompt.text) ? [] : partOf("steering", one.prompt, one)),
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
      ...(first ? requestOfTurn(first) : partOf("request", lastSaid(turn, "command"))),
      ...rest.sort((a, b) => a.time - b.time),
      ...partOf("reply", lastSaid(turn, "reply")),
    ];
  }

  /** The turns from the one that started this piece of work to the one at `at`. */
  private threadTo(at: number, sessions = 1): Turn[] {
    let start = at;
    while (at - start < LONGEST_THREAD && this.depends(start)) start--;
    const thread = this.turns.slice(start, at + 1).flatMap((turn) => turn ?? []);
    const origin = thread[0] && sessions < 4 ? lastSaid(thread[0], "origin") : undefined;
    const earlier = origin && this.earlier(origin.text);
    if (!earlier) return thread;
    const planned = earlier.turns.findLastIndex((turn) => !turn || turn.prompt.time < origin.time);
    return [...(planned < 0 ? [] : earlier.threadTo(planned, sessions + 1)), ...thread];
  }

  private depends(at: number): boolean {
    const [turn, previous] = [this.turns[at], this.turns[at - 1]];
    const depends = this.dependence.get(at) ?? (!!turn && !!previous && dependsOn(turn, previous));
    this.dependence.set(at, depends);
    return depends;
  }
}
