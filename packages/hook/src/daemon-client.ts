// Talks to the daemon on its socket. HTTP/1.0 needs no client library, which a commit would wait for.
import { spawn } from "node:child_process";
import { connect, type Socket } from "node:net";
import { type Folders, socketOf } from "./folders.ts";
import { type Installation, VERSION } from "./installation.ts";
import type { DaemonSettings } from "./settings.ts";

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
  const head = [
    body === undefined ? "GET /health HTTP/1.0" : "POST / HTTP/1.0",
    "host: localhost",
    "accept: application/json, text/event-stream",
    "content-type: application/json",
    `content-length: ${Buffer.byteLength(body ?? "")}`,
    `${VERSION_HEADER}: ${VERSION}`,
    `${PROGRAM_HEADER}: ${encodeURIComponent(daemonProgram)}`,
  ];
  const socket = connectTo(folders);
  const chunks: Buffer[] = [];
  const timer = setTimeout(() => socket.destroy(new Error("the daemon did not answer in time")), timeoutMs);
  await new Promise((resolve, reject) => {
    socket.on("data", (chunk) =>
      socket.bytesRead > MAX_REPLY_BYTES
        ? socket.destroy(new Error("the daemon's answer is too long"))
        : chunks.push(chunk),
    );
    socket.on("error", (error: NodeJS.ErrnoException) =>
      reject(error.code ? new DaemonAbsent("no daemon is running") : error),
    );
    socket.on("end", resolve).write(`${head.join("\r\n")}\r\n\r\n${body ?? ""}`);
  }).finally(() => clearTimeout(timer));
  socket.destroy();
  const reply = Buffer.concat(chunks).toString();
  if (reply === "") throw new DaemonAbsent("the daemon ended without an answer");
  if (!/^HTTP\/1\.\d 200 /.test(reply)) throw new Error("the daemon refused the request");
  return reply.slice(reply.indexOf("\r\n\r\n") + 4);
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
