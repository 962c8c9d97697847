import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parsePolicy, trustIn } from "@git-prompt-log/audit";
import { keyFileOf } from "@git-prompt-log/identity";
import { newKeyPair } from "@git-prompt-log/identity/attestation";
import { InputError, replaceFile, tryReadFile } from "@git-prompt-log/input";
import { formatTrustRoot } from "@git-prompt-log/uri";
import { EXIT, type Run } from "../../command.ts";
import { policyPath } from "../../policy-files.ts";
import { advise, print } from "../../terminal/advice.ts";
import { trustRootIn } from "./options.ts";

export const keygen: Run = async (args, context) => {
  const root = trustRootIn(args.operands[0] ?? "");
  const name = formatTrustRoot(root);
  const file = args.text("key") ?? keyFileOf(context.installation.folders, root);
  if (existsSync(file))
    throw new InputError(`${file} exists, and a key is never overwritten; give another --key`);
  const path = await policyPath(context, args.text("policy"));
  const policy = args.has("trust") ? parsePolicy(tryReadFile(path), path) : undefined;

  const { publicKey, secretKey } = await newKeyPair();
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, `${secretKey}\n`, { mode: 0o600, flag: "wx" });
  if (policy) {
    const trust = trustIn(policy, root);
    if (trust) trust.keys = [...(trust.keys ?? []), { publicKey }];
    else policy.trustRoots = { ...policy.trustRoots, [name]: { keys: [{ publicKey }] } };
    replaceFile(path, `${JSON.stringify(policy, null, 2)}\n`);
  }
  print(publicKey);
  advise(
    `The secret key is in ${file}. ${policy ? `${path} now trusts the public key.` : `Verifiers need the public key in their policy: ${JSON.stringify({ trustRoots: { [name]: { keys: [{ publicKey }] } } })}`}`,
  );
  return EXIT.yes;
};
