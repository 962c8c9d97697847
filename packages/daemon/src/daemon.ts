import { chmodSync, mkdirSync, rmSync, watch, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { tryStat } from "@git-prompt-log/input";
import { lockFileIn, PROGRAM_HEADER, pidFileIn, takeLock } from "@git-prompt-log/protocol";
import { Library, type LibraryOptions, type Machine } from "@git-prompt-log/store";
import { BackgroundReading } from "./background.ts";
import { answerHook, isHealthCheck, listen, mcpListener, SERVER_OPTIONS, sendJson } from "./http.ts";
import { openPort, type PortSettings } from "./port.ts";
import { SERVER_NAME, TOOLS } from "./server.ts";

export interface DaemonOptions extends LibraryOptions {
  readonly machine: Machine;
  readonly version: string;
  /** From the data folder, where the daemon runs, so that a long path is no obstacle. */
  readonly socket: string;
  readonly port?: PortSettings;
  /** Asked at each request on the socket: whether a newer program should take over. */
  isOutdated(request: IncomingMessage): boolean;
  /** Never given prompt text. */
  log(line: string): void;
}

export type Ending = "not needed" | "stopped" | "idle" | "folder gone" | "outdated";

const IDLE_MS = 8 * 3_600_000;
const CHECK_MS = 60_000;
/** Long enough for a daemon that is ending to let go. */
const LOCK_WAIT_MS = 300;

/** Serves until there is a reason to end, and gives that reason. */
export async function runDaemon(options: DaemonOptions): Promise<Ending> {
  const { dataFolder, log } = options;
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  chmodSync(dataFolder, 0o700);
  process.chdir(dataFolder);
  process.umask(0o077);
  const lock = takeLock(dataFolder, LOCK_WAIT_MS);
  if (!lock) return "not needed";
  try {
    writeFileSync(pidFileIn(dataFolder), String(process.pid));
  } catch (error) {
    log(String(error));
  }
  const daemon = new Daemon(options);
  try {
    return await daemon.serve();
  } finally {
    await daemon.close();
    lock.release();
  }
}

class Daemon {
  private readonly background = new BackgroundReading(
    () => this.library,
    (error) => this.options.log(`reading logs: ${error}`),
  );
  private readonly library: Library;
  private readonly servers: Server[] = [];
  private lastRequest = Date.now();
  private port: { url?: string; port_problem?: string } = {};
  private end: (ending: Ending) => void = () => undefined;

  constructor(private readonly options: DaemonOptions) {
    this.library = new Library({ ...options, onChange: () => this.background.schedule() });
  }

  async serve(): Promise<Ending> {
    const { machine, version, socket, port, dataFolder, log } = this.options;
    const ended = new Promise<Ending>((resolve) => {
      this.end = resolve;
    });
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => this.end("stopped"));
    const caller = { library: this.library, machine, everywhere: true };
    if (port) {
      try {
        const { server, url } = await openPort(port, {
          caller,
          version,
          dataFolder,
          health: () => this.health(),
        });
        this.adopt(server);
        this.port = { url };
      } catch (error) {
        this.port = { port_problem: (error as Error).message };
        log(`port ${port.port}: ${this.port.port_problem}`);
      }
    }
    const serveMcp = mcpListener(TOOLS.socket, caller, version);
    const server = createServer(SERVER_OPTIONS, (request, response) => {
      if (this.options.isOutdated(request)) response.once("close", () => this.end("outdated"));
      if (isHealthCheck(request))
        sendJson(response, 200, { ...this.health(), ...this.port, pid: process.pid });
      else if (request.headers[PROGRAM_HEADER]) void answerHook(request, response, caller);
      else serveMcp(request, response);
    });
    if (process.platform !== "win32") rmSync(socket, { force: true });
    await listen(this.adopt(server), { path: socket });
    this.watchForEnd();
    this.background.schedule(100);
    return ended;
  }

  /** Lets the requests that have begun finish. */
  async close(): Promise<void> {
    const closed = Promise.all(this.servers.map((server) => new Promise((resolve) => server.close(resolve))));
    this.background.pause();
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 1000))]);
    this.library.close();
  }

  private adopt(server: Server): Server {
    this.servers.push(server);
    return server.prependListener("request", (request: IncomingMessage, response: ServerResponse) => {
      this.lastRequest = Date.now();
      if (request.method === "POST") response.once("close", this.background.pause());
    });
  }

  private health(): object {
    return {
      status: "ok",
      server: SERVER_NAME,
      version: this.options.version,
      uptime_seconds: Math.floor(process.uptime()),
    };
  }

  private watchForEnd(): void {
    const { dataFolder, socket, port } = this.options;
    const lockFile = tryStat(lockFileIn(dataFolder))?.ino;
    const check = (): void => {
      const reachable = process.platform === "win32" || tryStat(socket);
      if (!reachable || tryStat(lockFileIn(dataFolder))?.ino !== lockFile) this.end("folder gone");
      // Nothing would start the daemon again for a client of its port.
      else if (!port && !this.background.busy && Date.now() - this.lastRequest > IDLE_MS) this.end("idle");
    };
    setInterval(check, CHECK_MS).unref();
    try {
      watch(dataFolder, { persistent: false }, (event) => event === "rename" && check()).on("error", check);
    } catch {
      // The system has run out of watches; the timer notices a little later.
    }
  }
}
