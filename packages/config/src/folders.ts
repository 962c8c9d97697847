import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

export interface Folders {
  readonly home: string;
  readonly data: string;
  readonly cache: string;
}

export function userFolders({ HOME, XDG_DATA_HOME, XDG_CACHE_HOME } = process.env): Folders {
  const home = HOME || homedir();
  const within = (base: string | undefined, usual: string): string =>
    join(base && isAbsolute(base) ? base : join(home, usual), "git-prompt-log");
  return { home, data: within(XDG_DATA_HOME, ".local/share"), cache: within(XDG_CACHE_HOME, ".cache") };
}

/** From the data folder: a socket's whole path may have only 104 bytes. */
export function socketOf({ data }: Folders): string {
  return process.platform === "win32"
    ? `\\\\.\\pipe\\${data.replace(/[\\:]/g, "-").slice(-200)}`
    : "daemon.sock";
}
