import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { parsePolicy } from "../packages/audit/src/policy.ts";
import { COMMANDS } from "../packages/cli/src/catalog.ts";
import { Claude, code } from "./support/agents.ts";
import { workplace } from "./support/fixtures.ts";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "SECURITY.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(path, "utf8");

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const broken = Array.from(read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)).filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return (
        !existsSync(target) ||
        (anchor && !new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im").test(read(target)))
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README lists every page", () => {
  expect(PAGES.slice(1).filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test("each test that the conformance table names exists", () => {
  const named = Array.from(read("docs/conformance.md").matchAll(/([\w-]+): `([^`]+)` +\|$/gm));
  const fileOf = (name) => (name === "uri" ? "packages/uri/test/prompt.test.ts" : `test/e2e/${name}.test.ts`);
  expect(named.length).toBeGreaterThan(20);
  expect(
    named.filter(([, name, title]) => !read(fileOf(name)).includes(title)).map(([text]) => text),
  ).toEqual([]);
});

test("the example policies pass the parser and the published schema", () => {
  const validate = new Ajv().compile(JSON.parse(read("docs/prompt-log.schema.json")));
  const policies = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(/```json\n(.*?)```/gs), ([, json]) => json),
  );
  expect(policies.map((json) => validate(parsePolicy(Buffer.from(json))))).toEqual([true, true]);
  expect(validate({ rules: { unknown: "off" } })).toBe(false);
});

test("every command's examples run", { timeout: 180_000 }, async () => {
  const { box, repo } = await workplace();
  const agent = new Claude(repo);
  const uri = agent.prompt("Add a rate limit");
  agent.write("src/cart.js", code("cart").repeat(9));
  await repo.commit();
  await repo.sh(
    "git tag v1.0 && git tag v1.2 && git tag v2.0 && git commit -q --allow-empty -m More && git config promptLog.port 0",
  );
  await repo.sh(
    "for name in origin private; do git init -q --bare ../$name.git && git remote add $name ../$name.git; done; git push -q origin main",
  );
  await repo.commit("Unpushed", "--allow-empty");
  const filled = (example) =>
    example
      .replace("codex/<session>", `claude-code/${agent.session}`)
      .replace("~<id>", uri.split("/").at(-1))
      .replace("<id>", "01h455vb4pex5vsknk084sn02q");
  // These two need each other, and have tests of their own.
  for (const example of COMMANDS.filter(({ name }) => !/^agent (?:serve|resolve)/.test(name)).flatMap(
    ({ examples }) => examples,
  )) {
    const { status, stderr } = await repo.run("sh", ["-c", `git prompt-log ${filled(example)}`]);
    expect([0, 1], `${example}: ${stderr}`).toContain(status);
  }
  expect(box.read("home/.bashrc")).toContain("_git_prompt_log");
});
