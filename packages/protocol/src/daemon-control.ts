import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { type Installation, VERSION } from "@git-prompt-log/config";
import { InputError, tryJson, tryStat } from "@git-prompt-log/input";
import { askDaemon } from "./daemon-client.ts";
import { lockFileIn, pidFileIn, takeLock } from "./lock.ts";

export interface DaemonStatus {
  readonly running: boolean;
  readonly pid: number | null;
  readonly version: string | null;
  /** It runs, but does not answer. */
  readonly stuck?: true;
  readonly url?: string;
  readonly port_problem?: string;
}

const ANSWER_MS = 2000;
const GRACE_MS = 3000;

export async function health(installation: Installation): Promise<DaemonStatus> {
  const {
    pid,
    version = VERSION,
    url,
    port_problem,
  } = tryJson(await askDaemon(installation, ANSWER_MS)) as Partial<DaemonStatus>;
  if (typeof pid !== "number") throw new InputError("something other than the daemon answers on its socket");
  return { running: true, pid, version, url, port_problem };
}

/** The pid file counts only while the lock is held, so a pid that has been reused is never signalled. */
function lockHolder({ folders: { data } }: Installation): number | undefined {
  if (!tryStat(lockFileIn(data)) || !tryStat(pidFileIn(data))) return undefined;
  const lock = takeLock(data, 0);
  lock?.release();
  return lock ? undefined : Number(readFileSync(pidFileIn(data), "utf8")) || undefined;
}

export async function daemonStatus(installation: Installation): Promise<DaemonStatus> {
  // A daemon that is starting, or handing over after an upgrade, holds the lock a moment before it answers.
  for (const deadline = Date.now() + ANSWER_MS; ; await setTimeout(25)) {
    const status = await health(installation).catch(() => undefined);
    const pid = status ? undefined : lockHolder(installation);
    if (status || !pid) return status ?? { running: false, pid: null, version: null };
    if (Date.now() > deadline) return { running: true, pid, version: null, stuck: true };
  }
}

/** Returns the pid of the daemon that was stopped, if one ran. */
export async function stopDaemon(installation: Installation): Promise<number | undefined> {
  const pid = lockHolder(installation) ?? (await daemonStatus(installation)).pid;
  if (!pid) return undefined;
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    try {
      process.kill(pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
    }
    for (const deadline = Date.now() + GRACE_MS; Date.now() < deadline; await setTimeout(10))
      if (lockHolder(installation) !== pid) return pid;
  }
  throw new InputError(`the daemon, process ${pid}, did not stop`);
}
