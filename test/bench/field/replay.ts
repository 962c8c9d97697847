// Makes the busiest developer's commits again through the real hook, while their logs grow as they once did.
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { median, timeOnce, usageOf } from "../timing.ts";
import { runGit } from "./score.ts";

/** OpenCode's files cannot be grown row by row. */
const LOG_FOLDERS = [".claude/projects", ".codex/sessions", ".copilot/session-state", ".pi/agent/sessions"];

/** Returns a function that copies the rows from before a time. */
function growingLogs(from, to) {
  const logs = LOG_FOLDERS.filter((folder) => existsSync(join(from, folder)))
    .flatMap((folder) =>
      readdirSync(join(from, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => file.endsWith(".jsonl"))
    .map((file) => {
      const rows = readFileSync(join(from, file), "utf8").split(/(?<=\n)/);
      const times = rows.map((row) => Date.parse(/"timestamp":"([^"]+)"/.exec(row)?.[1]));
      return { file: join(to, file), rows, times, next: 0, start: times.find(Boolean) };
    });
  return (time) => {
    for (const log of logs.filter(({ start }) => start < time)) {
      const first = log.next;
      while (log.next < log.rows.length && !(log.times[log.next] >= time)) log.next++;
      if (log.next === first) continue;
      mkdirSync(dirname(log.file), { recursive: true });
      appendFileSync(log.file, log.rows.slice(first, log.next).join(""));
    }
  };
}

/** Stages the commit's files, and returns the commit to put them on. */
function stage(env, { id, root }) {
  const git = (...args) => runGit(env, root, args).stdout.trim();
  // Git commits no tree that names a blob which the clone lacks.
  const checkOut = (commit) => {
    git("checkout", "-q", "-f", "--detach", commit);
    const missing = Array.from(
      git("ls-tree", "-r", "-l", commit).matchAll(/ BAD\t(.+)/g),
      ([, file]) => file,
    );
    if (missing.length > 0) git("update-index", "--force-remove", "--", ...missing);
    return missing.length === 0;
  };
  let base = `${id}^`;
  if (!checkOut(base)) {
    const dated = { ...env, GIT_COMMITTER_DATE: git("log", "-1", "--format=%cI", base) };
    base = runGit(dated, root, ["commit-tree", git("write-tree"), "-p", base, "-m", "Base"]).stdout.trim();
  }
  checkOut(id);
  return base;
}

export function replay(box, machines) {
  const { home, root, linked, controls } = machines.toSorted((a, b) => b.linked.length - a.linked.length)[0];
  const work = [
    ...linked.filter(({ writers, agent }) => writers.length > 0 && agent !== "opencode"),
    ...controls.map(({ twin, time }) => ({ id: twin, time, root })),
  ].sort((a, b) => a.time - b.time);
  if (work.length === 0) return undefined;
  copyFileSync(join(home, ".gitconfig"), join(box.home, ".gitconfig"));
  const growLogsTo = growingLogs(home, box.home);
  const [found, typed, added, starts] = [[], [], [], []];
  runGit(box.env, root, ["prompt-log", "install"]);
  for (const commit of work) {
    const git = (...args) => runGit(box.env, commit.root, args);
    growLogsTo((commit.time + 1) * 1000);
    const base = stage(box.env, commit);
    const [bare, hooked] = [["-c", "core.hooksPath=/dev/null"], []].map((options) => {
      git("reset", "-q", "--soft", base);
      const { status, stderr, time } = git(...options, "commit", "-q", "-m", "Again");
      if (status !== 0) throw new Error(`git commit failed in ${commit.root}: ${stderr}`);
      return time;
    });
    added.push(hooked - bare);
    starts.push(timeOnce(box, process.execPath, ["-e", "0"]));
    const cited = git("log", "-1", "--format=%(trailers:key=Prompt-URL,valueonly,unfold)").stdout.trim();
    const { id, sessions } = commit;
    if (sessions) found.push({ id, happened: sessions.some((session) => cited.includes(session)) });
    else typed.push({ id, happened: cited !== "" });
  }
  const p95 = added.toSorted((a, b) => a - b)[Math.floor((added.length - 1) * 0.95)];
  const peak = process.platform === "linux" ? usageOf(box.daemonPid).peak : undefined;
  return { found, typed, median: median(added), p95, node: median(starts), peak };
}
