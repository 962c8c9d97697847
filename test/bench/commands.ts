// Every command and MCP tool.
import { Claude, code } from "../support/agents.ts";
import { importCommits } from "../support/history.ts";
import { connect, startDaemon } from "../support/mcp.ts";
import { command, elapsed, nodeStart, row, timed, timeOnce } from "./timing.ts";

/** Every second commit cites a prompt. Each changes one of 200 files. */
export async function longHistory(box, name, count, uris) {
  const repo = await box.repo(name, { hook: false, empty: true });
  await importCommits(repo, "main", count, (at) => ({
    message: `Change ${at}\n\nSome words on why.${at % 2 ? `\n\nPrompt-URL: ${uris[(at >> 1) % uris.length]}` : ""}`,
    files: { [`src/${at % 10}/${at % 200}.js`]: code(`version${at}`) },
  }));
  await repo.git("reset", "-q", "--hard");
  return repo;
}

/** One file, to which each of many prompts adds a function in a commit of its own. */
export async function growingFile(box, name, count) {
  const repo = await box.repo(name, { hook: false, empty: true });
  const agent = new Claude(repo);
  let content = "// end\n";
  await importCommits(repo, "main", count, (at) => {
    const uri = agent.prompt(`Add function ${at}`);
    agent.finish(agent.startEdit(repo.file("big.js"), "// end\n", `${code(`part${at}`)}// end\n`), {});
    content = content.replace("// end\n", `${code(`part${at}`)}// end\n`);
    return {
      message: `Add ${at}\n\nPrompt-URL: ${uri}`,
      files: { "big.js": content },
      time: Math.ceil(Date.now() / 1000),
    };
  });
  await repo.git("reset", "-q", "--hard");
  return repo;
}

export async function benchLog(repo, count, target?) {
  const git = ["`git log`", await command(repo, "log")];
  for (const args of [[], ["--json"]])
    row(
      `\`${["log", ...args].join(" ")}\`, ${count.toLocaleString("en")} commits`,
      await command(repo, "prompt-log", ...args),
      git,
      target,
    );
  row("`log -20`", await command(repo, "prompt-log", "-20"), ["`node -e 0`", await nodeStart(repo)], 5);
  return git;
}

export async function benchCommands(box, uris, { commits, functions, logTarget }) {
  const repo = await longHistory(box, "history", commits, uris);
  const file = await growingFile(box, "growing", functions);
  await box.ok("index");
  const node = ["`node -e 0`", await nodeStart(box)];
  const git = await benchLog(repo, commits, logTarget);
  const blamed = [
    [repo, "src/1/1.js", "a file that each of its commits rewrites"],
    [file, "big.js", `${functions * 5} lines from ${functions} commits and prompts`],
  ];
  for (const [folder, path, what] of blamed) {
    const allowance = 1.5 * (await command(folder, "blame", path)) + 6 * node[1];
    row(
      `\`blame\`, ${what}`,
      await command(folder, "prompt-log", "blame", path),
      ["1.5 × `git blame` + 6 × `node -e 0`", allowance],
      1,
    );
  }

  const some = Math.min(commits, 5000);
  const patches = [`\`git log -p -${some}\``, await command(repo, "log", "-p", `-${some}`)];
  await box.git("init", "-q", "--bare", "remote.git");
  await file.git("remote", "add", "origin", box.file("remote.git"));
  const agent = await file.ok("agent", "new", "codex", "--trust-root", "example.com");
  await file.ok("agent", "keygen", "example.com", "--trust");
  file.write("token", await file.ok("agent", "attest", agent));
  const once = (folder, ...args) => timeOnce(folder, "git", ["prompt-log", ...args]);
  for (const args of [["pin"], ["push", "--yes"]])
    row(`\`${args[0]}\`, ${functions} new prompts`, once(file, ...args), node);

  const cases = [
    [
      repo,
      git,
      ["search --all retry invoice", "show <uri>", "audit HEAD", "fix --dry-run", "log --by-prompt"],
    ],
    [repo, patches, [`stats -${some}`, `report -o ../report.html -${some}`, `log --infer -${some}`]],
    [
      file,
      node,
      [
        "show HEAD",
        "search function",
        "log --format=markdown -20",
        "why HEAD",
        "doctor",
        "index",
        "install",
        "uninstall",
        "fetch",
        "alias add name <uri>",
        "alias list",
        "uri <uri>",
        "daemon status",
        "--version",
      ],
    ],
    [
      file,
      node,
      [
        "agent register <agent> --endpoint https://example.com",
        "agent find",
        "agent attest <agent>",
        "agent verify <agent> --attestation token",
      ],
    ],
  ];
  for (const [folder, baseline, lines] of cases) {
    for (const line of lines)
      row(
        `\`${line}\``,
        await command(
          folder,
          "prompt-log",
          ...line.replace("<uri>", uris[0]).replace("<agent>", agent).split(" "),
        ),
        baseline,
      );
  }
  row("`forget <uri>`", once(file, "forget", uris.at(-1)), node);
  return file;
}

export async function benchTools(box, repo, uris, peerUrl) {
  const node = ["`node -e 0`", await nodeStart(box)];
  const own = await connect("port", repo, await startDaemon(box));
  const peer = peerUrl && (await connect("port", repo, { url: peerUrl }));
  const [, agent, session] = uris[0].split("/");
  const calls = [
    ["resolve_prompt", { uri: uris[0] }, true],
    ["find_prompt", { since: new Date(Date.now() - 1_800_000).toISOString() }, true],
    ["find_prompt", { commit: "HEAD", cwd: repo.path }, true],
    ["list_sessions", {}, true],
    ["generate_prompt_url", { agent, session_id: session }, true],
    ["blame_lines", { file: "big.js", line: 2, cwd: repo.path }],
    ["register_alias", { alias: "other", agent, session_id: session }],
    ["list_aliases", {}],
  ];
  for (const [name, args, peerHasIt] of calls) {
    const time = ({ call }) => timed(() => elapsed(() => call(name, args)));
    const theirs = peer && peerHasIt && (await time(peer).catch(() => undefined));
    row(
      `\`${name}\`${args.commit ? " with `commit`" : ""}`,
      await time(own),
      theirs ? ["the peer", theirs] : node,
    );
  }
  for (const connection of [own, peer]) await connection?.client.close();
}
