import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { Claude, code } from "../support/agents.ts";
import { sandbox, workplace } from "../support/fixtures.ts";
import { connect } from "../support/mcp.ts";
import { layOut } from "../support/recordings.ts";
import { filesHolding, sharedIn, team } from "../support/team.ts";

const REQUEST = "Clients hit us in bursts. How should we limit them, without Redis?";
const OFFER = "Two ways:\n1. A fixed window.\n2. A token bucket.\nWhich shall I build?";
const WHOLE = [`request: ${REQUEST}`, `offer: ${OFFER}`, "reply: Done."];

function agree(agent, request = REQUEST) {
  const asked = agent.prompt(request);
  agent.say(OFFER);
  const uri = agent.work("limit", "2");
  agent.say("Done.");
  return { asked, uri };
}

const storyIn = async (repo, uri) =>
  (await repo.json("show", uri))[0].story.map(({ kind, text }) => `${kind}: ${text}`);

test("every view leads with the request, and show and MCP tell the rest", async () => {
  const { repo, agent } = await workplace();
  const { uri } = agree(agent);
  await repo.commit();
  const views = [["-1"], ["--oneline"], ["blame", "limit.js"], ["--format=markdown"], ["report"]];
  for (const args of [...views, ["search", "Redis"], ["--prompt", "Redis"]]) {
    const output = await repo.ok(...args);
    expect([output.includes("in bursts"), output.includes("token bucket")], args.join(" ")).toEqual([
      true,
      false,
    ]);
  }
  expect((await repo.json("-1"))[0].prompts).toMatchObject([{ user_message: "2", request: REQUEST }]);
  expect(await storyIn(repo, uri)).toEqual(WHOLE);
  expect(await repo.ok("show")).toMatch(/Request.*Redis.*Offer.*bucket.*Prompt\n│ +2\n.*Reply.*Done/s);
  const { client, call } = await connect("stdio", repo);
  onTestFinished(() => client.close());
  expect((await call("resolve_prompt", { uri: uri.split("~")[1].slice(0, 8) })).story).toHaveLength(3);
  expect((await call("find_prompt", { commit: "HEAD" })).results[0].story).toHaveLength(3);
  expect((await call("blame_lines", { file: "limit.js", line: 1 })).prompts[0].request).toBe(REQUEST);
});

test("a pin gains the reply that came after the commit, and outlives the log", async () => {
  const { box, repo, agent } = await workplace();
  const { uri } = agree(agent);
  await repo.commit();
  agent.say("Committed, as ZEBRA.");
  await expect.poll(() => filesHolding("ZEBRA", box.data), { timeout: 15_000 }).not.toEqual([]);
  rmSync(agent.log);
  expect(await storyIn(repo, uri)).toEqual([...WHOLE.slice(0, 2), "reply: Committed, as ZEBRA."]);
});

test("a plan that is carried into a new session keeps its request, also once the first log is gone", async () => {
  const { repo, agent } = await workplace();
  agent.prompt(REQUEST);
  const next = Object.assign(new Claude(repo), { last: agent.last });
  const pointer = `If you need specific details from before exiting plan mode, read the full transcript at: ${agent.log}`;
  const uri = next.work("limit", `Implement the following plan:\n\n# Use a bucket\n\n${pointer}`);
  await repo.commit();
  expect((await repo.json("search", "Redis")).map((found) => found.uri)).toContain(uri);
  rmSync(agent.log);
  next.say("Done.");
  await repo.ok("index");
  rmSync(next.log);
  expect(await storyIn(repo, uri)).toEqual([`request: ${REQUEST}`, "plan: # Use a bucket", "reply: Done."]);
});

test("a teammate gets the story as the preview showed it, redacted", async () => {
  const { repo, agent, mate } = await team();
  const { uri } = agree(agent, `${REQUEST} password=hunter2x9Q`);
  await repo.commit();
  const preview = await repo.sh("git push -q && git prompt-log push --yes");
  await mate.sh("git pull -q && git prompt-log fetch");
  const story = await storyIn(mate, uri);
  expect(story).toEqual([`${WHOLE[0]} password=[redacted]`, ...WHOLE.slice(1)]);
  for (const line of story.flatMap((part) => part.replace(/^\w+: /, "").split("\n")))
    expect(preview).toContain(line);
  expect(await mate.json("search", "redis")).toMatchObject([{ uri, commits: [{ subject: "Change" }] }]);
  expect(await mate.json("--prompt", "redis")).toHaveLength(1);
});

test.each([
  "git prompt-log push --yes --no-story",
  "git -c promptLog.shareStory=false prompt-log push --yes",
  "git -c promptLog.shareStory=nope prompt-log push --yes",
])("after `%s`, only a range adds the story", async (push) => {
  const { repo, agent, origin } = await team();
  agree(agent);
  await repo.commit();
  await repo.sh(`git push -q && ${push} && git prompt-log push --yes`);
  expect(await sharedIn(origin)).not.toMatch(/Redis|bucket|Done/);
  await repo.ok("push", "--yes", "HEAD");
  expect(await sharedIn(origin)).toContain("Redis");
  expect((await repo.cli("push", "--yes", "HEAD")).stderr).toContain("Nothing to share");
});

test.each([
  ["excluded", (uri) => `git prompt-log push --yes --exclude ${uri}`],
  ["forgotten", (uri) => `git prompt-log forget ${uri} && git prompt-log push --yes`],
  [
    "retracted",
    (uri) =>
      `git prompt-log push --yes && git prompt-log retract --yes ${uri} && git prompt-log push --yes HEAD`,
  ],
])("a request that is %s is in no shared story", async (how, script) => {
  const { box, repo, agent, origin } = await team();
  const { asked } = agree(agent);
  await repo.commit();
  await repo.sh(`git push -q && ${script(asked)}`);
  const shared = await sharedIn(origin);
  expect([/Redis|bucket/.test(shared), shared.includes("Done.")]).toEqual([false, true]);
  if (how === "forgotten")
    expect(["Redis", "bucket"].flatMap((word) => filesHolding(word, box.data, box.cache))).toEqual([]);
});

test("a request can be forgotten when only a pinned story still holds it", async () => {
  const { box, repo, agent } = await workplace();
  const { asked, uri } = agree(agent);
  await repo.commit();
  rmSync(agent.log);
  await repo.ok("forget", asked.split("~")[1].slice(0, 8));
  expect([await storyIn(repo, uri), filesHolding("Redis", box.data, box.cache)]).toEqual([
    ["reply: Done."],
    [],
  ]);
});

test("sessions are listed, read as a conversation, and named by the start of an id", async () => {
  const { repo, agent } = await workplace();
  const { uri } = agree(agent);
  await repo.commit("Limit");
  const twins = ["1", "2"].map((end) =>
    agent.prompt(`Twin ${end} has nothing to do with it at all`, `abcdef12-${end}`),
  );
  const [short, line] = /^(\S+) .*/.exec(await repo.ok("sessions")).toReversed();
  expect(line).toMatch(/claude-code .* 4 prompts +1 commit +Clients hit us/);
  const conversation = await repo.ok("show", short);
  expect(conversation).toMatch(/Redis.*bucket.*Done.*limit\.js.*Limit.*Twin 2.*claude --resume [\w-]{36}$/s);
  expect(conversation.match(/Redis|bucket/g)).toHaveLength(2);
  expect((await repo.json("show", uri.split("~")[1].slice(0, 6)))[0].uri).toBe(uri);
  const ambiguous = await repo.cli("forget", "abcdef");
  expect([ambiguous.status, ...twins.map((twin) => ambiguous.stderr.includes(twin))]).toEqual([
    2,
    true,
    true,
  ]);
  await repo.ok("alias", "add", "limits", short);
  expect((await repo.json("show", "limits"))[0].session_id).toBe(agent.session);
});

test("show -C lists each prompt once", async () => {
  const { repo, agent } = await workplace();
  for (const name of ["first", "second"]) agent.work(name);
  agent.prompt("Add third, but not yet");
  await repo.commit();
  expect((await repo.ok("show", "-C", "2")).match(/Add \w+/g)).toEqual([
    "Add first",
    "Add second",
    "Add third",
  ]);
});

test("tokens count a streamed message once, and so a fork's copy and a prompt that two commits cite", async () => {
  const { repo, agent } = await workplace();
  agent.work("cart");
  const usage = { input_tokens: 10, cache_creation_input_tokens: 5, cache_read_input_tokens: 100 };
  for (const output_tokens of [1, 7]) agent.say("Working", { ...usage, output_tokens }, "msg_1");
  await repo.commit();
  agent.write("more.js", code("more"));
  agent.say("Done", { ...usage, output_tokens: 3 });
  await repo.commit();
  cpSync(agent.log, new Claude(repo).log);
  const tokens = { input: 30, output: 10, cached: 200 };
  expect((await repo.json("stats", "--infer"))[0]).toMatchObject({ tokens, agents: [{ tokens }] });
  expect(await repo.ok("show")).toContain("Tokens: 30 in, 10 out, 200 cached");
});

test.each([
  "claude-code",
  "codex",
  "codex-0.46.0",
  "gemini-cli",
  "github-copilot",
  "opencode",
  "opencode-1.1.65",
])("the recording %s has replies, tokens and a command to resume it", async (name) => {
  const repo = await layOut(sandbox(), name);
  const [{ uri }] = (await repo.json("sessions")).slice(-1);
  const [{ prompts, resume, session_id }] = await repo.json("show", uri);
  expect(prompts[0].story).toMatchObject([{ kind: "reply", text: expect.stringContaining("cart") }]);
  expect(prompts[0].tokens.output).toBeGreaterThan(0);
  expect(resume).toContain(session_id);
});

test("pins of version 1 gain their stories, and a migration that was cut off is done again", async () => {
  const box = sandbox();
  const store = join(box.data, "store.db");
  cpSync("test/stored/1/store.db", store);
  const migrating = new DatabaseSync(store);
  migrating.exec("PRAGMA cache_size = 0; BEGIN; CREATE TABLE pinned_stories (uri); PRAGMA user_version = 2");
  for (const end of ["", "-journal"]) cpSync(store + end, box.file(`cut${end}`));
  migrating.close();
  for (const end of ["", "-journal"]) cpSync(box.file(`cut${end}`), store + end);

  await box.git("clone", "-q", join(process.cwd(), "test/stored/1/repo.bundle"), "shop");
  await layOut(box, "claude-code");
  await box.ok("index");
  rmSync(join(box.home, ".claude"), { recursive: true });
  const [{ prompts }] = await box.at("shop").json("show");
  expect(prompts).toMatchObject([{ found_in: "pin", story: [{ kind: "reply" }] }]);
});
