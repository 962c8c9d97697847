// What `doctor` looks at.

import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { AGENT_NAMES, MAX_LINE_BYTES } from "@git-prompt-log/agents";
import { POLICY_FILE, parsePolicy } from "@git-prompt-log/audit";
import type { Installation, Settings } from "@git-prompt-log/config";
import { describeOutcome, outcomesIn } from "@git-prompt-log/hook";
import { counted, localTime, tryReadFile } from "@git-prompt-log/input";
import { daemonStatus } from "@git-prompt-log/protocol";
import type { Project } from "@git-prompt-log/provenance";
import type { Library, ReaderStatus } from "@git-prompt-log/store";
import { parseAgentUri } from "@git-prompt-log/uri";
import { HOOKS, type HookName } from "./method.ts";
import { globalSetup, repositorySetup } from "./setup.ts";
import { recordedIn } from "./shims.ts";

export interface Check {
  readonly name: string;
  readonly status: "ok" | "warning" | "fault";
  readonly message: string;
  readonly remedy?: string;
}

/** What is being checked. */
export interface Subject {
  readonly installation: Installation;
  readonly settings: Settings;
  readonly library: Library;
  tryProject(): Promise<Project | undefined>;
  readLogs(): Promise<void>;
}

const INSTALL = "run `git prompt-log install`";
const RECENT_OUTCOMES = 20;
const ok = (name: string, message: string): Check => ({ name, status: "ok", message });
const warning = (name: string, message: string, remedy: string): Check => ({
  name,
  status: "warning",
  message,
  remedy,
});
const fault = (name: string, message: string, remedy: string): Check => ({
  name,
  status: "fault",
  message,
  remedy,
});
const answers = (program: string, ...args: string[]): boolean =>
  spawnSync(program, args, { timeout: 5000, stdio: "ignore" }).status === 0;

function* hookChecks({ installation }: Subject, project: Project | undefined): Generator<Check> {
  const setups = [...(project ? [repositorySetup(installation)] : []), globalSetup(installation)];
  const runner = (hook: HookName) =>
    setups.flatMap((setup) =>
      setup.live.filter((method) => method.runs(hook)).map((method) => ({ setup, method })),
    )[0];
  const [prepare, companion] = HOOKS.map(runner);
  if (process.env.PROMPT_LOG === "0") yield warning("hooks", "PROMPT_LOG=0 switches them off", "unset it");
  if (!prepare) {
    const displaced = setups.some((setup) => recordedIn(setup.shimFolder) || setup.isDisplaced?.(HOOKS[0]));
    if (displaced)
      yield fault(
        "hooks",
        "installed, but git no longer runs them: they were displaced, or are not executable",
        `${INSTALL} again`,
      );
    else
      yield project
        ? fault("hooks", "not installed", INSTALL)
        : warning(
            "hooks",
            "not installed globally, and this is no repository",
            "run `doctor` in a repository",
          );
    return;
  }
  yield companion
    ? ok("hooks", `run through ${prepare.method.name}`)
    : warning(
        "hooks",
        "the commit-msg companion is missing, so messages typed in the editor get no trailer",
        INSTALL,
      );
  const recorded = recordedIn(prepare.setup.shimFolder);
  if (!recorded?.program || !existsSync(recorded.program)) {
    // Only a shim looks on PATH: a wrapper whose shim is gone does nothing.
    if ((recorded || prepare.setup.hasPlainCopy) && answers("git-prompt-log", "--version"))
      yield ok("program", "git-prompt-log on PATH");
    else yield fault("program", "the hook cannot find its program", INSTALL);
  } else if (recorded.node && answers(recorded.node, "--version")) yield ok("node", recorded.node);
  else
    yield (recorded.node && existsSync(recorded.node) ? fault : warning)(
      "node",
      `${recorded.node} does not run; if it is gone, the hook uses the node on PATH, which a GUI may lack`,
      INSTALL,
    );
  if (project && existsSync(join(project.repository.root, ".gitmodules")))
    yield ok("submodules", "each has its own hooks: run `install` in it, or `install --global`");
}

async function daemonCheck({ installation, settings }: Subject): Promise<Check> {
  const other = settings.text("promptLog.daemonUrl");
  if (other) return ok("daemon", `the hook asks ${other}`);
  const { running, stuck, pid, version, port_problem } = await daemonStatus(installation);
  if (stuck) return fault("daemon", `process ${pid} does not answer`, "run `git prompt-log daemon stop`");
  if (port_problem)
    return warning(
      "daemon",
      `its port is closed: ${port_problem}`,
      "set promptLog.port, and run `git prompt-log daemon start`",
    );
  if (running) return ok("daemon", `version ${version}, process ${pid}`);
  return settings.autostart
    ? ok("daemon", "not running; the next commit starts it")
    : fault("daemon", "not running, and promptLog.autostart is off", "run `git prompt-log daemon start`");
}

function* folderChecks({ installation: { folders }, library }: Subject): Generator<Check> {
  for (const folder of [folders.data, folders.cache]) {
    let nearest = folder;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    try {
      accessSync(join(nearest, "/"), constants.W_OK);
    } catch {
      yield fault(
        "folders",
        `${folder} cannot be written`,
        "make it writable, or set XDG_DATA_HOME and XDG_CACHE_HOME",
      );
    }
  }
  const problem = library.store.check();
  yield problem
    ? fault(
        "pins",
        problem,
        "once it is moved away, `git prompt-log pin` pins again what the logs still have",
      )
    : ok("pins", folders.data);
}

async function* logChecks(subject: Subject): AsyncGenerator<Check> {
  try {
    await subject.readLogs();
  } catch (error) {
    yield fault(
      "index",
      `the logs cannot be indexed: ${(error as Error).message}`,
      `make room in ${subject.installation.folders.cache}, or delete it`,
    );
    return;
  }
  const readers = subject.library.status();
  for (const { reader, folders, logs, prompts, skipped, faults } of readers) {
    const found =
      logs > 0
        ? `${counted(prompts, "prompt")} in ${counted(logs, "log")} (${folders.join(", ")})`
        : "no logs";
    const worst = faults.map((fault) => `${fault.path}: ${troubleOf(fault)}`).join("; ");
    yield faults.length > 0
      ? warning(
          reader,
          `${found}; ${counted(skipped, "line")} skipped. ${worst}`,
          "the rest was read; if this grows, the agent's format has changed, so upgrade git-prompt-log",
        )
      : ok(reader, found);
  }
  if (readers.every(({ logs }) => logs === 0))
    yield warning(
      "logs",
      "no agent's logs were found",
      "if an agent keeps them elsewhere, set its variable, such as CLAUDE_CONFIG_DIR, for git too",
    );
}

function troubleOf({ problem, oversized, skipped }: ReaderStatus["faults"][number]): string {
  if (oversized > 0) return `${counted(oversized, "line")} over the limit of ${MAX_LINE_BYTES / 2 ** 20} MiB`;
  return problem ?? `${counted(skipped, "line")} skipped`;
}

function* settingChecks(subject: Subject, project: Project | undefined): Generator<Check> {
  const { settings } = subject;
  for (const message of settings.allFaults())
    yield warning("settings", message, "correct it with `git config`; until then the default is used");
  for (const agent of AGENT_NAMES) {
    const identity = settings.identityOf(agent);
    if (identity && !parseAgentUri(identity, { lenient: true }).ok)
      yield warning(
        "settings",
        `promptLog.${agent}.identity is not an agent URI`,
        "run `git prompt-log agent new` with --force",
      );
  }
  try {
    if (project) parsePolicy(tryReadFile(join(project.repository.root, POLICY_FILE)));
  } catch (error) {
    yield fault("policy", (error as Error).message, `correct ${POLICY_FILE}`);
  }
}

function* outcomeChecks({ installation }: Subject, project: Project): Generator<Check> {
  const recent = outcomesIn(installation.folders, project.repository.root).slice(-RECENT_OUTCOMES);
  const last = recent.at(-1);
  const troubled = recent.filter(({ detail }) => detail);
  const worst = troubled.at(-1);
  if (!last) yield ok("last commit", "the hook has not run here yet");
  else if (!worst) yield ok("last commit", `at ${localTime(last.time)} the hook ${describeOutcome(last)}`);
  else {
    const message = `${troubled.length} of the last ${counted(recent.length, "run")} had trouble; at ${localTime(worst.time)} the hook ${describeOutcome(worst)}`;
    yield warning(
      "last commits",
      message,
      `see ${join(installation.folders.data, "daemon.log")}, or raise promptLog.timeout; \`git prompt-log fix --infer\` adds missing trailers`,
    );
  }
}

export async function* allChecks(subject: Subject): AsyncGenerator<Check> {
  const project = await subject.tryProject();
  yield* hookChecks(subject, project);
  yield await daemonCheck(subject);
  yield* folderChecks(subject);
  yield* settingChecks(subject, project);
  yield* logChecks(subject);
  if (project) yield* outcomeChecks(subject, project);
}
