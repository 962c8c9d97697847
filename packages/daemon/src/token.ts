import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@git-prompt-log/input";

/** Made on first use. Of two made at once, both callers get the same. */
export function tokenIn(dataFolder: string, kind: "user" | "remote"): string {
  const path = join(dataFolder, kind === "user" ? "token" : "remote-token");
  if (!existsSync(path)) {
    const draft = `${path}.${process.pid}`;
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600 });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  const token = readFileSync(path, "utf8").trim();
  if (token.length < 16) throw new InputError(`${path} holds no token; delete it to get a new one`);
  return token;
}
