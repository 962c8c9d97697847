// Inputs that the product was not tuned on.
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { Claude, code } from "../support/agents.ts";
import { benchLog, longHistory } from "./commands.ts";
import { benchHook, firstIndex } from "./hook.ts";
import { generateLogs } from "./logs.ts";
import { command, row, timeOnce, usageOf } from "./timing.ts";

const MB = 1e6;

function openCodeDatabase(box, sessions) {
  const folder = join(box.home, ".local/share/opencode");
  mkdirSync(folder, { recursive: true });
  const database = new DatabaseSync(join(folder, "opencode.db"));
  const recorded = new DatabaseSync(
    join(
      box.write(
        "recorded.db",
        readFileSync("test/recordings/opencode/home/.local/share/opencode/opencode.db"),
      ),
    ),
  );
  const tables = ["session", "message", "part"];
  database.exec("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = OFF; BEGIN");
  for (const table of tables) {
    for (const { sql } of recorded
      .prepare("SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL")
      .all(table))
      database.exec(sql);
    const rows = recorded.prepare(`SELECT * FROM ${table}`).all();
    const insert = database.prepare(`INSERT INTO ${table} VALUES (${Object.keys(rows[0]).fill("?")})`);
    for (let copy = 0; copy < sessions; copy++) {
      const renamed = (value) =>
        typeof value === "string"
          ? value
              .replace(/\b(ses|msg|prt)_\w{4}/g, `$1_${copy.toString(36).padStart(4, "0")}`)
              .replace('"output":"', `$&${"x".repeat(20_000)}`)
              .replaceAll("/home/dev/shop", `/home/dev/p${copy % 20}`)
              .replace(/(?<="created":)\d+/, (time) => time - copy * 1000)
          : value;
      for (const values of rows) insert.run(...Object.values(values).map(renamed));
    }
  }
  database.exec("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
  return database;
}

/** The first commit has no daemon and no index; the second changes the same work again. */
async function benchCommit(box, repo, work) {
  const agent = new Claude(repo);
  const uri = agent.prompt("Write it all");
  work(agent);
  await repo.git("add", "-A");
  for (const daemon of ["cold", "running"]) {
    const time = timeOnce(repo, "git", ["commit", "-qm", "Large"]);
    const tagged = (await repo.trailers()).includes(uri);
    row(`Commit, daemon ${daemon}: ${tagged ? "tagged" : "**not tagged**"}`, time);
    await repo.git("reset", "-q", "--soft", "HEAD^");
  }
  row("Daemon's peak memory", usageOf(box.daemonPid).peak, [], 150, "MB");
}

export const EXTREMES = {
  "10 GB of logs": async (box, repo) => {
    generateLogs(box, { bytes: 10_000 * MB, sessions: 4000, repo });
    await benchHook(box, repo, {});
  },
  "20,000 small sessions": async (box, repo) => {
    generateLogs(box, { bytes: 200 * MB, sessions: 20_000, repo });
    await benchHook(box, repo, {});
  },
  "One 500 MB session, still growing": async (box, repo) => {
    const [, , session] = generateLogs(box, { bytes: 500 * MB, sessions: 1, repo })[0].split("/");
    const agent = new Claude(repo);
    await benchHook(box, repo, {
      agent: Object.assign(agent, { session, log: agent.log.replace(agent.session, session) }),
    });
  },
  "A 50 MB line": async (box, repo) => {
    const agent = new Claude(repo);
    agent.prompt("Write the data");
    agent.finish(agent.startRead(repo.file("data.js")), { output: "x".repeat(50 * MB) });
    agent.finish(agent.startWrite(repo.file("data.js"), code("row").repeat(500_000)), { created: true });
    appendFileSync(agent.log, "\n");
    await benchHook(box, repo, {});
  },
  "A commit of 5,000 files": (box, repo) =>
    benchCommit(box, repo, (agent) => {
      for (let at = 0; at < 5000; at++) agent.write(`src/${at % 50}/file${at}.js`, code(`name${at}`));
    }),
  "A file of 50,000 lines": (box, repo) =>
    benchCommit(box, repo, (agent) =>
      agent.write("large.js", Array.from({ length: 10_000 }, (_, at) => code(`name${at}`)).join("")),
    ),
  "One file with a long history": async (_, repo) => {
    const agent = new Claude(repo);
    await repo.ok("uninstall");
    agent.work("history");
    let smaller = [];
    for (let commits = 1; commits <= 1000; commits++) {
      agent.prompt("Add another");
      agent.edit("history.js", "export function", `${code(`name${commits}`)}export function`);
      await repo.commit();
      if (commits !== 100 && commits !== 1000) continue;
      await repo.ok("index");
      const time = await command(repo, "prompt-log", "--infer");
      row(`\`--infer\`, ${commits} commits`, time, smaller, smaller.length > 0 ? 10 : undefined);
      smaller = ["100 commits", time];
    }
  },
  "An OpenCode database of 3,000 sessions": async (box, repo) => {
    const database = openCodeDatabase(box, 3000);
    row("First index", firstIndex(box));
    const touch = database.prepare("UPDATE session SET time_updated = time_updated + 1 WHERE rowid = 1");
    touch.run();
    row("`index`, after one session has changed", timeOnce(box, "git", ["prompt-log", "index"]));
    await benchHook(box, repo, { beforeCommit: () => touch.run(), scans: false });
  },
  "A million commits": async (box) => {
    const uris = generateLogs(box, { bytes: 100 * MB, sessions: 400 });
    const repo = await longHistory(box, "million", 1_000_000, uris);
    await repo.ok("install");
    await benchHook(box, repo, {});
    await benchLog(repo, 1_000_000);
  },
};
