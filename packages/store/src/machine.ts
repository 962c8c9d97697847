import { hostname, userInfo } from "node:os";
import type { Folders } from "@git-prompt-log/config";
import type { LibraryOptions } from "./library.ts";
import type { Machine } from "./resolver.ts";

/** Both are looked up only when a remote URI asks for them. */
export function thisMachine(otherNames: () => readonly string[]): Machine {
  return {
    get hosts(): string[] {
      return [hostname(), ...otherNames()];
    },
    get user(): string {
      return userInfo().username;
    },
  };
}

export function libraryOptions({ home, data, cache }: Folders): LibraryOptions {
  return { dataFolder: data, cacheFolder: cache, environment: { home, variables: process.env } };
}
