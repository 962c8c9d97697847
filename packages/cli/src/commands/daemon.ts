import { join } from "node:path";
import { tokenIn } from "@git-prompt-log/daemon/token";
import { InputError } from "@git-prompt-log/input";
import { type DaemonStatus, daemonStatus, health, stopDaemon, withDaemon } from "@git-prompt-log/protocol";
import { type Arguments, EXIT, exitFor, type Run } from "../command.ts";
import { advise, print, printJson } from "../terminal/advice.ts";

const START_MS = 15_000;

function tell(status: DaemonStatus, args: Arguments): void {
  const { running, pid, version, url, stuck, port_problem } = status;
  if (args.has("json")) printJson(status);
  else if (stuck)
    print(`Process ${pid} is the daemon, but does not answer. \`git prompt-log daemon stop\` ends it.`);
  else
    print(
      running
        ? `The daemon is running: version ${version}, process ${pid}${url ? `, ${url}` : ""}`
        : "The daemon is not running.",
    );
  if (port_problem) advise(`It serves its socket only, since its port could not be opened: ${port_problem}`);
}

export const start: Run = async (args, { installation, settings }) => {
  const before = await daemonStatus(installation);
  // One that the hook started has no port.
  if (before.running && !before.url) await stopDaemon(installation);
  const started = await withDaemon(installation, settings.forDaemon(true), Date.now() + START_MS, () =>
    health(installation),
  ).catch((error: Error) => {
    throw new InputError(`${error.message}; see ${join(installation.folders.data, "daemon.log")}`);
  });
  for (const fault of settings.allFaults()) advise(`warning: ${fault}`);
  tell(started, args);
  return EXIT.yes;
};

export const stop: Run = async (_, { installation }) => {
  const pid = await stopDaemon(installation);
  print(pid ? `Stopped the daemon, process ${pid}.` : "The daemon is not running.");
  return EXIT.yes;
};

export const status: Run = async (args, { installation }) => {
  const found = await daemonStatus(installation);
  tell(found, args);
  return exitFor(found.running && !found.stuck);
};

export const token: Run = (args, { installation }) => {
  print(tokenIn(installation.folders.data, args.has("remote") ? "remote" : "user"));
  return EXIT.yes;
};
