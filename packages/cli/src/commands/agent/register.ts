import {
  isEndpoint,
  readRegistry,
  readSecret,
  storeAttestation,
  whileLocked,
} from "@git-prompt-log/identity";
import { InputError, replaceFile } from "@git-prompt-log/input";
import { reservedParameters } from "@git-prompt-log/uri";
import coerce from "semver/functions/coerce.js";
import { EXIT, type Run } from "../../command.ts";
import { agentUriIn } from "../../operands.ts";
import { advise, print } from "../../terminal/advice.ts";
import { registryPathIn } from "./options.ts";

const USUAL_TTL = 3600;

export const register: Run = async (args, context) => {
  const agent = agentUriIn(args.operands[0] ?? "");
  const inline = reservedParameters(agent);
  const endpoint = args.required("endpoint");
  if (!isEndpoint(endpoint)) throw new InputError("--endpoint takes an http or https URL without a password");
  const givenVersion = args.text("version") ?? inline.version;
  const version = givenVersion && coerce(givenVersion, { includePrerelease: true })?.version;
  if (givenVersion !== undefined && !version) throw new InputError("--version takes a version such as 2.1.0");
  const token = args.has("attestation") ? readSecret(args.required("attestation")) : inline.attestation;
  if (token !== undefined && !/^v4\.public\.[\w.-]+$/.test(token))
    throw new InputError("the attestation is not a v4.public token");
  const ttl = args.count("ttl") ?? inline.ttl ?? USUAL_TTL;

  const path = await registryPathIn(args, context);
  const { record } = await whileLocked(path, () => {
    const registry = readRegistry(path);
    const entry = registry.set(agent, { endpoint, ttl, timestamp: new Date().toISOString(), version });
    if (token) storeAttestation(context.installation.folders, agent, token);
    replaceFile(path, registry.toString());
    return entry;
  });
  print(record.uri);
  advise(`Registered in ${path}${token ? "; the attestation is kept in your data folder" : ""}.`);
  return EXIT.yes;
};
