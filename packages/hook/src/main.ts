// The hook program. Whatever happens, it prints nothing and exits 0.

import { resolve } from "node:path";
import { installationIn } from "@git-prompt-log/config";
import { readSettings } from "@git-prompt-log/git";
import { finishMessage } from "./editor.ts";
import { noteOutcome, type Outcome } from "./outcomes.ts";
import { prepareMessage } from "./prepare.ts";
import { findPlace } from "./situation.ts";

/** For noting the outcome and ending. */
const RESERVE_MS = 30;

async function main([hook, file = "", ...rest]: readonly string[]): Promise<void> {
  const messageFile = resolve(file);
  if (process.env.PROMPT_LOG === "0") return;
  if (hook === "commit-msg") return finishMessage(messageFile);

  // lefthook leaves {2} as it is where git gave no such argument.
  const [source, revision] = rest.map((argument) => argument.replace(/^\{\d\}$/, "") || undefined);
  const installation = installationIn(__dirname);
  const settings = readSettings(installation.folders.home);
  const place = findPlace();
  const deadline = Date.now() - process.uptime() * 1000 + settings.timeout - RESERVE_MS;
  const outcome = await prepareMessage({
    installation,
    settings,
    place,
    messageFile,
    source,
    revision,
    deadline,
  }).catch((error: Error): Outcome => ({ kind: "failed", detail: error.message }));
  noteOutcome(installation.folders, {
    ...outcome,
    time: Date.now(),
    workTree: resolve(place.workTree),
    head: place.head,
  });
}

main(process.argv.slice(2))
  .catch(() => undefined)
  .finally(() => process.exit(0));
