import { resolveAgent } from "@git-prompt-log/identity/resolution-client";
import { oneLine } from "@git-prompt-log/input";
import { agentIdentity } from "@git-prompt-log/uri";
import { EXIT, type Run } from "../../command.ts";
import { agentUriIn } from "../../operands.ts";
import { advise, print, printJson } from "../../terminal/advice.ts";
import { verifierIn } from "./options.ts";

export const resolve: Run = async (args, context) => {
  const agent = agentUriIn(args.operands[0] ?? "");
  const resolvers = [...context.settings.all("promptLog.agentResolver"), ...args.all("resolver")];
  const found = await resolveAgent(agent, resolvers, await verifierIn(args, context));
  if ("reason" in found) {
    if (args.has("json")) printJson({ uri: agentIdentity(agent), verified: false, reason: found.reason });
    else advise(`Not resolved: ${found.reason}.`);
    return EXIT.no;
  }
  if (args.has("json")) printJson({ ...found.record, verified: true, expires: found.expires });
  else print(oneLine(found.record.endpoint));
  return EXIT.yes;
};
