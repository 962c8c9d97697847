import { knownAgent } from "@git-prompt-log/agents";
import { promptsIn, RecordRemote, withoutPrompt } from "@git-prompt-log/provenance";
import { EXIT, type Run } from "../command.ts";
import { inFull, promptUriIn } from "../operands.ts";
import { advise, confirm, print } from "../terminal/advice.ts";

export const retract: Run = async (args, context) => {
  const project = await context.project();
  const { repository, library } = project;
  const named = await inFull(args.operands[0] ?? "", "prompt", context);
  const uri = promptUriIn(promptsIn([project.resolve(named)])[0]?.uri ?? named);
  const remote = await RecordRemote.open(repository.git, args.text("remote"));
  const shared = await remote.fetch();
  const { uris, records } = withoutPrompt(shared, uri);
  if (records.length === 0) {
    advise(`${remote.label} has no record of that prompt.`);
    return EXIT.no;
  }
  if (
    !args.has("yes") &&
    !(await confirm(`Replace the history of ${remote.label}'s records with one commit that lacks this text?`))
  )
    return EXIT.no;
  await remote.update(shared, (tree) => withoutPrompt(tree, uri).records, true);
  library.forgotten.add(knownAgent(uri.agent), "withheld", uris);
  print("Retracted.");
  advise(
    "Clones that have fetched it, and the server's unreachable objects, still hold the text. Change any secret that was in it.",
  );
  return EXIT.yes;
};
