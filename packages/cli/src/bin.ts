#!/usr/bin/env node
// Tiny, so that a shim that was copied by hand reaches the hook without loading the rest.
import { join } from "node:path";
import { userFolders } from "@git-prompt-log/config";
import { loadCompiled } from "./code-cache.ts";

if (process.argv[2] === "hook") {
  process.argv.splice(2, 1);
  require(join(__dirname, "hook.cjs"));
} else {
  const cli = loadCompiled(join(__dirname, "cli.cjs"), join(userFolders().cache, "cli.v8"), require);
  (cli as typeof import("./main.ts")).main(process.argv.slice(2), __dirname);
}
