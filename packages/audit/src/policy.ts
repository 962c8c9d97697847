import { parseJsonFile } from "@git-prompt-log/input";
import { formatTrustRoot, parseTrustRoot, type TrustRoot, toUtc } from "@git-prompt-log/uri";
import * as z from "zod/mini";

export const POLICY_FILE = ".prompt-log.json";

export const DEFAULT_SEVERITIES = {
  invalid: "error",
  "non-canonical": "warning",
  duplicate: "warning",
  misplaced: "warning",
  missing: "warning",
  "remote-form": "warning",
  ambiguous: "warning",
  unresolvable: "off",
  "agent-not-allowed": "error",
  "invalid-agent-uri": "error",
  "trust-root-not-allowed": "error",
  "capability-not-allowed": "error",
  "identity-not-registered": "error",
} as const;

export type Rule = keyof typeof DEFAULT_SEVERITIES;

const described = <Schema extends z.ZodMiniType>(description: string, schema: Schema) =>
  z.optional(schema.check(z.describe(description)));
const Time = z
  .string()
  .check(z.refine((text) => toUtc(text) !== undefined, "expected a time such as 2027-01-31T00:00:00Z"));
const Severity = z.optional(z.enum(["error", "warning", "off"]));
const severities = Object.fromEntries(Object.keys(DEFAULT_SEVERITIES).map((rule) => [rule, Severity]));

const TrustedKey = z.strictObject({
  publicKey: z.string().check(z.regex(/^k4\.public\.[\w-]{43}$/, "expected a public key, k4.public.…")),
  notBefore: z.optional(Time),
  notAfter: z.optional(Time),
});

const Trust = z.strictObject({
  keys: described("The keys that sign this trust root's attestations.", z.array(TrustedKey)),
  capabilities: described(
    "Prefixes or patterns of the capability paths allowed. Absent: any.",
    z.array(z.string()),
  ),
});

const PolicySchema = z.strictObject({
  $schema: z.optional(z.string()),
  rules: described("The severity of each rule.", z.strictObject(severities as Record<Rule, typeof Severity>)),
  allowedAgents: described("The agents whose prompts may be cited. Absent: any.", z.array(z.string())),
  exemptAuthors: described("Names or email addresses whose commits are not checked.", z.array(z.string())),
  allowAliases: described("Whether a session alias may stay in a trailer.", z.boolean()),
  trustRoots: described(
    "The trust roots that an Agent-URI may name. Absent: any.",
    z
      .record(z.string(), Trust)
      .check(
        z.refine(
          (roots) => Object.keys(roots).every(parseTrustRoot),
          "each key is a domain, such as example.com",
        ),
      ),
  ),
  registry: described(
    "The registry's path from the top of the repository.",
    z.string().check(z.minLength(1)),
  ),
});

export type Policy = z.output<typeof PolicySchema>;
export type Trust = z.output<typeof Trust>;

export const policyJsonSchema = (): object => z.toJSONSchema(PolicySchema);

export const parsePolicy = (bytes: Uint8Array | undefined, name = POLICY_FILE): Policy =>
  bytes ? parseJsonFile(name, bytes, PolicySchema) : {};

export function trustIn({ trustRoots = {} }: Policy, root: TrustRoot): Trust | undefined {
  const wanted = formatTrustRoot(root);
  return Object.entries(trustRoots).find(
    ([name]) => formatTrustRoot(parseTrustRoot(name) ?? { host: "" }) === wanted,
  )?.[1];
}
