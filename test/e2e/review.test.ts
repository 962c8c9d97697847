import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Claude, Copilot, code } from "../support/agents.ts";
import { onPath, sandbox, workplace } from "../support/fixtures.ts";
import { importCommits } from "../support/history.ts";
import { PROJECT } from "../support/sandbox.ts";

const MISSING = "prompt:/codex/00000000-0000-4000-8000-000000000000/~gone";

/** Newest first: Foreign, By hand, Tax (Copilot), Cart (two Claude prompts and a hand edit), Start. */
async function history() {
  const { box, repo, agent } = await workplace();
  const cart = agent.work("cart", "Add a cart");
  agent.prompt("Would a total help?");
  const total = agent.prompt("Yes, do that: 合計を追加して, Größe café");
  agent.edit("cart.js", "}\n", `}\n\n${code("total")}`);
  repo.write("cart.js", `// by hand\n${repo.read("cart.js")}`);
  await repo.commit("Cart");
  const tax = new Copilot(repo).work("tax");
  await repo.commit("Tax");
  repo.write("notes.txt", "by hand\n");
  await repo.commit(`By hand\n\nCo-authored-by: Codex <noreply@openai.com>`);
  repo.write("foreign.js", code("foreign"));
  await repo.commit(`Foreign\n\nPrompt-URL: ${MISSING}\nPrompt-URL: nonsense`);
  return {
    box,
    repo,
    agent,
    cart,
    total,
    tax,
    subjects: async (...args) => (await repo.json(...args)).map(({ subject }) => subject),
  };
}

describe("log", () => {
  test("shows prompts, and an unresolvable URI apart from an invalid one", async () => {
    const { repo, cart } = await history();
    const output = await repo.ok();
    for (const part of [
      "│ Add a cart",
      `└ ${cart}`,
      "unresolvable (session-not-found)",
      "invalid: expected prompt:",
    ])
      expect(output).toContain(part);
    expect(Object.keys((await repo.json("-1"))[0])).toEqual([
      "commit",
      "subject",
      "author",
      "date",
      "prompts",
    ]);
  });

  test("takes git's options and our filters", async () => {
    const { repo, agent, subjects } = await history();
    const cases = [
      [
        ["-n", "2", "--reverse"],
        ["By hand", "Foreign"],
      ],
      [["HEAD~3..HEAD~2"], ["Tax"]],
      [["--follow", "--", "cart.js"], ["Cart"]],
      [["--grep", "--tagged"], []],
      [["--author=nobody"], []],
      [
        ["--first-parent", "--since=1.hour", "--untagged"],
        ["By hand", "Start"],
      ],
      [
        ["--tagged", "-2", "--reverse"],
        ["Tax", "Foreign"],
      ],
      [["--agent", "copilot", "-1"], ["Tax"]],
      [["--agent=codex"], ["Foreign"]],
      [["--session", agent.session], ["Cart"]],
      [["--prompt", "合計 GROSSE"], ["Cart"]],
    ];
    for (const [args, expected] of cases) expect(await subjects(...args), args.join(" ")).toEqual(expected);
    expect(await repo.ok("--oneline", "HEAD~3")).toMatch(/^\w{7} Cart ← Add a cart \(\+1\)\n\w{7} Start$/);
    expect(await repo.ok("-p", "--stat", "-1", "HEAD~2")).toMatch(
      /│ Add tax\n.*\n\n tax\.js \| 5 \+{5}\n[\s\S]*\+export function tax/,
    );
    expect((await repo.json("--by-prompt")).map(({ commits }) => commits[0].subject)).toEqual([
      "Foreign",
      "Foreign",
      "Tax",
      "Cart",
      "Cart",
    ]);
  });

  test("keeps git's marks and notes", async () => {
    const { repo } = await history();
    await repo.git("notes", "add", "-m", "A note");
    expect(await repo.ok("--oneline", "--boundary", "--parents", "HEAD^..")).toMatch(
      /^> \w{7} \w{7} Foreign.*\n- \w{7} \w{7} By hand$/,
    );
    expect(await repo.ok("--notes", "-1")).toContain("Notes:\n    A note");
  });

  test("draws git's own graph", async () => {
    const { repo } = await history();
    await repo.sh(
      "git checkout -qb side HEAD~3 && git commit -q --allow-empty -m Side && git merge -q --no-edit main",
    );
    expect((await repo.ok("--graph", "--oneline")).replace(/ ←.*/g, "")).toBe(
      await repo.git("log", "--graph", "--oneline"),
    );
    expect(await repo.ok("--graph")).toMatch(/^\| \| +│ Add tax$/m);
  });

  test("wraps wide characters, and shortens unless --full", async () => {
    const { repo, agent } = await workplace();
    agent.work("cart", `${"漢".repeat(300)} the end`);
    await repo.commit();
    const lines = async (...args) =>
      (await repo.must("git", ["prompt-log", "-1", ...args], { env: { COLUMNS: "80" } }))
        .split("\n")
        .filter((line) => line.includes("│"));
    expect((await lines())[0]).toBe(`    │ ${"漢".repeat(37)}`);
    expect(await lines()).toHaveLength(4);
    expect((await lines("--full")).at(-1)).toContain("the end");
  });

  test("follows git's colour settings and NO_COLOR", async () => {
    const { repo } = await history();
    const coloured = async (script, env?) => (await repo.sh(script, env)).includes("\x1b[");
    expect([
      await coloured("git prompt-log"),
      await coloured("git prompt-log --color"),
      await coloured("git -c color.ui=always prompt-log"),
      await coloured("git -c color.ui=always prompt-log -p", { NO_COLOR: "1" }),
    ]).toEqual([false, true, true, false]);
  });

  test.runIf(process.platform === "linux" && onPath("script"))("uses git's pager on a terminal", async () => {
    const { repo } = await history();
    await repo.git("config", "core.pager", "sed 's/^/paged /'");
    expect(await repo.sh("script -qec 'git prompt-log -1' /dev/null")).toMatch(/^paged .*commit/);
    expect(await repo.sh("script -qec 'git --no-pager prompt-log -1' /dev/null")).not.toContain("paged");
  });

  test("ends quietly on a closed pipe", async () => {
    const { repo } = await workplace({ hook: false, empty: true });
    await importCommits(repo, "main", 5000, (at) => ({ message: `Commit ${at}` }));
    expect(await repo.run("sh", ["-c", "git prompt-log --oneline | head -n 1"])).toMatchObject({
      stdout: expect.stringContaining("Commit 4999"),
      stderr: "",
    });
  });

  test("--format=markdown redacts, and keeps all text in code", async () => {
    const { box, repo, agent } = await workplace();
    agent.work("cart", `Use password=hunter2!x in ${box.home}/shop\n\`\`\`\n@everyone <img>`);
    await repo.commit("Cart for @team");
    const markdown = await repo.ok("--format=markdown", "-1");
    expect(markdown).toContain("````text\nUse password=[redacted] in ~/shop\n```\n@everyone <img>\n````");
    expect(markdown).toContain("`Cart for @team`");
  });
});

test("show gives a prompt's files, commits and neighbours, and a commit's prompts", async () => {
  const { repo, total } = await history();
  expect((await repo.json("show", "-C", "1", total))[0]).toMatchObject({
    files: ["cart.js"],
    commits: [{ subject: "Cart" }],
    before: [{ user_message: "Would a total help?" }],
  });
  expect(await repo.ok("show", "HEAD~3")).toMatch(
    /Add a cart[\s\S]*Files edited\n {2}cart\.js[\s\S]*Cited by/,
  );
  expect((await repo.cli("show")).status).toBe(1);
});

describe("blame", () => {
  test("tells prompts and hand edits apart within a commit, across a rename", async () => {
    const { repo, cart, total } = await history();
    await repo.sh("mkdir src && git mv cart.js src/basket.js && git commit -qm Rename");
    const owners = async (folder, ...args) =>
      (await folder.json("blame", ...args)).map(({ prompt }) => prompt);
    const expected = [null, ...Array(5).fill(cart), ...Array(6).fill(total)];
    expect(await owners(repo.at("src"), "basket.js")).toEqual(expected);
    expect(await owners(repo, "-L", "6,7", "HEAD^", "--", "cart.js")).toEqual([cart, total]);
    expect(await repo.ok("blame", "src/basket.js")).toMatch(
      /^\w{8} \[2\] +8\) export function total[\s\S]*\[2\] ┌ claude-code/m,
    );
  });

  test("does not give a person's copy of a line to the prompt, and works in a bare repository", async () => {
    const { box, repo, agent } = await workplace();
    const guard = "  validateInput(input);\n";
    const uri = agent.prompt("Add a check");
    agent.write("check.js", `function byAgent(input) {\n${guard}}\n`);
    repo.write("check.js", `function byHand(input) {\n${guard}}\n${repo.read("check.js")}`);
    await repo.commit();
    await box.git("clone", "-q", "--bare", "shop", "bare.git");
    for (const folder of [repo, box.at("bare.git")]) {
      expect((await folder.json("blame", "check.js")).map(({ prompt }) => prompt)).toEqual([
        null,
        null,
        null,
        uri,
        uri,
        uri,
      ]);
    }
  });

  test("says so where only the trailers are known", async () => {
    const { repo } = await history();
    expect((await repo.json("blame", "foreign.js"))[0]).toMatchObject({
      prompt: null,
      candidates: [MISSING],
    });
    expect(await repo.ok("blame", "foreign.js")).toContain("Only the trailers");
  });

  test("--infer covers untagged and uncommitted lines", async () => {
    const { repo, agent } = await workplace({ hook: false });
    const first = agent.work("cart");
    await repo.commit();
    const second = agent.prompt("More");
    agent.edit("cart.js", "}\n", "}\nexport const more = true;\n");
    expect((await repo.json("blame", "--infer", "cart.js")).slice(-2)).toMatchObject([
      { prompt: first, inferred: true },
      { prompt: second, inferred: true },
    ]);
  });
});

test("search finds words in any script, in this repository or in all", async () => {
  const { box, repo, total } = await history();
  const elsewhere = new Claude(await box.repo("other", { hook: false })).prompt("合計 elsewhere");
  for (const words of [["合計"], ["CAFE", "größe"]])
    expect(await repo.json("search", ...words)).toMatchObject([
      { uri: total, commits: [{ subject: "Cart" }] },
    ]);
  expect((await box.json("search", "--all", "合計")).map(({ uri }) => uri)).toEqual([elsewhere, total]);
  expect((await repo.cli("search", '" OR * %')).status).toBe(1);
});

test("stats counts by agent, model and author", async () => {
  const { repo } = await history();
  expect((await repo.json("stats"))[0]).toMatchObject({
    commits: 5,
    tagged: 3,
    assisted: 4,
    coverage: 0.75,
    prompt_lines: 16,
    unknown_lines: 5,
    agents: [
      { name: "claude-code", commits: 1, lines: 11 },
      { name: "github-copilot", lines: 5 },
      { name: "codex", lines: 0 },
    ],
    authors: [{ name: "dev", commits: 3, all_commits: 5, all_lines: 24 }],
  });
  expect(await repo.ok("stats")).toMatch(/claude-sonnet-4-5 +1 +11 +█/);
});

test("why explains the staged change, a commit, and the lack of citations", async () => {
  const { repo, agent, cart } = await history();
  expect((await repo.json("why", "HEAD~3"))[0]).toMatchObject({
    prompts: [{ uri: cart, evidence: "content", lines: 5 }, {}],
    hook: { outcome: "cited" },
  });
  expect(await repo.cli("why", "HEAD^")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("No agent's log has an edit"),
  });
  expect((await repo.cli("why")).stdout).toContain("Nothing is staged");
  agent.prompt("Drop the notes");
  agent.bash("git rm -q notes.txt");
  expect(await repo.ok("why")).toContain("command: its command made the change");
});

test("control characters in prompts and messages stay text in every command", async () => {
  const { repo, agent } = await workplace();
  const nasty = "a\x1b]0;title\x07\x1b[2J\x9b31m\rb";
  const uri = agent.prompt(nasty);
  agent.write("cart.js", `${code("cart")}// ${nasty}\n`);
  await repo.commit(nasty, `--author=${nasty} <x@example.com>`);
  await repo.commit(`Bad\n\nPrompt-URL: ${nasty}`, "--allow-empty");
  for (const args of [
    ["-p"],
    ["--oneline"],
    ["--json"],
    ["--by-prompt"],
    ["--format=markdown"],
    ["show", uri],
    ["blame", "cart.js"],
    ["search", "title"],
    ["stats"],
    ["why", "HEAD^"],
    ["audit"],
    ["fix", "--drop-invalid", "--dry-run"],
  ]) {
    const { stdout, stderr } = await repo.cli(...args);
    expect(stdout, args.join(" ")).not.toBe("");
    expect(stdout + stderr, args.join(" ")).not.toMatch(/[^\P{Cc}\n\t]/u);
  }
});

describe("manners", () => {
  test("plain errors outside a repository, in an empty or shallow one, and for bad input", async () => {
    const { box, repo } = await history();
    const empty = await box.repo("empty", { hook: false, empty: true });
    const cases = [
      [box, [], "not in a git repository"],
      [empty, [], "commits yet"],
      [empty, ["audit"], "no commits yet"],
      [repo, ["blme"], 'is named "blme"; did you mean blame?'],
      [repo, ["no-such-thing-at-all"], "see `git prompt-log -h`"],
      [repo, ["daemon", "stauts"], "did you mean status"],
      [repo, ["doctor", "-x"], "unknown option -x;"],
      [repo, ["why", "nowhere"], "no commit is named"],
      [repo, ["blame", "none.js"], "none.js"],
      [repo, ["blame"], "expected blame"],
      [repo, ["doctor", "--nope"], "--nope"],
      [repo, ["alias"], "alias add"],
    ];
    for (const [folder, args, message] of cases) {
      const { status, stdout, stderr } = await folder.cli(...args);
      expect([status, stdout, stderr.trim().split("\n").length], args.join(" ")).toEqual([2, "", 1]);
      expect(stderr).toContain(message);
    }
    await box.git("clone", "-q", "--depth=1", `file://${repo.path}`, "shallow");
    expect(await box.at("shallow").cli()).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("shallow"),
    });
    rmSync(box.file("shallow"), { recursive: true });
  });

  test("operands and git's options stay as they were typed", async () => {
    const { repo, agent } = await workplace();
    const uri = agent.work("cart", "help: true at 1e3, or 0x10");
    repo.write("stats", "A file with a command's name\n");
    await repo.commit("Mention --json");
    for (const word of ["help", "true", "1e3", "0x10"])
      expect(await repo.json("search", "--all", word), word).toMatchObject([{ uri }]);
    for (const args of [
      ["--grep", "--json"],
      ["-n", "1"],
      ["-1", "--no-merges"],
      ["--", "stats"],
      ["-Scart", "HEAD^.."],
    ])
      expect(await repo.ok("--oneline", ...args), args.join(" ")).toMatch(/^\w+ Mention --json(?!.*Start)/s);
  });

  test("-h gives examples", async () => {
    const box = sandbox();
    expect(await box.ok("-h")).toContain("blame");
    for (const args of [
      ["blame", "-h"],
      ["help", "blame"],
    ])
      expect(await box.ok(...args)).toContain("--lines");
    expect(await box.ok("alias", "-h")).toContain("usage: git prompt-log alias remove");
    expect(await box.ok("--json", "daemon", "status", "-h")).toContain("usage: git prompt-log daemon status");
    expect(await box.ok("agent", "find", "-h")).toContain("Examples:\n  git prompt-log agent find");
  });

  test.runIf(onPath("man"))("--help opens the man page", async () => {
    const box = sandbox();
    box.write("man/man1/git-prompt-log.1", box.read(`${PROJECT}/dist/git-prompt-log.1`));
    expect(
      await box.run("git", ["prompt-log", "--help"], { env: { MANPATH: box.file("man") } }),
    ).toMatchObject({ stdout: expect.stringContaining("git prompt-log blame"), stderr: "" });
  });

  test("bash completes commands and options", async () => {
    const box = sandbox();
    const complete = (...words) =>
      box.must("bash", [
        "-c",
        `eval "$(git prompt-log completion bash)"; COMP_WORDS=(git prompt-log ${words.join(" ")}); COMP_CWORD=${words.length + 1}; _git_prompt_log; echo "\${COMPREPLY[*]}"`,
      ]);
    expect([await complete("bl"), await complete("daemon", "sto"), await complete("fix", "--dro")]).toEqual([
      "blame",
      "stop",
      "--drop-invalid --drop-signatures",
    ]);
  });
});
