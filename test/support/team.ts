import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { sandbox, workplace } from "./fixtures.ts";

/** A workplace with a remote, and a teammate's clone of it in another home. */
export async function team() {
  const place = await workplace();
  await place.box.git("init", "-q", "--bare", "origin.git");
  await place.repo.sh("git remote add origin ../origin.git && git push -qu origin main");
  const origin = place.box.at("origin.git");
  const other = sandbox({ email: "mate@example.com" });
  await other.git("clone", "-q", origin.path, "shop");
  return { ...place, origin, mate: other.at("shop") };
}

export const sharedIn = (origin) => origin.git("log", "-p", "--glob=refs/prompts/*");
export const filesHolding = (text, ...folders) =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => statSync(path).isFile() && readFileSync(path).includes(text));
