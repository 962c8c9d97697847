// pnpm bench [small] [large] [parsers] [action] [citations] [extremes] [field --clone <path>] [--seed <n>] [--peer-url <url> --peer-home <folder>]
import { mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Sandbox } from "../support/sandbox.ts";
import { benchCitations } from "./citations.ts";
import { benchCommands, benchTools } from "./commands.ts";
import { EXTREMES } from "./extremes.ts";
import { benchField } from "./field/main.ts";
import { benchHook } from "./hook.ts";
import { generateLogs } from "./logs.ts";
import { benchParsers } from "./parsers.ts";
import { heading } from "./timing.ts";

const text = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { ...text, default: "1" },
    only: text,
    clone: { ...text, multiple: true },
    "peer-url": text,
    "peer-home": text,
  },
});
const wanted = positionals.length > 0 ? positionals : ["small", "large", "parsers", "action", "citations"];
if (wanted.includes("field") && !values.clone) throw new Error("field needs --clone <path>");

async function section(title, work) {
  const box = new Sandbox();
  heading(title);
  try {
    await work(box, await box.repo());
  } finally {
    box.remove();
  }
}

/** Lets a peer that was started with HOME set to that folder see the same logs. */
function showToPeer(box, home) {
  mkdirSync(home, { recursive: true });
  for (const name of [".claude", ".copilot"]) symlinkSync(join(box.home, name), resolve(home, name));
}

const SIZES = {
  small: { title: "10 MB of logs, 100 commits", bytes: 1e7, sessions: 20, commits: 100, functions: 10 },
  large: {
    title: "1 GB of logs in 400 sessions, 100,000 commits",
    bytes: 1e9,
    sessions: 400,
    commits: 100_000,
    functions: 500,
    logTarget: 2,
    indexTarget: 0.5,
  },
};
let smaller = 0;
for (const [name, size] of Object.entries(SIZES).filter(([key]) => wanted.includes(key))) {
  await section(size.title, async (box, repo) => {
    const uris = generateLogs(box, { ...size, repo, seed: Number(values.seed) });
    if (values.only !== "commands") smaller = await benchHook(box, repo, { ...size, smaller });
    if (values.only === "hook") return;
    const file = await benchCommands(box, uris, size);
    const peerUrl = name === "large" ? values["peer-url"] : undefined;
    if (peerUrl && values["peer-home"]) showToPeer(box, values["peer-home"]);
    await benchTools(box, file, uris, peerUrl);
  });
}
if (wanted.includes("parsers")) await section("URI parsers", benchParsers);
if (wanted.includes("action")) await section("The Action", (await import("./action.ts")).benchAction);
if (wanted.includes("citations")) await benchCitations(Number(values.seed));
if (wanted.includes("field")) for (const clone of values.clone ?? []) benchField(resolve(clone), values.only);
for (const [title, work] of Object.entries(EXTREMES))
  if (wanted.includes("extremes") && title.includes(values.only ?? "")) await section(title, work);
