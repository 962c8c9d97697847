import { join } from "node:path";
import type { Environment } from "../turn.ts";

/** Where VS Code and its forks keep a user's data, on Linux, macOS and Windows. */
export function editorFolders({ home, variables }: Environment, products: readonly string[]): string[] {
  const bases = [
    variables.XDG_CONFIG_HOME || join(home, ".config"),
    join(home, "Library", "Application Support"),
    variables.APPDATA || join(home, "AppData", "Roaming"),
  ];
  return bases.flatMap((base) => products.map((product) => join(base, product, "User")));
}

/** The path of a `file:` or `vscode-remote:` URI, on the machine that holds the file. */
export function pathOfUri(uri: string): string {
  return withoutDriveSlash(decodeURIComponent(new URL(uri).pathname));
}

export const withoutDriveSlash = (path: string): string => path.replace(/^\/(?=[a-z]:)/i, "");
