// Private text stays where its owner left it.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { COMMANDS } from "../../packages/cli/src/catalog.ts";
import { Claude, code } from "../support/agents.ts";
import { workplace } from "../support/fixtures.ts";
import { openLibrary } from "../support/library.ts";
import { connect } from "../support/mcp.ts";
import { filesHolding, sharedIn, team } from "../support/team.ts";

test("no marked text is in anything that is passed on", { timeout: 180_000 }, async () => {
  const { box, repo, agent, origin, mate } = await team();
  const elsewhere = new Claude(await box.repo("client", { hook: false }));
  const otherProject = elsewhere.work("cart", "ZEBRA in another project");
  const deleted = new Claude(box.at("notes"));
  const deletedProject = deleted.prompt("ZEBRA in a deleted project");
  deleted.write("README.md", "# Shop\nMy own notes, on something else\n");
  deleted.write(".gitignore", "node_modules\ncoverage\n*.generated.json\n");
  rmSync(deleted.folder.path, { recursive: true });
  repo.write(".gitignore", "node_modules\ncoverage\n*.generated.json\n");

  const unrelated = agent.prompt("OKAPI in an unrelated turn");
  agent.say("OKAPI is in my answer to it. Is there anything else?");
  const open = agent.work("open", "Add the open part");
  agent.row("assistant", {
    role: "assistant",
    content: [{ type: "thinking", thinking: "ZEBRA in reasoning" }],
  });
  agent.finish(agent.startRead(repo.file(".env")), { output: "ZEBRA in a tool's output" });
  const [[forgotten, afterOne], [retracted, afterTwo]] = ["one", "two"].map((name) => {
    const request = agent.work(
      name,
      `ZEBRA in a request that is long enough to stand alone, and is then taken back`,
    );
    agent.say("ZEBRA in its reply. Shall I go on?");
    return [request, agent.work(`${name}More`, "yes")];
  });
  expect(await repo.commit()).toEqual([open, forgotten, afterOne, retracted, afterTwo]);
  await repo.ok("forget", forgotten);
  await repo.sh(`git push -q && git prompt-log push --yes && git prompt-log retract --yes ${retracted}`);

  // A teammate names the private prompts: under the user's name, and on a branch that the user squashes.
  const uris = [otherProject, deletedProject, unrelated, forgotten, retracted];
  const lure = `Lure\n\n${uris.map((uri) => `Prompt-URL: ${uri}`).join("\n")}`;
  await mate.git("pull", "-q");
  mate.write("mate.js", code("mate"));
  await mate.commit(lure, "--author=dev <dev@example.com>");
  await mate.sh("git push -q && git checkout -qb topic");
  mate.write("topic.js", code("topic"));
  await mate.commit(lure);
  await mate.git("push", "-q", "origin", "topic");
  await repo.sh(
    "git pull -q && git merge -q --squash origin/topic && git commit -q --no-edit && git push -q",
  );
  expect(await repo.trailers()).toEqual(uris);

  const passedOn = [];
  const passesOn = {
    log: [
      ["--format=markdown", "--full"],
      ["--format=markdown", "--infer"],
    ],
    report: [["report"], ["report", "--infer"]],
    push: [
      ["push", "--dry-run", "--json", "HEAD"],
      ["push", "--yes", "HEAD"],
    ],
    audit: [["audit", "HEAD"]],
    stats: [["stats", "--json"]],
    doctor: [["doctor"]],
    fix: [["fix", "--dry-run", "--infer", "HEAD"]],
  };
  await repo.sh("git prompt-log pin && git prompt-log index && git prompt-log fetch");
  for (const args of Object.values(passesOn).flat()) passedOn.push(...Object.values(await repo.cli(...args)));
  passedOn.push(await sharedIn(origin), await repo.git("log", "--all", "--format=%B"));
  // The teammate runs every command that takes no more than a commit, a file or a URI.
  await mate.sh("git checkout -q main && git pull -q && git prompt-log fetch");
  const operands = { blame: ["open.js"], search: ["in"], why: ["HEAD"], uri: [open] };
  for (const { name } of COMMANDS.filter(({ name }) => !/^(?:mcp|daemon start|agent serve)$/.test(name)))
    passedOn.push(...Object.values(await mate.cli(...name.split(" "), ...(operands[name] ?? []))));
  expect(passedOn.filter((text) => String(text).includes("Add the open part")).length).toBeGreaterThan(5);
  expect(passedOn.join("\n").match(/(?:ZEBRA|OKAPI).{0,30}/g)).toBeNull();

  // The repository's own agent may read its other turns, and nothing else.
  const { client } = await connect("stdio", repo);
  onTestFinished(() => client.close());
  const calls = {
    resolve_prompt: [open, afterOne, afterTwo, ...uris].map((uri) => ({ uri })),
    find_prompt: [{ limit: 99 }, ...["HEAD", "HEAD^", "HEAD^^"].map((commit) => ({ commit }))],
    blame_lines: ["open.js", "one.js", "two.js", "twoMore.js", "README.md"].map((file) => ({
      file,
      line: 1,
    })),
    list_sessions: [{}],
    list_aliases: [{}],
    register_alias: [{ alias: "mine", agent: "claude-code", session_id: agent.session }],
    generate_prompt_url: [{ agent: "claude-code", session_id: agent.session }],
  };
  const answers = [];
  for (const { name } of (await client.listTools()).tools)
    for (const args of calls[name])
      answers.push(JSON.stringify(await client.callTool({ name, arguments: args })));
  expect(answers.join()).toContain("Add the open part");
  expect(answers.join().match(/ZEBRA.{0,30}/g)).toBeNull();
  expect((await repo.json("search", "notes")).length).toBe(0);
});

test("a deleted project is not this one, though a file's name and a licence are the same", async () => {
  const { box, repo } = await workplace();
  const licence =
    "Permission is hereby granted, free of charge, to any person\nobtaining a copy of this software\n";
  const stranger = new Claude(box.at("notes"));
  stranger.prompt("ZEBRA");
  stranger.write("LICENSE", licence);
  stranger.write("README.md", "# Notes on the merger\n");
  rmSync(stranger.folder.path, { recursive: true });
  repo.write("LICENSE", licence);
  expect([await repo.commit(), await repo.json("search", "ZEBRA")]).toEqual([[], []]);
});

test("fingerprints wait for their commit, and the preview names every file", async () => {
  const { repo, agent, origin, mate } = await team();
  const uri = agent.work("merger");
  await repo.commit();
  expect(await repo.ok("push", "--yes")).toContain("merger.js: held back");
  expect(await sharedIn(origin)).not.toContain("merger.js");

  await repo.git("push", "-q");
  await mate.sh("git pull -q && git prompt-log fetch");
  expect((await mate.json("blame", "merger.js"))[0]).toMatchObject({ prompt: null, candidates: [uri] });
  expect(await repo.ok("push", "--yes")).toContain("merger.js: its name, and fingerprints of 5 lines");
  await mate.ok("fetch");
  expect((await mate.json("blame", "merger.js"))[0].prompt).toBe(uri);
});

test.each([
  ["is deleted", (agent) => rmSync(agent.log)],
  [
    "is edited",
    (agent) => writeFileSync(agent.log, readFileSync(agent.log, "utf8").replaceAll("ZEBRA", "x")),
  ],
])("text leaves our files when its log %s, also while the daemon runs", async (_, change) => {
  const { box, repo, agent } = await workplace();
  const chat = new Claude(repo);
  for (let at = 0; at < 50; at++) chat.prompt(`${at} ${"ZEBRA ".repeat(at * 40 + 1)}`);
  agent.work("cart");
  await repo.commit();
  expect(filesHolding("ZEBRA", box.cache)).not.toEqual([]);
  change(chat);
  await repo.ok("index");
  await expect.poll(() => filesHolding("ZEBRA", box.cache, box.data), { timeout: 15_000 }).toEqual([]);
});

test("a prompt that was read before it was forgotten is not pinned afterwards", async () => {
  const { box, repo, agent } = await workplace({ hook: false });
  const uri = agent.work("cart", "ZEBRA");
  const library = openLibrary(box);
  await library.refresh();
  const [prompt] = library.prompts({});
  await repo.ok("forget", uri);
  expect(library.pin([{ prompt, lines: [] }])).toBe(0);
  expect(filesHolding("ZEBRA", box.cache, box.data)).toEqual([]);
});

const damage = (store) => writeFileSync(store, "garbage".repeat(999));
test.each([
  ["is damaged", damage],
  ["is of a newer release", (store) => new DatabaseSync(store).exec("PRAGMA user_version = 99")],
  ["is moved away", (store) => rmSync(store)],
  ["is restored from an earlier backup", (store) => cpSync(`${store}.backup`, store)],
  [
    "is damaged, and the other copy is gone",
    (store) => [damage(store), rmSync(join(store, "../forgotten.json"))],
  ],
])("a prompt stays forgotten when the store %s", async (_, befall) => {
  const { box, repo, agent, origin } = await team();
  const store = join(box.data, "store.db");
  const uri = agent.work("cart", "ZEBRA");
  await repo.commit();
  await repo.ok("daemon", "stop");
  cpSync(store, `${store}.backup`);
  await repo.ok("forget", uri);
  befall(store);
  rmSync(box.cache, { recursive: true });
  const outputs = [];
  for (const args of [["show", uri], ["search", "--all", "ZEBRA"], ["report"], ["push", "--yes"]])
    outputs.push((await repo.cli(...args)).stdout);
  expect(outputs.join() + (await sharedIn(origin))).not.toContain("ZEBRA");
});
