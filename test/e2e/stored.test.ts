// Data as each format version wrote it, from the claude-code recording. These files never change.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { recording } from "../support/recordings.ts";
import { PROJECT } from "../support/sandbox.ts";
import { team } from "../support/team.ts";

const STORED = join(PROJECT, "test/stored");

describe.each(readdirSync(STORED))("format version %s", (version) => {
  async function cloned() {
    const box = sandbox();
    await box.git("clone", "-q", join(STORED, version, "repo.bundle"), "shop");
    return { box, repo: box.at("shop") };
  }

  async function expectEveryPrompt(repo, source) {
    const prompts = (await repo.json()).flatMap((commit) => commit.prompts);
    expect(prompts.map(({ found_in }) => found_in)).toEqual(Array(5).fill(source));
    expect(prompts[0].user_message).toContain("removeItem");
    if (version !== "1") {
      const [{ story, tokens }] = await repo.json("show", prompts[0].uri);
      expect([story.at(-1).kind, tokens.output > 0]).toEqual(["reply", true]);
    }
    expect((await repo.json("blame", "src/cart.js")).at(-2).prompt).toBe(prompts[0].uri);
  }

  test("pins, aliases and what was forgotten", async () => {
    const { box, repo } = await cloned();
    cpSync(join(STORED, version, "store.db"), join(box.data, "store.db"));
    await expectEveryPrompt(repo, "pin");
    expect(await repo.json("alias", "list")).toMatchObject([{ alias: "Cart Wörk" }]);
    cpSync(recording("claude-code", "home"), box.home, { recursive: true });
    expect([await repo.json("search", "What does"), (await repo.json("search", "heading")).length]).toEqual([
      [],
      1,
    ]);
  });

  test("shared records", async () => {
    const { repo } = await cloned();
    await repo.ok("fetch");
    await expectEveryPrompt(repo, "shared");
  });
});

test("what is pushed still has the fields that 0.1.0 needs, in the files where it looks", async () => {
  const { repo, agent, origin } = await team();
  agent.work("cart");
  agent.say("Done.");
  await repo.commit();
  await repo.sh("git push -q && git prompt-log push --yes");
  const path = await origin.git("ls-tree", "-r", "--name-only", "refs/prompts/shared");
  expect(path).toMatch(/^claude-code\/[0-9a-f]{24}\/[0-9a-f]{24}\.json$/);
  expect(JSON.parse(await origin.git("show", `refs/prompts/shared:${path}`))).toMatchObject({
    version: 1,
    uri: agent.uri,
    cited_as: [],
    timestamp: expect.stringMatching(/Z$/),
    text: "Add cart",
    lines: [{ path: "cart.js", prints: expect.any(Array) }],
    story: [{ kind: "reply" }],
  });
});
