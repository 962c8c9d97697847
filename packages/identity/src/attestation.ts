// Attestations: PASETO v4.public tokens in which a trust root vouches for an agent.

import { type Policy, trustIn } from "@git-prompt-log/audit";
import { InputError } from "@git-prompt-log/input";
import {
  type AgentUri,
  agentIdentity,
  coversCapability,
  equivalentAgentUris,
  formatTrustRoot,
  parseAgentUri,
  parseTrustRoot,
} from "@git-prompt-log/uri";
import { PublicProtocol } from "paseto";
import {
  ExportPublicKeyFactory,
  ExportSecretKeyFactory,
  GenerateKeyPairFactory,
  ImportPublicKeyFactory,
  ImportSecretKeyFactory,
  SignFactory,
  VerifyFactory,
} from "paseto/v4/public";
import * as z from "zod/mini";

const v4 = new PublicProtocol(
  GenerateKeyPairFactory,
  SignFactory,
  VerifyFactory,
  ImportPublicKeyFactory,
  ImportSecretKeyFactory,
  ExportPublicKeyFactory,
  ExportSecretKeyFactory,
);

const MAX_TOKEN_LENGTH = 16_384;
const Time = z.iso.datetime({ offset: true });
const Claims = z.object({
  iss: z.string(),
  sub: z.string(),
  iat: Time,
  exp: Time,
  capabilities: z.array(z.string()),
  aud: z.nullish(z.string()),
  /** Our addition: without it, a resolver could pair a true token with a false endpoint. */
  endpoint: z.optional(z.string()),
});
export type Claims = z.output<typeof Claims>;

export interface Verifier {
  readonly policy: Policy;
  readonly audience?: string;
  readonly now: Date;
}

export type Verification =
  { readonly valid: true; readonly claims: Claims } | { readonly valid: false; readonly reason: string };

export async function newKeyPair(): Promise<{ publicKey: string; secretKey: string }> {
  const { publicKey, secretKey } = await v4.GenerateKeyPair({ extractable: true });
  return { publicKey: await v4.ExportPublicKey(publicKey), secretKey: await v4.ExportSecretKey(secretKey) };
}

export async function sign(secretKey: string, claims: object): Promise<string> {
  const key = await v4.ImportSecretKey(secretKey as `k4.secret.${string}`).catch(() => {
    throw new InputError("the key file does not hold a secret key, k4.secret.…");
  });
  return v4.Sign(key, claims as Record<string, string>, {
    addIssuedAt: false,
    nonExpiring: !("exp" in claims),
  });
}

function faultInClaims(
  { iss, sub, aud, capabilities }: Claims,
  agent: AgentUri,
  audience: string | undefined,
): string | undefined {
  const [issuer, subject] = [parseTrustRoot(iss), parseAgentUri(sub, { lenient: true })];
  if (!issuer || formatTrustRoot(issuer) !== formatTrustRoot(agent.trustRoot))
    return "its issuer is not the agent's trust root";
  if (!subject.ok || !equivalentAgentUris(subject.uri, agent))
    return `its subject is not ${agentIdentity(agent)}`;
  if (typeof aud === "string" && aud !== audience) return "it is meant for another audience";
  return capabilities.some((granted) => coversCapability(granted, agent.capability))
    ? undefined
    : "none of its capabilities covers the agent's path";
}

export async function verify(
  token: string,
  agent: AgentUri,
  { policy, audience, now }: Verifier,
): Promise<Verification> {
  const refuse = (reason: string): Verification => ({ valid: false, reason });
  if (token.length > MAX_TOKEN_LENGTH || !token.startsWith("v4.public."))
    return refuse("it is not a v4.public token");
  const root = formatTrustRoot(agent.trustRoot);
  // Judged by the time now: whoever has a retired key can write any `iat`.
  const keys = (trustIn(policy, agent.trustRoot)?.keys ?? []).filter(
    ({ notBefore, notAfter }) => now >= new Date(notBefore ?? now) && now <= new Date(notAfter ?? now),
  );
  if (keys.length === 0) return refuse(`the policy has no key for ${root} that is valid now`);
  for (const { publicKey } of keys) {
    const result = await v4
      .Verify(await v4.ImportPublicKey(publicKey as `k4.public.${string}`), token, { now })
      .catch((error: Error & { claim?: string }) => error);
    if (result instanceof Error) {
      if (result.claim)
        return refuse(
          result.claim === "exp"
            ? "it has expired, or has no expiry"
            : `its ${result.claim} claim does not hold yet, or is malformed`,
        );
      continue;
    }
    const claims = Claims.safeParse(result.claims).data;
    if (!claims) return refuse("it needs the claims iss, sub, iat, exp and capabilities");
    const fault =
      Date.parse(claims.exp) <= now.getTime() ? "it has expired" : faultInClaims(claims, agent, audience);
    return fault ? refuse(fault) : { valid: true, claims };
  }
  return refuse(`its signature is not from a key of ${root}`);
}
