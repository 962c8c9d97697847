// A module of its own, since undici is slow to load.
import { Agent, fetch as undiciFetch } from "undici";

/** Without a certificate, it trusts the system's authorities. */
export function clientTrusting(ca: Buffer | undefined): { fetch: typeof fetch; close(): Promise<void> } {
  const dispatcher = new Agent({ connect: { ca } });
  const request = (target: string, init: object): Promise<unknown> =>
    undiciFetch(target, { ...init, dispatcher });
  return { fetch: request as typeof fetch, close: () => dispatcher.destroy() };
}
