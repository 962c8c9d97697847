import { join } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { type Folders, userFolders } from "./folders.ts";

export const VERSION: string = manifest.version;

/** Where this copy of the product is, and where its user's data are. */
export interface Installation {
  readonly folders: Folders;
  readonly hookProgram: string;
  readonly daemonProgram: string;
  readonly shims: string;
}

export function installationIn(dist: string): Installation {
  return {
    folders: userFolders(),
    hookProgram: join(dist, "hook.cjs"),
    daemonProgram: join(dist, "daemon.cjs"),
    shims: join(dist, "..", "hooks"),
  };
}
