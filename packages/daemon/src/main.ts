// The daemon's program. Its one argument is the settings of whoever started it.
import { appendFileSync, close, readdirSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { type DaemonSettings, installationIn, socketOf, VERSION } from "@git-prompt-log/config";
import { tryStat } from "@git-prompt-log/input";
import { PROGRAM_HEADER, startDaemon, VERSION_HEADER } from "@git-prompt-log/protocol";
import { libraryOptions, thisMachine } from "@git-prompt-log/store";
import semverGreater from "semver/functions/gt.js";
import { runDaemon } from "./daemon.ts";

const MAX_LOG_BYTES = 256 * 1024;

/** Node itself has opened only lower ones by now. */
const FIRST_INHERITED_DESCRIPTOR = 32;

// A committer's lock or pipe would otherwise be held for as long as the daemon lives.
for (const descriptor of tryStat("/dev/fd") ? readdirSync("/dev/fd").map(Number) : []) {
  if (descriptor >= FIRST_INHERITED_DESCRIPTOR) close(descriptor, () => undefined);
}

const { folders, daemonProgram } = installationIn(__dirname);
const settings: DaemonSettings = JSON.parse(process.argv[2] ?? '{"hostNames":[]}');
const logFile = join(folders.data, "daemon.log");

function log(line: string): void {
  const write = (tryStat(logFile)?.size ?? 0) > MAX_LOG_BYTES ? writeFileSync : appendFileSync;
  try {
    write(logFile, `${new Date().toISOString()} ${line}\n`, { mode: 0o600 });
  } catch {
    // A full disk is no reason to stop answering.
  }
}

function stampOfProgram(): string {
  const stats = tryStat(daemonProgram);
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

const stampAtStart = stampOfProgram();
let successor = daemonProgram;

function isOutdated({ headers }: IncomingMessage): boolean {
  const [version = VERSION, program] = [headers[VERSION_HEADER], headers[PROGRAM_HEADER]];
  const outdated =
    stampOfProgram() !== stampAtStart ||
    (/^\d+\.\d+\.\d+(?:-[\w.]+)?$/.test(String(version)) && semverGreater(String(version), VERSION));
  if (outdated && typeof program === "string") successor = decodeURIComponent(program);
  return outdated;
}

const machine = thisMachine(() => settings.hostNames);
runDaemon({
  ...libraryOptions(folders),
  machine,
  version: VERSION,
  socket: socketOf(folders),
  port: settings.port,
  isOutdated,
  log,
}).then(
  (ending) => {
    if (ending === "outdated") startDaemon(successor, settings);
    if (ending !== "not needed" && ending !== "folder gone") log(`ended: ${ending}`);
    process.exit(0);
  },
  (error) => {
    log(`failed: ${error}`);
    process.exit(1);
  },
);
