import { counted } from "@git-prompt-log/input";
import { promptsIn } from "@git-prompt-log/provenance";
import { explain, REASONS } from "@git-prompt-log/store";
import { EXIT, type Run } from "../command.ts";
import { endsAtSession, inFull, sessionIn } from "../operands.ts";
import { advise, print } from "../terminal/advice.ts";

export const forget: Run = async (args, context) => {
  const text = await inFull(args.operands[0] ?? "", "either", context);
  const { library, machine } = context;
  const resolver = library.resolver({ machine });
  const { agent, session } = sessionIn(text, resolver);
  await context.readLogs();
  let forgotten: number;
  if (args.has("session") || endsAtSession(text)) {
    if (!session) {
      advise(`Nothing was forgotten: ${REASONS["alias-not-registered"]}.`);
      return EXIT.no;
    }
    forgotten = library.forget({ agent, session });
  } else {
    const resolution = resolver.resolve(text);
    const prompt = promptsIn([resolution])[0] ?? library.pins.quoted().find(({ uri }) => uri === text.trim());
    if (!prompt) {
      if (resolution.status !== "resolved")
        advise(`Nothing was forgotten, since the URI is ${explain(resolution)}.`);
      return EXIT.no;
    }
    forgotten = Math.max(library.forget(prompt, prompt), 1);
  }
  print(`Forgot ${counted(forgotten, "prompt")}.`);
  advise("The agent's own log is as it was. What you have shared stays until `git prompt-log retract`.");
  return EXIT.yes;
};
