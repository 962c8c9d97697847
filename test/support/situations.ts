// Work with known truth. The tests run each once; the benchmark runs them in a seeded mix.
// `commit(expected)` stages everything unless told not to; `name()` gives a word not used before.
import { mkdirSync, renameSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { code } from "./agents.ts";

const HOUR = 3_600_000;
/** A person is slower than the clocks' slack. */
const aMoment = () => setTimeout(30);

async function committedFile({ repo, name, commit }, content) {
  const file = `${name()}.js`;
  repo.write(file, content);
  await commit([]);
  await aMoment();
  return file;
}

export const SITUATIONS = {
  async "one prompt, one file"({ agent, name, commit }) {
    await commit([agent.work(name())]);
  },
  async "a question after the work"({ agent, name, commit }) {
    const work = agent.work(name());
    agent.prompt("What does it return?");
    await commit([work]);
  },
  async "several sessions and agents"({ agent, other, name, commit }) {
    await commit([agent.work(name()), other().work(name()), agent.work(name())]);
  },
  async "a busier session in another repository, writing the same file"({ box, agent, other, name, commit }) {
    const [word, theirs] = [name(), name()];
    const work = agent.work(word);
    const elsewhere = other(await box.repo(name(), { hook: false, empty: true }));
    elsewhere.work(word);
    elsewhere.work(theirs);
    await commit([work]);
    agent.folder.write(`${theirs}.js`, code(theirs));
    await commit([]);
  },
  async "partial staging by file"({ repo, agent, name, commit }) {
    const word = name();
    const [first, second] = [agent.work(word), agent.work(name())];
    await repo.git("add", `${word}.js`);
    await commit([first], { stage: false });
    await commit([second]);
  },
  async "partial staging within a file"({ repo, agent, name, commit }) {
    const word = name();
    const first = agent.work(word);
    await repo.git("add", "-A");
    const second = agent.prompt("Rework it");
    agent.edit(`${word}.js`, `return ${word}Result.value;`, `return ${word}Result.value ?? fallback(input);`);
    await commit([first], { stage: false });
    await commit([second]);
  },
  async "work done hours earlier"({ agent, other, name, commit }) {
    const earlier = other();
    earlier.offset = -9 * HOUR;
    const work = earlier.work(name());
    agent.prompt("Explain the build");
    await commit([work]);
  },
  async "work that waited two weeks"({ other, name, commit }) {
    const earlier = other();
    earlier.offset = -14 * 24 * HOUR;
    await commit([earlier.work(name())]);
  },
  async "a one-line edit among thirty typed lines"(world) {
    const { repo, agent, name, commit } = world;
    const file = await committedFile(world, "const retries = 1;\n");
    const work = agent.prompt("More retries");
    agent.edit(file, "const retries = 1;", "const retries = 3;");
    repo.write(file, repo.read(file) + Array.from({ length: 6 }, () => code(name())).join(""));
    await commit([work]);
  },
  async "one hunk of an edit is staged with `add -p`"(world) {
    const { repo, agent, name, commit } = world;
    const middle = code(name()) + code(name());
    const file = await committedFile(world, middle);
    const work = agent.prompt("Add both");
    agent.edit(file, middle, `import "./${name()}.js";\n${middle}${code(name())}${code(name())}`);
    await repo.must("git", ["add", "-p"], { input: "y\nn\n" });
    await commit([work], { stage: false });
    await commit([work]);
  },
  async "a person types a common line that work on an unmerged branch holds"(world) {
    const { repo, agent, name, commit } = world;
    const [base, common] = [code(name()), 'import { useEffect } from "react";\n'];
    const file = await committedFile(world, base);
    await repo.git("checkout", "-qb", name());
    const work = agent.prompt("An experiment");
    agent.edit(file, base, common + base + code(name()) + code(name()));
    await commit([work]);
    await repo.git("checkout", "-q", "-");
    repo.write(file, common + base + code(name()));
    await commit([]);
  },
  async "a person types a common line that a deleted project holds"({ box, repo, other, name, commit }) {
    const [file, common] = [`${name()}.py`, 'if __name__ == "__main__":\n    main()\n'];
    const stranger = other(box.at(name()));
    stranger.work(name());
    stranger.write(file, code(name()) + common);
    rmSync(stranger.folder.path, { recursive: true });
    repo.write(file, code(name()) + common);
    await commit([]);
  },
  async "the agent puts a person's work aside, and then back"({ box, repo, agent, name, commit }) {
    for (const command of [
      () => "git stash -qu && git stash pop -q",
      (file) =>
        `cp ${file} ${box.file("saved")} && : > ${file}.tmp && mv ${box.file("saved")} ${file} && rm ${file}.tmp`,
      (file) => `cp ${file} ${file}.bak && mv ${file}.bak ${file}`,
      (file) => `cp -R ${repo.path} ${box.file(file)} && cp ${box.file(file)}/${file} ${file}`,
    ]) {
      const file = `${name()}.js`;
      repo.write(file, code(name()));
      await aMoment();
      agent.prompt("Does it fail without my change?");
      agent.bash(command(file));
      await commit([]);
    }
  },
  async "a person saves a file while the agent runs an unknown program"({ repo, agent, name, commit }) {
    for (const command of ["cargo run", "make", "python3 repro.py", "npm install left-pad"]) {
      agent.prompt("Try it");
      const call = agent.startShell(command);
      repo.write(`${name()}.js`, code(name()));
      agent.finish(call, {});
      await commit([]);
    }
  },
  async "a branch of a command that never ran"(world) {
    const { repo, agent, name, commit } = world;
    for (const branch of [
      "if [ -f nothing ]; then rm FILE; fi",
      "true || rm FILE",
      "case a in b) rm FILE;; esac",
    ]) {
      const file = await committedFile(world, code(name()));
      agent.prompt("Tidy up if needed");
      agent.bash(branch.replace("FILE", file));
      await aMoment();
      rmSync(repo.file(file));
      await commit([]);
    }
  },
  async "a person repeats in another file what a sweeping sed did"(world) {
    const { repo, agent, name, commit } = world;
    const [old, folder] = [name(), name()];
    const file = await committedFile(world, `${old}(1);\n`);
    repo.write(`${folder}/one.js`, `${old}(2);\n`);
    await commit([]);
    const work = agent.prompt("Rename it in that folder");
    agent.bash(`grep -rl ${old} ${folder} | xargs perl -pi -e 's/${old}/renamedFunction/'`);
    await commit([work]);
    await aMoment();
    repo.write(file, "renamedFunction(1);\n");
    await commit([]);
  },
  async "a person deletes a file that an agent deleted long ago, and that came back"(world) {
    const { repo, other, name, commit } = world;
    const file = await committedFile(world, code(name()));
    const earlier = other();
    earlier.offset = -48 * HOUR;
    earlier.prompt("Remove it");
    earlier.bash(`rm ${file}`);
    await repo.git("checkout", "--", file);
    rmSync(repo.file(file));
    await commit([]);
  },
  async "the agent's small edit is saved, thrown away and put back"(world) {
    const { box, agent, commit } = world;
    const saved = box.file("saved");
    for (const command of [
      `cp FILE ${saved} && git checkout -q -- FILE && cp ${saved} FILE`,
      `git diff FILE > ${saved}.patch && git checkout -q -- FILE && git apply ${saved}.patch`,
    ]) {
      const file = await committedFile(world, "const retries = 1;\n");
      const work = agent.prompt("More retries");
      agent.edit(file, "const retries = 1;", "const retries = 3;");
      agent.bash(command.replaceAll("FILE", file));
      await commit([work]);
    }
  },
  async "a package manager, and then a formatter"({ repo, agent, name, commit }) {
    const [file, work] = [`${name()}/pnpm-lock.yaml`, agent.prompt("Add a package")];
    for (const [command, quote] of [
      ["pnpm add left-pad", "'"],
      ["npx prettier --write .", '"'],
    ]) {
      const call = agent.startShell(command);
      repo.write(file, `left-pad: ${quote}1.3.0${quote}\n`);
      agent.finish(call, {});
      await aMoment();
    }
    await commit([work]);
  },
  async "a formatter changes Markdown's bullets"({ repo, agent, name, commit }) {
    const [file, work] = [`${name()}.md`, agent.prompt("Write the notes")];
    agent.write(file, "* Limit each client\n* Answer with the time to wait\n");
    repo.write(file, repo.read(file).replaceAll("*", "-"));
    await commit([work]);
  },
  async "a line rewritten by a later prompt"(world) {
    const { agent, commit } = world;
    const file = await committedFile(world, "export const retries = 1;\nexport const verbose = false;\n");
    agent.prompt("More retries");
    agent.edit(file, "export const retries = 1;", "export const retries = 3;");
    const last = agent.prompt("Even more");
    agent.edit(file, "export const retries = 3;", "export const retries = 10;");
    await commit([last]);
  },
  async "a whole file written again with one addition"({ agent, name, commit }) {
    const word = name();
    const first = agent.work(word);
    const second = agent.prompt("Add another");
    agent.write(`${word}.js`, `${code(word)}\n${code(name())}`);
    await commit([first, second]);
  },
  async "a whole file written again without one function"(world) {
    const { agent, name, commit } = world;
    const kept = code(name());
    const file = await committedFile(world, `${kept}\n${code(name())}`);
    const work = agent.prompt("Drop the second function");
    agent.write(file, kept);
    await commit([work]);
  },
  async "a person repeats a line that an agent's whole file only kept"(world) {
    const { repo, agent, name, commit } = world;
    const line = "registerDefaultHandlers(application);\n";
    const file = await committedFile(world, line);
    const work = agent.prompt("Extend it");
    agent.write(file, line + code(name()));
    await commit([work]);
    repo.write(file, repo.read(file) + line);
    await commit([]);
  },
  async "a formatter wraps lines and changes quotes"({ repo, agent, name, commit }) {
    const word = name();
    const work = agent.prompt("Add a call");
    agent.write(
      `${word}.js`,
      `const ${word} = createClient({ retries: 3, label: '${word}' }, [first, second])\n`,
    );
    await aMoment();
    repo.write(
      `${word}.js`,
      `const ${word} = createClient(\n  {\n    retries: 3,\n    label: "${word}",\n  },\n  [first, second],\n);\n`,
    );
    await commit([work]);
  },
  async "a formatter joins lines"(world) {
    const { repo, agent, commit } = world;
    const file = await committedFile(
      world,
      "result = send(\n    recipient,\n    subject_of(message, with_prefix=True, in_language=language),\n)\n",
    );
    const work = agent.prompt("Use the title");
    agent.edit(
      file,
      "    subject_of(message, with_prefix=True, in_language=language),",
      "    message.title,",
    );
    await aMoment();
    repo.write(file, "result = send(recipient, message.title)\n");
    await commit([work]);
  },
  async "a person formats work that is already committed"({ repo, agent, name, commit }) {
    const word = name();
    await commit([agent.work(word)]);
    repo.write(`${word}.js`, code(word).replaceAll("  ", "\t").replaceAll('"', "'").replaceAll(";", ""));
    await commit([]);
  },
  async "the agent only indents"(world) {
    const { agent, commit } = world;
    const file = await committedFile(world, "if ready:\n    start_engine()\nreport_status()\n");
    const work = agent.prompt("Report only when ready");
    agent.edit(file, "report_status()", "    report_status()");
    await commit([work]);
  },
  async "the agent renames a file"(world) {
    const { agent, name, commit } = world;
    const file = await committedFile(world, code(name()));
    const work = agent.prompt("Move it to lib");
    agent.bash(`mkdir -p lib && git mv ${file} lib/`);
    await commit([work]);
  },
  async "a person renames the agent's new file"({ repo, agent, name, commit }) {
    const word = name();
    const work = agent.work(word);
    renameSync(repo.file(`${word}.js`), repo.file(`${name()}.js`));
    await commit([work]);
  },
  async "a person renames or deletes the agent's committed file"({ repo, agent, name, commit }) {
    const [word, renamed] = [name(), `${name()}.js`];
    await commit([agent.work(word)]);
    await repo.git("mv", `${word}.js`, renamed);
    await commit([]);
    rmSync(repo.file(renamed));
    await commit([]);
  },
  async "the agent deletes a folder"({ repo, agent, name, commit }) {
    const folder = name();
    repo.write(`${folder}/deep/one.js`, code(name()));
    await commit([]);
    const work = agent.prompt("Remove the old module");
    agent.bash(`rm -rf ${folder}`);
    await commit([work]);
  },
  async "the agent only removes lines"(world) {
    const { agent, name, commit } = world;
    const file = await committedFile(world, `${code(name())}console.log("debugging");\n`);
    const work = agent.prompt("No debugging output");
    agent.edit(file, 'console.log("debugging");\n', "");
    await commit([work]);
  },
  async "a very short change inside a line"(world) {
    const { agent, commit } = world;
    const file = await committedFile(world, "const limits = { pages: 10, users: 7 };\n");
    const work = agent.prompt("Allow more pages");
    agent.edit(file, "10", "25");
    await commit([work]);
  },
  async "a heredoc"({ agent, name, commit }) {
    const word = name();
    const work = agent.prompt("Write it from the shell");
    agent.bash(`cat > ${word}.js <<'EOF'\n${code(word)}EOF`);
    await commit([work]);
  },
  async "sed -i"(world) {
    const { agent, name, commit } = world;
    const word = name();
    const file = await committedFile(world, code(word));
    const work = agent.prompt("Rename the function");
    agent.bash(`sed -i.bak 's/${word}/${name()}/g' ${file} && rm ${file}.bak`);
    await commit([work]);
  },
  async "output of a command sent to a file"({ agent, name, commit }) {
    const work = agent.prompt("List the numbers");
    agent.bash(`seq 1000 1010 > ${name()}.txt`);
    await commit([work]);
  },
  async "a generator"(world) {
    const { agent, name, commit } = world;
    const output = `${name()}.json`;
    const script = await committedFile(
      world,
      `require("fs").writeFileSync("${output}", JSON.stringify({ made: process.pid }));\n`,
    );
    const work = agent.prompt("Regenerate");
    agent.bash(`node ${script}`);
    await commit([work]);
  },
  async "an agent started in the parent folder"({ repo, other, name, commit }) {
    const above = other(repo.at(".."));
    const work = above.prompt("Work below");
    above.write(repo.file(`${name()}.js`), code(name()));
    await commit([work]);
  },
  async "an agent behind a symlink"({ box, repo, other, name, commit }) {
    const link = box.at(name());
    symlinkSync(repo.path, link.path);
    await commit([other(link).work(name())]);
  },
  async "an agent in a work tree"({ box, repo, agent, other, name, commit }) {
    const tree = box.at(name());
    await repo.git("worktree", "add", "-q", "--detach", tree.path);
    const [there, here] = [other(tree).work(name()), agent.work(name())];
    await commit([there], { repo: tree });
    await commit([here]);
  },
  async "a moved repository"({ box, other, name, commit }) {
    const [before, after] = [await box.repo(name()), box.at(`moved/${name()}`)];
    const work = other(before).work(name());
    mkdirSync(box.file("moved"), { recursive: true });
    renameSync(before.path, after.path);
    await commit([work], { repo: after });
  },
  async "a person adds to the agent's uncommitted file"({ repo, agent, name, commit }) {
    const word = name();
    const work = agent.work(word);
    repo.write(`${word}.js`, code(word) + code(name()));
    await commit([work]);
  },
  async "a person types in a file that the agent edited before"({ repo, agent, name, commit }) {
    const word = name();
    await commit([agent.work(word)]);
    repo.write(`${word}.js`, code(word) + code(word).replace(`function ${word}`, `function ${name()}`));
    await commit([]);
  },
  async "a person types in a file that the agent only read"(world) {
    const { repo, agent, name, commit } = world;
    const file = await committedFile(world, code(name()));
    agent.prompt("Explain this file");
    agent.finish(agent.startRead(repo.file(file)), {});
    agent.bash(`cat ${file} && grep -n export ${file}`);
    repo.write(file, repo.read(file) + code(name()));
    await commit([]);
  },
  async "a person saves a file while the agent runs the tests"({ repo, agent, name, commit }) {
    agent.prompt("Run the tests");
    const call = agent.startShell("npm test");
    repo.write(`${name()}.js`, code(name()));
    agent.finish(call, {});
    await commit([]);
  },
  async "a person's commit straight after the agent's"({ repo, agent, name, commit }) {
    await commit([agent.work(name())], { by: agent });
    repo.write(`${name()}.js`, code(name()));
    await commit([]);
  },
  async "a person replaces the agent's file, but for its braces"({ repo, agent, name, commit }) {
    const word = name();
    agent.work(word);
    repo.write(`${word}.js`, code(name()));
    await commit([]);
  },
  async "a failed edit, and then the same by hand"(world) {
    const { repo, agent, commit } = world;
    const file = await committedFile(world, "export const colour = 'red';\n");
    agent.prompt("Make it blue");
    agent.edit(file, "export const colour = 'red';", "export const colour = 'blue';", { fails: true });
    repo.write(file, "export const colour = 'blue';\n");
    await commit([]);
  },
  async "an edit that a later prompt undoes"(world) {
    const { agent, name, commit } = world;
    const file = await committedFile(world, "export const mode = 'careful';\n");
    agent.prompt("Make it fast");
    agent.edit(file, "export const mode = 'careful';", "export const mode = 'fast';");
    agent.prompt("No, undo that");
    agent.edit(file, "export const mode = 'fast';", "export const mode = 'careful';");
    const work = agent.prompt("Add a function instead");
    agent.edit(file, "export const mode = 'careful';\n", `export const mode = 'careful';\n${code(name())}`);
    await commit([work]);
  },
  async "an edit that the agent throws away, and a person's line in common with it"(world) {
    const { repo, agent, name, commit } = world;
    const file = await committedFile(world, "import os\n\nrun()\n");
    agent.prompt("Use JSON");
    agent.edit(file, "import os\n", "import os\nimport json\n");
    agent.prompt("Undo that");
    agent.bash(`git checkout -q -- ${file}`);
    repo.write(file, `import os\nimport json\n\nrun()\n${name()} = json.load(settings)\n`);
    await commit([]);
  },
  async "a later prompt only adds parentheses"({ agent, name, commit }) {
    const file = `${name()}.js`;
    agent.prompt("Get the user");
    agent.write(file, "const user = session.getUser;\n");
    const fix = agent.prompt("That is a method");
    agent.edit(file, "const user = session.getUser;", "const user = session.getUser();");
    await commit([fix]);
  },
  async "a formatter wraps a line, and a later prompt changes one piece"({ repo, agent, name, commit }) {
    const file = `${name()}.py`;
    const first = agent.prompt("Make a client");
    agent.write(file, "client = create_client(retries=3, label='orders', pool=shared_pool)\n");
    repo.write(
      file,
      'client = create_client(\n    retries=3,\n    label="orders",\n    pool=shared_pool,\n)\n',
    );
    const second = agent.prompt("More retries");
    agent.edit(file, "retries=3", "retries=5");
    await commit([first, second]);
  },
  async "a value is switched back and forth, with a commit each time"(world) {
    const { agent, commit } = world;
    const lines = ["debug = False\n", "debug = True\n"];
    const file = await committedFile(world, lines[0]);
    for (const at of [0, 1, 0]) {
      const work = agent.prompt("Switch it");
      agent.edit(file, lines[at], lines[1 - at]);
      await commit([work]);
    }
  },
  async "the agent deletes a file, and a person rewords the commit that added it"(world) {
    const { repo, agent, name, commit } = world;
    const file = await committedFile(world, code(name()));
    const work = agent.prompt("Remove it");
    agent.bash(`rm ${file}`);
    await repo.sh("git commit -q --amend -m Reworded", {
      GIT_COMMITTER_DATE: `@${Math.ceil(Date.now() / 1000)} +0000`,
    });
    await commit([work]);
  },
  async "a commit that is reset and split"({ repo, agent, name, commit }) {
    const word = name();
    const [first, second] = [agent.work(word), agent.work(name())];
    await commit([first, second]);
    await repo.git("reset", "-q", "HEAD^");
    await repo.git("add", `${word}.js`);
    await commit([first], { stage: false });
    await commit([second]);
  },
  async "the agent commits a person's work"({ repo, agent, name, commit }) {
    const file = repo.write(`${name()}.js`, code(name()));
    utimesSync(file, new Date(Date.now() - HOUR), new Date(Date.now() - HOUR));
    await commit([agent.prompt("Commit my change")], { by: agent });
  },
  async "a person's !git commit inside the agent"({ repo, agent, name, commit }) {
    agent.prompt("Hello");
    repo.write(`${name()}.js`, code(name()));
    await commit([], { env: agent.variables });
  },
  async "a co-author line and no other evidence"({ repo, agent, name, commit }) {
    const latest = agent.prompt("How would I write this?");
    repo.write(`${name()}.js`, code(name()));
    await commit([latest], { coAuthor: agent.coAuthor });
  },
};

/** Commits as a person, or through the agent's shell. Returns the trailers. */
export async function commitIn(repo, subject, { stage = true, by, env, coAuthor } = {}) {
  if (stage) await repo.git("add", "-A");
  const message = coAuthor ? `${subject}\n\n${coAuthor}` : subject;
  if (by) by.bash(`git commit -q -m '${message}'`);
  else await repo.must("git", ["commit", "-q", "-m", message], { env });
  return repo.trailers();
}
