import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../test/support/fixtures.ts";
import { Conversation } from "../src/stories/conversation.ts";
import { fitted } from "../src/stories/limits.ts";

/** A turn is its prompt, and then what was said as `role: text`, and the files that it edited. */
function storyOfLast(...turns) {
  let time = 0;
  const built = turns.map(
    (turn, at) =>
      turn && {
        prompt: { uri: `turn${at}`, text: turn[0], time: time++, cwd: "/shop" },
        said: turn.slice(1).flatMap((line) => {
          const [, role, text] = /^(\w+): ?(.*)/s.exec(line) ?? [];
          return role ? [{ role, text, time: time++ }] : [];
        }),
        files: () => turn.slice(1).filter((line) => line.startsWith("/")),
      },
  );
  return new Conversation(built).partsOf(turns.length - 1).map(({ kind, text }) => `${kind}: ${text}`);
}

const ASK = "Clients hit us in bursts, so how should we limit them without using Redis?";
const CHAT = [
  "Draft a letter to my landlord about the broken heating",
  "reply: Here is a draft. Anything else?",
];

test.each([
  ["English", ASK, "Shall I use a bucket?", "yes"],
  ["a choice", ASK, "1. A window\n2. A bucket", "2"],
  ["an offer that is no question", ASK, "Let me know if I should build a bucket.", "go ahead"],
  ["work that is half done", ASK, "Half done.", "continue"],
  ["a longer choice", ASK, "1. A window\n2. A bucket\nWhich?", "yes go with the second option"],
  ["Vietnamese", ASK, "Dùng xô nhé?", "vâng, làm theo cách thứ hai đi nhé"],
  ["German", "Wie begrenzen wir Anfragen ohne Redis?", "Soll ich einen Eimer nehmen?", "ja, mach das"],
  [
    "Japanese",
    "リクエストが急に増えます。どう制限すればいいですか",
    "バケットで実装しますか？",
    "お願いします",
  ],
  ["Arabic", "كيف نحد من عدد الطلبات بدون ريديس", "هل أستخدم الدلو؟", "نعم"],
])("an answer has its request and offer: %s", (_, request, offer, answer) => {
  expect(storyOfLast([request, `reply: ${offer}`], [answer, "/shop/a.js"])).toEqual([
    `request: ${request}`,
    `offer: ${offer}`,
  ]);
});

test.each([
  [
    "is long",
    ["Add a rate limiter to the public API that allows a hundred requests in each minute", "/shop/a.js"],
  ],
  ["is a sentence on another subject", ["Add a rate limiter to the API", "/shop/a.js"]],
  ["is short, and weighty", ["Add rate limiting", "/shop/a.js"]],
  ["has its file in it", ["Add a cap to x.js", "/shop/x.js"]],
  ["names its file", ["Add postage", "/shop/postage.js"]],
  ["names what the agent then reports", ["Add postage", "reply: Postage is added.", "/shop/a.js"]],
  [
    "is a sentence without spaces",
    ["公開している注文の画面に送料の計算を追加して、重さごとに料金を変えてください", "/shop/a.js"],
  ],
  ["is a slash command", ["/tidy", "command: Tidy the code.", "/shop/a.js"]],
])("an unrelated chat is no context for a prompt that %s", (_, turn) => {
  expect(storyOfLast(CHAT, turn).join()).not.toMatch(/landlord|draft/);
});

test("a run of short prompts goes back to the request, and keeps what steered it", () => {
  const turns = [
    CHAT,
    [ASK, "reply: A bucket?"],
    ["keep it in memory", "reply: Per client?"],
    ["yes", "/shop/a.js"],
  ];
  expect(storyOfLast(...turns)).toEqual([
    `request: ${ASK}`,
    "steering: keep it in memory",
    "offer: Per client?",
  ]);
});

test("a return to earlier work passes over the chat in between", () => {
  const turns = [
    [ASK, "/shop/a.js"],
    [CHAT[0], "reply: Here it is."],
    ["lint fails", "/shop/a.js"],
  ];
  expect(storyOfLast(...turns)).toEqual([`request: ${ASK}`]);
});

test("a prompt that is typed while the agent works belongs to that work", () => {
  const aside = ["by the way, you need not commit the scratch folder that the review tool makes", "midway:"];
  expect(storyOfLast([ASK, "reply: Looking."], aside)).toEqual([`request: ${ASK}`]);
});

test("a turn that was rewound is no context", () => {
  const turns = [[ASK, "reply: A bucket?"], [...CHAT, "rewound:"], ["yes"]];
  expect(storyOfLast(...turns)).toEqual([`request: ${ASK}`, "offer: A bucket?"]);
});

test("no story reaches across a forgotten prompt", () => {
  expect(storyOfLast([ASK, "reply: A bucket?", "/shop/a.js"], undefined, ["yes", "/shop/a.js"])).toEqual([]);
});

test("only the plan that was approved is told", () => {
  const said = [
    "proposal: Window",
    "steering: No windows",
    "proposal: Bucket",
    "plan:",
    "question: Size?",
    "answer: 10",
  ];
  expect(storyOfLast([ASK, ...said])).toEqual([
    "steering: No windows",
    "plan: Bucket",
    "steering: Size?\n→ 10",
  ]);
  expect(storyOfLast([ASK, "proposal: Window"])).toEqual([]);
  expect(storyOfLast([ASK, "proposal: Window"], ["Implement the plan."])).toEqual([
    `request: ${ASK}`,
    "plan: Window",
  ]);
});

test("a part fits its limit, and is never cut inside a word", () => {
  const words = fc.array(fc.stringMatching(/^[!-~]{1,30}$/), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(words, fc.integer({ min: 40, max: 400 }), (all, limit) => {
      const kept = fitted(all.join(" "), limit);
      expect(kept.length).toBeLessThanOrEqual(limit);
      expect(kept.split(/\s+/).filter((word) => word && word !== "[…]" && !all.includes(word))).toEqual([]);
    }),
    SEEDED,
  );
});
