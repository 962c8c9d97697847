// `--infer` over each developer's commits, and over other people's of the same weeks.
import { spawnSync } from "node:child_process";
import { jsonLines } from "../../support/sandbox.ts";

export function runGit(env, cwd, args) {
  const started = performance.now();
  const { stdout, stderr, status } = spawnSync("git", args, {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  return { stdout, stderr, status, time: performance.now() - started };
}

export function score(box, machines) {
  const [found, teammate, typed] = [[], [], []];
  const lines = { owned: 0, added: 0 };
  const times = { runs: 0, infer: 0, git: 0 };
  for (const { home, root, linked, controls } of machines) {
    const git = (cwd, ...args) => runGit({ ...box.env, HOME: home }, cwd, args);
    const infer = (cwd, ids) => {
      if (ids.length === 0) return new Map();
      const run = git(cwd, "prompt-log", "--infer", "--json", "--no-walk", ...ids);
      if (run.status !== 0) throw new Error(`--infer failed in ${cwd}: ${run.stderr}`);
      times.runs++;
      times.infer += run.time;
      times.git += git(cwd, "log", "-p", "--no-walk", ...ids).time;
      return new Map(jsonLines(run.stdout).map(({ commit, prompts }) => [commit, prompts]));
    };
    git(root, "prompt-log", "index");
    for (const folder of new Set(linked.map((commit) => commit.root))) {
      const commits = linked.filter((commit) => commit.root === folder);
      const ids = commits.map(({ id }) => id);
      const cited = infer(folder, ids);
      for (const { id, sessions } of commits.filter(({ writers }) => writers.length > 0)) {
        const isWriter = (prompt) =>
          sessions.includes(prompt.session_id) && /content|command/.test(prompt.evidence);
        found.push({ id, happened: cited.get(id).some(isWriter) });
      }
      const [stats] = jsonLines(
        git(folder, "prompt-log", "stats", "--infer", "--json", "--no-walk", ...ids).stdout,
      );
      lines.owned += stats?.prompt_lines ?? 0;
      lines.added += stats?.lines ?? 0;
    }
    const cited = infer(
      root,
      controls.flatMap(({ id, twin }) => [id, twin]),
    );
    for (const { id, twin } of controls) {
      teammate.push({ id, happened: cited.get(id).length > 0 });
      typed.push({ id, happened: cited.get(twin).length > 0 });
    }
  }
  return { found, teammate, typed, lines, times };
}
