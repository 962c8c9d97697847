import { knownAgent } from "@git-prompt-log/agents";
import { InputError } from "@git-prompt-log/input";
import { type Alias, aliasJson } from "@git-prompt-log/store";
import * as z from "zod";
import {
  agentFilter,
  anyAgent,
  limit,
  searchScope,
  type Tool,
  text,
  timeOf,
  tool,
  workingFolder,
} from "./tool.ts";

export const listSessions: Tool = tool({
  name: "list_sessions",
  description: "Lists agents' sessions, the latest first.",
  input: z.object({
    agent: anyAgent,
    limit: limit(20),
    since: text("Only sessions changed after this time, in ISO 8601").optional(),
    until: text("Only sessions last changed before this time").optional(),
    cwd: workingFolder,
  }),
  async run(args, caller) {
    const [wanted, since = -Infinity, until = Infinity] = [
      agentFilter(args.agent),
      timeOf("since", args.since),
      timeOf("until", args.until),
    ];
    const inScope = await searchScope(caller, args.cwd);
    await caller.library.refresh();
    return caller.library
      .sessions()
      .filter(
        ({ latest, modified }) =>
          latest.agent === (wanted ?? latest.agent) &&
          modified > since &&
          modified < until &&
          inScope(latest),
      )
      .slice(0, args.limit)
      .map(({ latest, path, modified }) => ({
        session_id: latest.session,
        agent: latest.agent,
        file_path: path,
        mtime: new Date(modified).toISOString(),
        project: latest.cwd ?? null,
      }));
  },
});

export const registerAlias: Tool = tool({
  name: "register_alias",
  description: "Gives a session a name that prompt: URIs can use in place of its id.",
  writes: true,
  input: z.object({
    alias: text("The name"),
    agent: text("The agent's name"),
    session_id: text("The session's id"),
  }),
  run({ alias, agent, session_id }, { library, machine }) {
    const known = knownAgent(agent);
    const session = library.resolver({ machine }).sessionOf(known, session_id);
    if (!session) throw new InputError("session_id names no session");
    const registration = library.aliases.add({ agent: known, label: alias, session });
    if (registration.outcome === "invalid") throw new InputError(registration.reason);
    if (registration.outcome === "conflict")
      throw new InputError("conflict: that alias already names another session");
    return { ...aliasJson(registration.alias), outcome: registration.outcome };
  },
});

export const listAliases: Tool = tool({
  name: "list_aliases",
  description: "Lists the names given to sessions.",
  input: z.object({ agent: anyAgent }),
  async run({ agent }, caller) {
    const { library, everywhere } = caller;
    const wanted = agentFilter(agent);
    const inScope = await searchScope(caller, undefined);
    const visible = ({ agent, session }: Alias): boolean =>
      everywhere ||
      library
        .session(agent, session)
        .flatMap((entry) => entry.prompt() ?? [])
        .some(inScope);
    return library.aliases
      .list()
      .filter((alias) => alias.agent === (wanted ?? alias.agent) && visible(alias))
      .map(aliasJson);
  },
});
