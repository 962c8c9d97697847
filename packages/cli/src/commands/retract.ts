import { RecordRemote } from "@git-prompt-log/provenance";
import { EXIT, type Run } from "../command.ts";
import { promptUriIn } from "../operands.ts";
import { advise, confirm, print } from "../terminal/advice.ts";

export const retract: Run = async (args, context) => {
  const uri = promptUriIn(args.operands[0] ?? "");
  const { repository, library } = await context.project();
  const remote = await RecordRemote.open(repository.git, args.text("remote"));
  const shared = await remote.fetch();
  if (shared.find(uri).length === 0) {
    advise(`${remote.label} has no record of that prompt.`);
    return EXIT.no;
  }
  if (
    !args.has("yes") &&
    !(await confirm(`Replace the history of ${remote.label}'s records with one commit that lacks this text?`))
  )
    return EXIT.no;
  // The bare record stays, so that a later `push` does not offer the text again.
  await remote.update(
    shared,
    (tree) =>
      tree
        .find(uri)
        .map((found) => ({ ...found, record: { ...found.record, text: undefined, retracted: true } })),
    true,
  );
  for (const found of shared.find(uri))
    library.forgotten.add(found.uri.agent, "withheld", [found.record.uri]);
  print("Retracted.");
  advise(
    "Clones that have fetched it, and the server's unreachable objects, still hold the text. Change any secret that was in it.",
  );
  return EXIT.yes;
};
