// The options that the `agent` commands share.
import { resolve } from "node:path";
import type { Verifier } from "@git-prompt-log/identity/attestation";
import { InputError, quoted } from "@git-prompt-log/input";
import { parseTrustRoot, type TrustRoot } from "@git-prompt-log/uri";
import type { Arguments } from "../../command.ts";
import type { Context } from "../../context.ts";
import { localPolicy } from "../../policy-files.ts";

const SPANS_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export function trustRootIn(text: string): TrustRoot {
  const root = parseTrustRoot(text);
  if (!root) throw new InputError(`${quoted(text)} is not a trust root, such as example.com`);
  return root;
}

/** A time, or a span from now in the given direction. */
export function timeIn(text: string, direction: "ago" | "ahead"): Date {
  const [, count, unit = ""] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const time = new Date(
    count ? Date.now() + (direction === "ago" ? -1 : 1) * Number(count) * (SPANS_MS[unit] ?? 0) : text,
  );
  if (Number.isNaN(time.getTime()) || !(count || /^\d{4}-/.test(text)))
    throw new InputError(
      `${quoted(text)} is neither a time such as 2027-01-31T09:00:00Z nor a span such as 12h`,
    );
  return time;
}

export async function registryPathIn(args: Arguments, context: Context): Promise<string> {
  return resolve(args.text("registry") ?? (await localPolicy(context, args.text("policy"))).registryPath);
}

export async function verifierIn(args: Arguments, context: Context): Promise<Verifier> {
  return {
    policy: (await localPolicy(context, args.text("policy"))).policy,
    audience: args.text("audience"),
    now: new Date(),
  };
}
