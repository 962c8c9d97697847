import { keyFileOf, readSecret } from "@git-prompt-log/identity";
import { type Claims, sign } from "@git-prompt-log/identity/attestation";
import { InputError } from "@git-prompt-log/input";
import { agentIdentity, coversCapability, formatTrustRoot } from "@git-prompt-log/uri";
import { EXIT, type Run } from "../../command.ts";
import { agentUriIn } from "../../operands.ts";
import { print } from "../../terminal/advice.ts";
import { timeIn } from "./options.ts";

const toSeconds = (time: Date): string => time.toISOString().replace(/\.\d+Z$/, "Z");

export const attest: Run = async (args, { installation }) => {
  const agent = agentUriIn(args.operands[0] ?? "");
  const capabilities = args.has("capability") ? args.all("capability") : [agent.capability.join("/")];
  if (!capabilities.some((granted) => coversCapability(granted, agent.capability)))
    throw new InputError(`no --capability is a prefix of ${agent.capability.join("/")}`);
  const [now, expires] = [new Date(), timeIn(args.text("expires") ?? "30d", "ahead")];
  if (expires <= now) throw new InputError("--expires is in the past");
  const optional = {
    ...(args.has("audience") && { aud: args.text("audience") }),
    ...(args.has("endpoint") && { endpoint: args.text("endpoint") }),
  };
  const claims: Claims = {
    iss: formatTrustRoot(agent.trustRoot),
    sub: agentIdentity(agent),
    iat: toSeconds(now),
    exp: toSeconds(expires),
    capabilities,
    ...optional,
  };
  print(await sign(readSecret(args.text("key") ?? keyFileOf(installation.folders, agent.trustRoot)), claims));
  return EXIT.yes;
};
