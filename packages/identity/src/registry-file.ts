// The registry on disk.

import { mkdirSync, rmdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { InputError, tryReadFile, tryStat } from "@git-prompt-log/input";
import { Registry } from "./registry.ts";

const LOCK_WAIT_MS = 10_000;

export function readRegistry(path: string): Registry {
  const bytes = tryReadFile(path);
  return bytes ? Registry.parse(path, bytes) : new Registry();
}

/** Reads the file again when it has changed. */
export function followRegistry(path: string): () => Registry {
  let known: { stamp: string; registry: Registry } | undefined;
  return () => {
    const stats = tryStat(path);
    const stamp = `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
    if (known?.stamp !== stamp) known = { stamp, registry: readRegistry(path) };
    return known.registry;
  };
}

/** So that registrations made at once are all kept. */
export async function whileLocked<Result>(path: string, work: () => Result): Promise<Result> {
  const lock = `${path}.lock`;
  mkdirSync(dirname(path), { recursive: true });
  for (
    const deadline = Date.now() + LOCK_WAIT_MS;
    mkdirSync(lock, { recursive: true }) === undefined;
    await setTimeout(20)
  ) {
    if (Date.now() > deadline)
      throw new InputError(`${lock} exists; remove it if no other registration is running`);
  }
  try {
    return work();
  } finally {
    rmdirSync(lock);
  }
}
