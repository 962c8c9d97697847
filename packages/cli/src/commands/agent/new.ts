import { knownAgent } from "@git-prompt-log/agents";
import { InputError } from "@git-prompt-log/input";
import { buildAgentUri, newAgentSuffix } from "@git-prompt-log/uri";
import { EXIT, type Run } from "../../command.ts";
import { advise, print } from "../../terminal/advice.ts";
import { trustRootIn } from "./options.ts";

export const mint: Run = async (args, context) => {
  const agent = knownAgent(args.operands[0] ?? "");
  const built = buildAgentUri({
    trustRoot: trustRootIn(args.required("trust-root")),
    capability: (args.text("capability") ?? `coding/${agent}`).toLowerCase().split("/"),
    prefix: (args.text("type") ?? "llm").toLowerCase(),
    suffix: newAgentSuffix(),
  });
  if (!built.ok) throw new InputError(built.error.message);
  if (!args.has("global")) await context.project();
  const setting = ["config", args.has("global") ? "--global" : "--local", `promptLog.${agent}.identity`];
  if (!args.has("force") && (await context.git.tryText(setting))) {
    advise(`${agent} has an identity already. --force replaces it.`);
    return EXIT.no;
  }
  await context.git.text([...setting, built.text]);
  print(built.text);
  advise(`Commits that cite ${agent} will now carry this as Agent-URI.`);
  return EXIT.yes;
};
