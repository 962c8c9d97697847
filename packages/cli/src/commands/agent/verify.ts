import { readSecret } from "@git-prompt-log/identity";
import { verify as verifyToken } from "@git-prompt-log/identity/attestation";
import { InputError } from "@git-prompt-log/input";
import { reservedParameters } from "@git-prompt-log/uri";
import { exitFor, type Run } from "../../command.ts";
import { agentUriIn } from "../../operands.ts";
import { print, printJson } from "../../terminal/advice.ts";
import { verifierIn } from "./options.ts";

export const verify: Run = async (args, context) => {
  const agent = agentUriIn(args.operands[0] ?? "");
  const token = args.has("attestation")
    ? readSecret(args.required("attestation"))
    : reservedParameters(agent).attestation;
  if (token === undefined) throw new InputError("--attestation is needed");
  const verification = await verifyToken(token, agent, await verifierIn(args, context));
  if (args.has("json")) printJson(verification);
  else
    print(
      verification.valid ? `Valid until ${verification.claims.exp}.` : `Refused: ${verification.reason}.`,
    );
  return exitFor(verification.valid);
};
