// Rebuilds each developer's machine from a repository's published transcripts, and labels its commits.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { aimOf, folderOf, formatOf, linesIn, squash } from "./formats.ts";

const DISTINCT = 30;
const WITNESSES = 3;
const MAX_CONTROLS = 300;
const DAY = 86_400;

function git(dir, args, options = {}) {
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CONFIG_GLOBAL: "/dev/null",
    ...options.env,
  };
  return (
    spawnSync("git", ["-C", dir, ...args], { encoding: "utf8", maxBuffer: 1 << 30, ...options, env })
      .stdout ?? ""
  );
}

/** The sessions of each checkpoint, and each session's longest transcript. A missing blob has size 0. */
function readCheckpoints(source) {
  const ref = git(source, ["for-each-ref", "--format=%(refname)", "**/entire/checkpoints/v1"]).split("\n")[0];
  const rows = [...git(source, ["ls-tree", "-r", "-l", ref]).matchAll(/blob (\w+) +(\w+)\t(.+)/g)];
  const blobs = new Map(rows.map(([, id, size, file]) => [file, { id, size: Number(size) || 0 }]));
  const checkpoints = new Map();
  const longest = new Map();
  for (const [file, blob] of blobs) {
    const about = file.endsWith("/full.jsonl") && blobs.get(file.replace("full.jsonl", "metadata.json"));
    const session =
      about &&
      /"session_id":\s*"(?:\d{4}-\d\d-\d\d-)?([^"]+)"/.exec(git(source, ["cat-file", "blob", about.id]))?.[1];
    if (!session) continue;
    const id = file.slice(0, 2) + file.slice(3, 13);
    checkpoints.set(id, [...(checkpoints.get(id) ?? []), { session, whole: blob.size > 0 }]);
    if (blob.size > (longest.get(session)?.size ?? 0)) longest.set(session, blob);
  }
  return { checkpoints, longest };
}

function writeSessions(source, longest, out) {
  const sessions = new Map();
  for (const [id, blob] of longest) {
    const original = git(source, ["cat-file", "blob", blob.id]);
    const format = formatOf(original);
    const cwd = folderOf(original);
    if (!format || !cwd || cwd.split("/").length < 4) continue;
    const oldHome = cwd.split("/").slice(0, 3).join("/");
    const home = path.join(out, `home${oldHome.replaceAll("/", "-")}`);
    const text = original.replaceAll(`${oldHome}/`, `${home}/`);
    const root = home + cwd.slice(oldHome.length);
    let [files, calls] = [[], []];
    try {
      [files, calls] = [format.files(text, id, root), format.calls(text)];
    } catch {
      continue; // Redaction has broken a few transcripts.
    }
    for (const [file, content] of files) {
      fs.mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
      fs.writeFileSync(path.join(home, file), content);
    }
    const written = new Map();
    for (const [time, input] of calls) {
      const call = { time, aimsAt: aimOf(input) };
      for (const line of new Set(linesIn(input)))
        if (line.length >= DISTINCT) written.set(line, [...(written.get(line) ?? []), call]);
    }
    sessions.set(id, {
      id,
      agent: format.agent,
      home,
      root,
      written,
      first: calls[0]?.[0] / 1000,
      last: calls.at(-1)?.[0] / 1000,
    });
  }
  return sessions;
}

function readCommits(source) {
  const format =
    "%H%x09%T%x09%P%x09%at%x09%ct%x09%an%x09%ae%x09%(trailers:key=Entire-Checkpoint,valueonly,separator=%x20)";
  return git(source, [
    "log",
    "--exclude=*entire/*",
    "--all",
    "--min-parents=1",
    "--no-merges",
    `--format=${format}`,
  ])
    .split("\n")
    .filter(Boolean)
    .map((row) => row.split("\t"))
    .map(([id, tree, parent, authored, time, name, email, checkpoint]) => ({
      id,
      tree,
      parent,
      authored: +authored,
      time: +time,
      name,
      email,
      checkpoint,
    }));
}

/** Long added lines that the commit neither moves nor repeats from the same file, each with its file. */
function distinctLines(source, commit) {
  const added = new Map();
  const old = new Set();
  let file = "";
  for (const line of git(source, ["show", "-U100000", "-M", "--format=", commit.id]).split("\n")) {
    if (line[0] !== "+") old.add(squash(line.slice(1)));
    else if (line.startsWith("+++ ")) file = line.slice("+++ b/".length).trimEnd();
    else added.set(squash(line.slice(1)), file);
  }
  return [...added].filter(([line]) => line.length >= DISTINCT && !old.has(line));
}

const callsWith = (line, session, commit) =>
  (session.written.get(line) ?? []).filter(({ time }) => time < (commit.time + 1) * 1000);
const witnessed = (lines, session, commit) =>
  lines.filter(([line, file]) => callsWith(line, session, commit).some((call) => call.aimsAt(file)));

function makeWorkTrees(source, home, linked) {
  const roots = [...new Set(linked.map((commit) => commit.root))].sort((a, b) => a.length - b.length);
  fs.writeFileSync(
    path.join(home, ".gitconfig"),
    `[user]\nname="${linked[0].name}"\nemail=${linked[0].email}\n`,
  );
  git(home, ["clone", "-q", "--shared", "--no-checkout", source, roots[0]]);
  for (const root of roots) {
    // In two steps, since `worktree add` gives up when the clone lacks a large blob.
    if (root !== roots[0]) git(roots[0], ["worktree", "add", "-q", "--detach", "--no-checkout", root]);
    git(root, ["checkout", "-q", "-f", "--detach", linked.find((commit) => commit.root === root).id]);
  }
  return roots[0];
}

/** Other people's commits of the same weeks, each with a twin that passes for this developer's own typing. */
function controlsFor(source, root, commits, linked, sessions) {
  const own = new Set(linked.flatMap((commit) => [commit.name, commit.email]));
  const from = Math.min(...sessions.map((session) => session.first).filter(Boolean));
  const to = Math.max(...sessions.map((session) => session.last).filter(Boolean)) + 30 * DAY;
  const others = commits.filter(
    (c) =>
      !own.has(c.name) &&
      !own.has(c.email) &&
      !c.name.includes("[bot]") &&
      c.time > from &&
      c.time < to &&
      c.time === c.authored,
  );
  const step = Math.ceil(others.length / MAX_CONTROLS);
  return others
    .filter((commit, index) => {
      if (index % step) return false;
      const lines = distinctLines(source, commit);
      const quoted = lines.filter(([line]) =>
        sessions.some((session) => callsWith(line, session, commit).length),
      );
      const written = new Set(sessions.flatMap((session) => witnessed(lines, session, commit)));
      return lines.length >= WITNESSES && quoted.length < lines.length / 3 && written.size < WITNESSES;
    })
    .map((commit) => {
      const who = Object.entries({
        NAME: linked[0].name,
        EMAIL: linked[0].email,
        DATE: `${commit.time} +0000`,
      });
      const env = Object.fromEntries(
        who.flatMap(([key, value]) => [
          [`GIT_AUTHOR_${key}`, value],
          [`GIT_COMMITTER_${key}`, value],
        ]),
      );
      return {
        id: commit.id,
        time: commit.time,
        twin: git(root, ["commit-tree", commit.tree, "-p", commit.parent, "-m", "Typed by hand"], {
          env,
        }).trim(),
      };
    });
}

export function layOut(source, out) {
  const { checkpoints, longest } = readCheckpoints(source);
  const sessions = writeSessions(source, longest, out);
  const commits = readCommits(source);
  const linked = commits.flatMap((commit) => {
    const parts = checkpoints.get(commit.checkpoint);
    if (
      !parts?.every((part) => part.whole && sessions.has(part.session)) ||
      Math.abs(commit.time - commit.authored) > 120
    )
      return [];
    const lines = distinctLines(source, commit);
    const writers = parts
      .map((part) => sessions.get(part.session))
      .filter((session) => witnessed(lines, session, commit).length >= WITNESSES);
    const { home, root, agent } = writers.at(-1) ?? sessions.get(parts.at(-1).session);
    return [
      {
        ...commit,
        home,
        root,
        agent,
        sessions: parts.map((part) => part.session),
        writers: writers.map((session) => session.id),
      },
    ];
  });
  return [...new Set(linked.map((commit) => commit.home))].map((home) => {
    const own = linked.filter((commit) => commit.home === home);
    const root = makeWorkTrees(source, home, own);
    const here = [...sessions.values()].filter((session) => session.home === home);
    return {
      home,
      root,
      linked: own,
      controls: here.length < 10 ? [] : controlsFor(source, root, commits, own, here),
    };
  });
}
