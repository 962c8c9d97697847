import { logFolders } from "@git-prompt-log/agents";
import { counted } from "@git-prompt-log/input";
import { EXIT, type Run } from "../command.ts";
import { advise, print, printJson } from "../terminal/advice.ts";

export const index: Run = async (args, context) => {
  context.library.rememberFolders(logFolders());
  await context.readLogs();
  const readers = context.library.status().filter(({ logs }) => logs > 0);
  for (const { reader, agent, logs, prompts, skipped } of readers) {
    if (args.has("json")) printJson({ reader, agent, logs, prompts, skipped });
    else
      print(
        `${reader}: ${counted(prompts, "prompt")} in ${counted(logs, "log")}${skipped > 0 ? `, ${counted(skipped, "line")} skipped` : ""}`,
      );
  }
  if (readers.length === 0) advise("No agent's logs were found.");
  if (readers.some(({ faults }) => faults.length > 0))
    advise("Some logs could not be read in full; `git prompt-log doctor` names them.");
  return EXIT.yes;
};
