// Signing keys and attestations, in the private data folder.
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Folders } from "@git-prompt-log/config";
import { InputError, replaceFile, tryReadFile } from "@git-prompt-log/input";
import { type AgentUri, agentKeys, formatTrustRoot, type TrustRoot } from "@git-prompt-log/uri";

export const keyFileOf = ({ data }: Folders, root: TrustRoot): string =>
  join(data, "keys", `${encodeURIComponent(formatTrustRoot(root))}.key`);
const attestationFileOf = ({ data }: Folders, agent: AgentUri): string =>
  join(data, "attestations", agentKeys(agent).agent);

/** `-` is standard input. A token never goes on a command line, where other users could see it. */
export function readSecret(file: string): string {
  const bytes = file === "-" ? readFileSync(0) : tryReadFile(file);
  if (!bytes)
    throw new InputError(
      /^(?:v4|k4)\./.test(file)
        ? "give the name of a file that holds the token or key"
        : `${file} does not exist`,
    );
  return new TextDecoder().decode(bytes).trim();
}

export function storeAttestation(folders: Folders, agent: AgentUri, token: string): void {
  const file = attestationFileOf(folders, agent);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  replaceFile(file, `${token}\n`, 0o600);
}

export const storedAttestation = (folders: Folders, agent: AgentUri): string | undefined =>
  tryReadFile(attestationFileOf(folders, agent))?.toString().trim();
