import { AGENT_NAMES, knownAgent } from "@git-prompt-log/agents";
import { InputError, oneLine, quoted } from "@git-prompt-log/input";
import { type Alias, aliasJson } from "@git-prompt-log/store";
import { EXIT, exitFor, type Run } from "../command.ts";
import { inFull, sessionIn } from "../operands.ts";
import { advise, print, printJson } from "../terminal/advice.ts";

const describe = ({ label, agent, session }: Alias): string =>
  `${oneLine(label)}\t${agent}\t${oneLine(session)}`;

export const add: Run = async ({ operands: [label = "", uri = ""] }, context) => {
  const { library, machine } = context;
  const { agent, session } = sessionIn(await inFull(uri, "either", context), library.resolver({ machine }));
  if (!session)
    throw new InputError(`${quoted(uri)} names no session: give its id, or an alias that is registered`);
  const registration = library.aliases.add({ agent, label, session });
  if (registration.outcome === "invalid") throw new InputError(registration.reason);
  const { alias, outcome } = registration;
  if (outcome === "conflict")
    advise(
      `conflict: ${quoted(alias.label)} already names the session ${alias.session}; \`alias remove\` frees it`,
    );
  else print(describe(alias));
  if (outcome === "added" && library.session(agent, session).length === 0)
    advise("No log on this machine has that session.");
  return exitFor(outcome !== "conflict");
};

export const list: Run = (args, { library }) => {
  for (const alias of library.aliases.list()) {
    if (args.has("json")) printJson(aliasJson(alias));
    else print(describe(alias));
  }
  return exitFor(!library.store.problem);
};

export const remove: Run = (args, { library }) => {
  const [label = ""] = args.operands;
  const agents = args.has("agent") ? [knownAgent(args.required("agent"))] : AGENT_NAMES;
  const [alias, ...others] = agents.flatMap((agent) => library.aliases.find(agent, label) ?? []);
  if (!alias) {
    advise(`No alias is named ${quoted(label)}.`);
    return EXIT.no;
  }
  if (others.length > 0)
    throw new InputError(
      `${[alias, ...others].map(({ agent }) => agent).join(" and ")} each have that alias; choose with --agent`,
    );
  library.aliases.remove(alias);
  print(`Removed ${quoted(alias.label)}.`);
  return EXIT.yes;
};
