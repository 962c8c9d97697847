// How logs are followed, whatever happens to them.
import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Claude, Copilot } from "../../../test/support/agents.ts";
import { SEEDED, sandbox } from "../../../test/support/fixtures.ts";
import { openLibrary } from "../../../test/support/library.ts";
import { layOut, recording } from "../../../test/support/recordings.ts";
import { READERS } from "../../agents/src/list.ts";
import { readSlice } from "../src/index/slice.ts";

describe.each([
  ["Claude Code", Claude, undefined],
  ["Copilot CLI, watched", Copilot, () => {}],
])("%s", (_, Agent, onChange) => {
  function following() {
    const box = sandbox();
    const agent = new Agent(box.at("shop"));
    const library = openLibrary(box, { onChange });
    agent.prompt("First");
    const texts = async () => {
      await library.refresh();
      return library.prompts({}).map(({ text }) => text);
    };
    return { agent, texts, skipped: () => library.status().reduce((sum, { skipped }) => sum + skipped, 0) };
  }

  test("a half-written last line waits, even within a character", async () => {
    const { agent, texts, skipped } = following();
    agent.prompt("Second 日本");
    const whole = readFileSync(agent.log);
    const cut = whole.lastIndexOf("本") + 1;
    writeFileSync(agent.log, whole.subarray(0, cut));
    expect([await texts(), skipped()]).toEqual([["First"], 0]);
    appendFileSync(agent.log, whole.subarray(cut));
    expect([await texts(), skipped()]).toEqual([["First", "Second 日本"], 0]);
  });

  test("a bad line is skipped and counted, and the rest is read", async () => {
    const { agent, texts, skipped } = following();
    appendFileSync(agent.log, 'not json\n{"type":"user","message":7}\n{"type":"user.message"}\n');
    agent.prompt("Second");
    expect([await texts(), skipped()]).toEqual([["First", "Second"], 2]);
  });

  test("a BOM, CRLF and blank lines read like a clean log", async () => {
    const { agent, texts, skipped } = following();
    agent.prompt("Second");
    writeFileSync(agent.log, `\uFEFF${readFileSync(agent.log, "utf8").replaceAll("\n", "\r\n\r\n")}`);
    expect([await texts(), skipped()]).toEqual([["First", "Second"], 0]);
  });

  test("a log that is rewritten, truncated, moved or deleted is noticed", async () => {
    const { agent, texts } = following();
    const short = readFileSync(agent.log, "utf8");
    agent.prompt("Second");
    await texts();
    writeFileSync(agent.log, readFileSync(agent.log, "utf8").replace("First", "Fifth"));
    expect(await texts()).toEqual(["Fifth", "Second"]);
    writeFileSync(agent.log, short);
    expect(await texts()).toEqual(["First"]);
    renameSync(dirname(agent.log), `${dirname(agent.log)}-moved`);
    expect(await texts()).toEqual(["First"]);
    rmSync(`${dirname(agent.log)}-moved`, { recursive: true });
    expect(await texts()).toEqual([]);
  });
});

test("processes that index at once store each prompt once", async () => {
  const box = sandbox();
  for (let session = 0; session < 40; session++) {
    const agent = new Claude(box.at("shop"));
    for (let prompt = 0; prompt < 50; prompt++) agent.prompt("x".repeat(5000));
  }
  const results = await Promise.all([1, 2, 3].map(() => box.json("index")));
  expect(results.flat().map(({ prompts }) => prompts)).toEqual([2000, 2000, 2000]);
});

test("the index holds no source code, and an agent's database is left as it was", async () => {
  const box = sandbox();
  await layOut(box, "opencode");
  const agent = new Claude(box.at("shop"));
  agent.prompt("Write it");
  agent.write("a.js", "const confidentialAlgorithm = 1;\n");
  agent.startShell("echo confidentialCommand > b.js");
  await box.ok("index");
  expect(await box.sh(`cat ${box.cache}/index.db* | grep -ac confidential || true`)).toBe("0");
  const database = ".local/share/opencode/opencode.db";
  expect(
    readFileSync(join(box.home, database)).equals(readFileSync(recording("opencode", `home/${database}`))),
  ).toBe(true);
});

test.each([
  ["claude-code", "Claude Code"],
  ["github-copilot", "GitHub Copilot CLI"],
  ["codex", "Codex"],
  ["gemini-cli", "Gemini CLI"],
])(
  "%s: damaged rows never stop a log, and any split into two reads gives the same prompts",
  async (name, readerName) => {
    const box = sandbox();
    await layOut(box, name);
    const library = openLibrary(box);
    await library.refresh();
    const { path } = library.sessions()[0];
    const original = readFileSync(path);
    const reader = READERS.find((known) => known.name === readerName);
    const read = (bytes, cursor?) => {
      writeFileSync(path, bytes);
      return readSlice(reader, path, cursor, Infinity);
    };
    const prompts = (...slices) => {
      const events = slices.flatMap((slice) => slice.events);
      return events
        .slice(events.findLastIndex(({ kind }) => kind === "reset"))
        .flatMap(({ prompt }) => prompt?.text ?? []);
    };
    const expected = prompts(read(original));
    const runs = { ...SEEDED, numRuns: 60 };
    fc.assert(
      fc.property(fc.nat(original.length), (cut) => {
        const first = read(original.subarray(0, cut));
        expect(prompts(first, read(original, first.cursor))).toEqual(expected);
      }),
      runs,
    );

    const rows = original.toString().trim().split("\n");
    const damage = (value, keys) => (row) =>
      JSON.stringify(JSON.parse(row), (key, old) => (keys.includes(key) ? value : old));
    const keys = fc.subarray(
      [
        "type",
        "message",
        "content",
        "data",
        "payload",
        "timestamp",
        "id",
        "input",
        "arguments",
        "command",
        "cwd",
        "text",
        "name",
      ],
      { minLength: 1, maxLength: 2 },
    );
    fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 2 }), keys, (value, chosen) => {
        expect(read(`${rows.map(damage(value, chosen)).join("\n")}\n`).problem).toBeUndefined();
      }),
      runs,
    );
  },
);
