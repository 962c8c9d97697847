// What the hook and the commands make of evidence, beyond which prompts a commit cites.
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Claude, Copilot, code } from "../support/agents.ts";
import { workplace } from "../support/fixtures.ts";
import { openLibrary } from "../support/library.ts";

test.each(["--no-edit", "-m Reworded"])(
  "amend %s drops only the prompts whose work is gone",
  async (options) => {
    const { repo, agent } = await workplace();
    const [, renamed, kept] = [agent.work("debug"), agent.work("cart"), agent.work("tax")];
    await repo.commit();
    await repo.sh(`git rm -q debug.js && git mv cart.js basket.js && git commit -q --amend ${options}`);
    const dropsAnything = options === "--no-edit" || process.platform === "linux";
    if (dropsAnything) expect(await repo.trailers()).toEqual([renamed, kept]);
  },
);

test("an agent's identity goes with its last prompt", async () => {
  const { repo, agent } = await workplace();
  await repo.git(
    "config",
    "promptLog.claude-code.identity",
    "agent://example.com/coder/llm_01h455vb4pex5vsknk084sn02q",
  );
  agent.work("debug");
  repo.write("mine.js", code("mine"));
  await repo.commit();
  expect(await repo.trailers("HEAD", "Agent-URI")).toHaveLength(1);
  await repo.sh("git rm -q debug.js && git commit -q --amend --no-edit");
  expect(await repo.message()).toBe("Change");
});

test("the fallbacks need a session in this repository, and the user's own commit", async () => {
  const { box, repo, agent } = await workplace();
  new Claude(box.at(box.path)).prompt("A question from the folder above");
  repo.write("one.js", code("one"));
  expect(await repo.commit(`One\n\n${agent.coAuthor}`)).toEqual([]);

  agent.prompt("Unrelated work");
  repo.write("two.js", code("two"));
  expect(await repo.commit(`Two\n\n${agent.coAuthor}`, "--author=Other <other@example.com>")).toEqual([]);
  expect((await repo.json("--infer", "-1"))[0].prompts).toEqual([]);
});

test("a prompt that only says to commit owns no line, and assists no commit", async () => {
  const { box, repo, agent } = await workplace();
  repo.write("mine.js", code("mine"));
  const uri = agent.prompt("Commit this");
  agent.bash("git add -A && git commit -qm Mine");
  expect(await repo.trailers()).toEqual([uri]);
  await box.git("init", "-q", "--bare", "origin.git");
  await repo.sh(`git remote add origin ${box.file("origin.git")} && git push -q origin main`);
  await repo.ok("push", "--yes", "HEAD");

  const expectPersons = async () => {
    const lines = await repo.json("blame", "mine.js");
    expect(lines.map(({ prompt, candidates }) => candidates ?? prompt)).toEqual(Array(5).fill(null));
    expect(await repo.json("stats")).toMatchObject([{ tagged: 1, assisted: 0, prompt_lines: 0, agents: [] }]);
  };
  await expectPersons();
  rmSync(agent.log);
  await expectPersons();
  box.killDaemon();
  rmSync(box.data, { recursive: true });
  expect((await repo.json("-1"))[0].prompts).toMatchObject([{ found_in: "shared" }]);
  await expectPersons();
});

test("`why` tells what matched, and why that was not enough", async () => {
  const { repo, agent } = await workplace();
  const common = 'import { readFileSync } from "node:fs";\n';
  const uri = agent.prompt("An experiment");
  agent.write("main.js", common + code("one") + code("two"));
  repo.write("main.js", common + code("mine"));
  await repo.git("add", "-A");
  expect(await repo.json("why")).toMatchObject([
    {
      prompts: [],
      rejected: [{ uri, path: "main.js", lines: [`+${common.trim()}`], objection: "small part" }],
    },
  ]);
  const { stdout } = await repo.cli("why");
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /Its edits to main.js hold 1 changed line \(\d+% of its work there\), but most/,
  );
  expect(stdout).toContain(common);
});

test("a partial clone fetches nothing, and a missing blob costs only its file", async () => {
  const { box, repo: origin } = await workplace({ hook: false });
  await box.git("config", "--global", "uploadpack.allowFilter", "true");
  const agent = new Claude(box.at("partial"));
  const writeBoth = (name) => {
    const uri = agent.work(name);
    agent.write("often.js", code(`${name}Too`));
    for (const file of [`${name}.js`, "often.js"]) origin.write(file, readFileSync(agent.folder.file(file)));
    return uri;
  };
  const uris = [];
  for (const name of ["first", "second", "third"]) {
    uris.unshift(writeBoth(name));
    await origin.commit(name);
  }
  rmSync(agent.folder.path, { recursive: true });
  await box.git("clone", "-q", "--filter=blob:none", `file://${origin.path}`, "partial");
  const repo = box.at("partial");
  const missing = () => repo.git("rev-list", "--objects", "--all", "--missing=print", "--quiet");
  const before = await missing();
  expect(before.split("\n")).toHaveLength(2);

  const commits = await repo.json("--infer", "-3");
  expect(commits.map(({ prompts }) => prompts.map(({ uri }) => uri))).toEqual(uris.map((uri) => [uri]));
  await repo.ok("install");
  const uri = agent.prompt("A small change");
  agent.edit("often.js", "return thirdTooResult.value;", "return 1;");
  expect(await repo.commit()).toEqual([uri]);
  expect(await missing()).toBe(before);
});

test("an edit counts though its result is logged before its call", async () => {
  const { repo, agent } = await workplace();
  const uri = agent.prompt("Add a cart");
  const [filePath, content] = [repo.write("cart.js", code("cart")), code("cart")];
  const result = {
    tool_use_id: "toolu_1",
    type: "tool_result",
    content: `File created successfully at: ${filePath}`,
  };
  agent.row(
    "user",
    { role: "user", content: [result] },
    { toolUseResult: { type: "create", filePath, content, structuredPatch: [] } },
  );
  expect(await repo.commit()).toEqual([uri]);
});

test.each([Claude, Copilot])(
  "a prompt past the limit is reported, and its work goes to no other",
  async (Agent) => {
    const { repo } = await workplace();
    const agent = new Agent(repo);
    agent.prompt("A question");
    agent.work("cart", "x".repeat(33 * 2 ** 20));
    const uri = agent.work("tax");
    expect(await repo.commit()).toEqual([uri]);
    expect((await repo.cli("doctor")).stdout.replace(/\s+/g, " ")).toContain(
      "1 line over the limit of 32 MiB",
    );
  },
);

test.each([Claude, Copilot])(
  "the end of a very long log is read ahead, and only once in the end",
  async (Agent) => {
    const { box, repo } = await workplace({ hook: false });
    const agent = new Agent(repo);
    agent.prompt("First");
    const start = readFileSync(agent.log);
    agent.finish(agent.startRead("data.txt"), { output: "x".repeat(2 ** 14) });
    const filler = readFileSync(agent.log).subarray(start.length);
    writeFileSync(agent.log, start);
    agent.prompt("In the middle");
    for (let at = 0; at < 64; at++) appendFileSync(agent.log, Buffer.concat(Array(128).fill(filler)));
    agent.write("unknown.js", code("unknown"));
    agent.work("cart", "Last");

    const library = openLibrary(box);
    const writersOf = (name) =>
      library.edits((edits) => edits.toPath(repo.file(name), 9)).map(({ prompt }) => prompt.text);
    await library.refresh(() => false);
    library.skim();
    expect(writersOf("cart.js")).toEqual(["Last"]);
    expect(writersOf("unknown.js")).not.toContain("First");
    await library.refresh();
    expect([writersOf("unknown.js"), writersOf("cart.js")]).toEqual([["In the middle"], ["Last"]]);
    expect(library.status().reduce((sum, { prompts }) => sum + prompts, 0)).toBe(library.prompts({}).length);
  },
);
