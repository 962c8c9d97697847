// Where the team's policy and registry are read from.

import { dirname, join, resolve } from "node:path";
import { POLICY_FILE, type Policy, parsePolicy } from "@git-prompt-log/audit";
import { readObjects } from "@git-prompt-log/git";
import { type Registry, registryFile, registryIn } from "@git-prompt-log/identity";
import { InputError, tryReadFile, tryStat } from "@git-prompt-log/input";
import type { Context } from "./context.ts";
import { advise } from "./terminal/advice.ts";

export async function policyPath(context: Context, given?: string): Promise<string> {
  return resolve(given ?? join((await context.tryProject())?.repository.root ?? ".", POLICY_FILE));
}

/** From the file that was given, or the work tree's. */
export async function localPolicy(
  context: Context,
  given?: string,
): Promise<{ policy: Policy; registryPath: string }> {
  const path = await policyPath(context, given);
  const bytes = tryReadFile(path);
  if (given && !bytes) throw new InputError(`${given} does not exist`);
  const policy = parsePolicy(bytes, given);
  return { policy, registryPath: resolve(dirname(path), registryFile(policy)) };
}

/** A branch cannot loosen the rules that it is checked by: a file that it changes is read from its base. */
export async function policyForRange(
  context: Context,
  given: string | undefined,
  range?: { base: string; tip: string },
): Promise<{ policy: Policy; registry?: Registry }> {
  if (given || !range) {
    const { policy, registryPath } = await localPolicy(context, given);
    return { policy, registry: registryIn(policy, tryReadFile(registryPath)) };
  }
  const { git, root } = (await context.project()).repository;
  const read = (file: string): Buffer | undefined => {
    const [atBase, atTip] = readObjects(git, [`${range.base}:${file}`, `${range.tip}:${file}`]);
    if (String(atBase) === String(atTip) && tryStat(join(root, file))) return tryReadFile(join(root, file));
    if (String(atBase) !== String(atTip))
      advise(`${file} differs between the ends of the range, so the base's is used. --policy reads another.`);
    return atBase;
  };
  const policy = parsePolicy(read(POLICY_FILE));
  return { policy, registry: registryIn(policy, read(registryFile(policy))) };
}
