import { readRegistry } from "@git-prompt-log/identity";
import { InputError } from "@git-prompt-log/input";
import { agentIdFacts, formatTrustRoot, matchesAgent } from "@git-prompt-log/uri";
import { exitFor, type Run } from "../../command.ts";
import { advise, print, printJson } from "../../terminal/advice.ts";
import { registryPathIn, timeIn, trustRootIn } from "./options.ts";

export const find: Run = async (args, context) => {
  const [key, root] = [args.text("key"), args.text("trust-root")];
  if (key !== undefined && !/^[0-9a-f]{64}$/i.test(key))
    throw new InputError("--key takes 64 hex digits, as `git prompt-log uri` prints them");
  const [createdSince, createdUntil] = ["since", "until"].map((option) =>
    args.has(option) ? timeIn(args.required(option), "ago") : undefined,
  );
  const query = {
    trustRoot: root && formatTrustRoot(trustRootIn(root)),
    capability: args.text("capability"),
    type: args.text("type"),
    createdSince,
    createdUntil,
  };
  const path = await registryPathIn(args, context);
  const registry = readRegistry(path);
  const found = (key ? registry.withKey(key) : registry.all)
    .filter(({ agent }) => matchesAgent(agent, query))
    .slice(0, args.count("limit"));
  for (const { agent, record } of found) {
    if (args.has("json")) printJson({ ...record, created_at: agentIdFacts(agent).createdAt });
    else print(`${record.uri}\t${new URL(record.endpoint).href}`);
  }
  if (found.length === 0) advise(`No agent in ${path} matches.`);
  return exitFor(found.length > 0);
};
