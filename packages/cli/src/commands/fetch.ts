import { counted, oneLine } from "@git-prompt-log/input";
import { RecordRemote } from "@git-prompt-log/provenance";
import { EXIT, type Run } from "../command.ts";
import { advise, print, printJson } from "../terminal/advice.ts";

const MOST_WARNINGS = 10;

export const fetch: Run = async (args, context) => {
  const remote = await RecordRemote.open((await context.project()).repository.git, args.text("remote"));
  const tree = await remote.fetch();
  const records = tree.all().length;
  const { rejected } = tree.records;
  if (args.has("json")) printJson({ records, rejected });
  else print(`${remote.label} has ${counted(records, "shared prompt")}.`);
  for (const reason of rejected.slice(0, MOST_WARNINGS)) advise(`warning: left out ${oneLine(reason)}`);
  if (rejected.length > MOST_WARNINGS) advise(`warning: left out ${rejected.length - MOST_WARNINGS} more`);
  return EXIT.yes;
};
