import {
  type Changes,
  globalSetup,
  install as installHooks,
  repositorySetup,
  type Setup,
  uninstall as uninstallHooks,
} from "@git-prompt-log/install";
import { type Arguments, EXIT, type Run } from "../command.ts";
import type { Context } from "../context.ts";
import { advise, confirm, print } from "../terminal/advice.ts";

async function setupFor(args: Arguments, context: Context): Promise<Setup> {
  if (args.has("global")) return globalSetup(context.installation);
  await context.project();
  return repositorySetup(context.installation);
}

function tell({ done, notes }: Changes, otherwise: string): void {
  print(done.length > 0 ? done.join("\n") : otherwise);
  for (const note of notes) advise(note);
}

export const install: Run = async (args, context) => {
  const setup = await setupFor(args, context);
  if (setup.warning && !setup.obstacle) {
    advise(setup.warning);
    if (!args.has("yes") && !(await confirm("Go ahead?"))) return EXIT.no;
  }
  const changes = installHooks(setup, context.installation);
  tell(changes, "Already installed; nothing changed.");
  if (changes.done.length > 0)
    advise(
      `Installed through ${setup.chosen.name}. New commits will cite their prompts; \`git prompt-log --infer\` shows those of past ones.`,
    );
  return EXIT.yes;
};

export const uninstall: Run = async (args, context) => {
  tell(uninstallHooks(await setupFor(args, context)), "Not installed; nothing changed.");
  return EXIT.yes;
};
