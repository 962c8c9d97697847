// Talks to the daemon on its socket, and starts it.
import { spawn } from "node:child_process";
import { request } from "node:http";
import { connect, type Socket } from "node:net";
import {
  type DaemonSettings,
  type Folders,
  type Installation,
  socketOf,
  VERSION,
} from "@git-prompt-log/config";

export const VERSION_HEADER = "prompt-log-version";
export const PROGRAM_HEADER = "prompt-log-program";

const MAX_REPLY_BYTES = 64 * 1024 * 1024;
const RETRY_MS = 10;
/** A hook's GIT_DIR and GIT_INDEX_FILE would hold the daemon to one repository. */
const NOT_INHERITED = /^(?:GIT_(?!CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM)$)|NODE_OPTIONS$)/;

/** Left to itself, V8 would let the heap grow to several times what reading logs needs. */
const SMALL_HEAP = ["--max-semi-space-size=4", "--heap-growing-percent=30"];

class DaemonAbsent extends Error {}

function connectTo(folders: Folders): Socket {
  const here = process.cwd();
  try {
    process.chdir(folders.data);
  } catch {
    throw new DaemonAbsent("no daemon is running");
  }
  const socket = connect(socketOf(folders));
  process.chdir(here);
  return socket;
}

/** The body of the reply: to `body` posted as MCP, or without one to a health check. */
export async function askDaemon(
  { folders, daemonProgram }: Installation,
  timeoutMs: number,
  body?: string,
): Promise<string> {
  const socket = connectTo(folders);
  const headers = {
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    [VERSION_HEADER]: VERSION,
    [PROGRAM_HEADER]: encodeURIComponent(daemonProgram),
  };
  const [method, path] = body === undefined ? ["GET", "/health"] : ["POST", "/"];
  const call = request({ method, path, headers, createConnection: () => socket });
  let timer: NodeJS.Timeout | undefined;
  return new Promise<string>((resolve, reject) => {
    const absent = (): void => reject(new DaemonAbsent("no daemon is running"));
    timer = setTimeout(() => reject(new Error("the daemon did not answer in time")), timeoutMs);
    call.on("error", absent).end(body);
    call.on("response", (response) => {
      let reply = "";
      if (response.statusCode !== 200) reject(new Error("the daemon refused the request"));
      response.setEncoding("utf8").on("data", (chunk: string) => {
        reply += chunk;
        if (reply.length > MAX_REPLY_BYTES) reject(new Error("the daemon's answer is too long"));
      });
      response.on("error", absent).on("end", () => resolve(reply));
    });
  }).finally(() => {
    clearTimeout(timer);
    call.destroy();
  });
}

export function startDaemon(
  program: string,
  settings: DaemonSettings,
  onFailure: () => void = () => undefined,
): void {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)));
  spawn(process.execPath, [...SMALL_HEAP, program, JSON.stringify(settings)], {
    detached: true,
    stdio: "ignore",
    windowsHide: true,
    env,
  })
    .on("error", onFailure)
    .on("exit", (status) => status === 0 || onFailure())
    .unref();
}

/** Asks again and again until a daemon, which this starts if there is none, answers. */
export async function withDaemon<Answer>(
  installation: Installation,
  settings: DaemonSettings,
  deadline: number,
  ask: () => Promise<Answer>,
): Promise<Answer> {
  let started = false;
  let failed = false;
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof DaemonAbsent)) throw error;
      if (failed || Date.now() + RETRY_MS >= deadline) throw new Error("the daemon did not start");
    }
    if (!started) startDaemon(installation.daemonProgram, settings, () => (failed = true));
    started = true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
