// What the user has taken back. It is kept in the store and in a file beside it, so that it holds when either is lost.

import { dirname, join } from "node:path";
import type { AgentName, LoggedPrompt } from "@git-prompt-log/agents";
import { replaceFile, tryJson, tryRead, tryStat } from "@git-prompt-log/input";
import { parsePromptUri } from "@git-prompt-log/uri";
import * as z from "zod/mini";
import type { Store } from "./store.ts";

export type IsForgotten = (agent: AgentName, prompt: Pick<LoggedPrompt, "session" | "origin">) => boolean;

/** `withheld` is for a URI whose text must not be passed on, wherever it is found. */
export const markOf = (agent: AgentName, kind: "session" | "origin" | "withheld", key: string): string =>
  `${agent} ${kind} ${key}`;

export interface Marks {
  readonly all: ReadonlySet<string>;
  /** Neither copy can be read, so any prompt may have been forgotten. */
  readonly unknown: boolean;
  readonly isForgotten: IsForgotten;
}

/** `uri` is canonical. */
export function isWithheld({ all }: Marks, uri: string | undefined): boolean {
  const parsed = uri && all.size > 0 ? parsePromptUri(uri) : undefined;
  if (!uri || !parsed?.ok) return false;
  const agent = parsed.uri.agent as AgentName;
  return all.has(markOf(agent, "withheld", uri)) || all.has(markOf(agent, "session", parsed.uri.session));
}

const MarksFile = z.object({ marks: z.array(z.string()) });

export class Forgotten {
  private readonly file: string;
  private known?: { readonly stamp: string; readonly marks: Marks };

  constructor(private readonly store: Store) {
    this.file = join(dirname(store.path), "forgotten.json");
  }

  get marks(): Marks {
    const stamp = this.stamp();
    if (this.known?.stamp !== stamp) this.known = { stamp, marks: this.read() };
    return this.known.marks;
  }

  /** Reads both copies, and brings the file up to date. Within a write to the store, the answer holds until its end. */
  read(): Marks {
    const sql = "SELECT agent || ' ' || kind || ' ' || key AS mark FROM forgotten";
    const stored = this.store
      .read((database) => database.all<{ mark: string }>(sql))
      ?.map(({ mark }) => mark);
    const copied = MarksFile.safeParse(tryJson(tryRead(this.file, "utf8") ?? "")).data?.marks;
    const all = new Set([...(copied ?? []), ...(stored ?? [])]);
    if (stored && all.size !== copied?.length) this.copy(all);
    this.known = undefined;
    return {
      all,
      unknown: !stored && !copied && !!tryStat(this.store.path),
      isForgotten: (agent, { session, origin }) =>
        all.has(markOf(agent, "session", session)) || all.has(markOf(agent, "origin", origin)),
    };
  }

  add(agent: AgentName, kind: Parameters<typeof markOf>[1], keys: readonly string[]): void {
    this.store.write((database) => {
      for (const key of keys)
        database.run("INSERT OR IGNORE INTO forgotten VALUES (?, ?, ?)", agent, kind, key);
      this.read();
    });
  }

  isWithheld(uri: string): boolean {
    return isWithheld(this.marks, uri);
  }

  private stamp(): string {
    return [this.store.path, this.file]
      .map(tryStat)
      .map((stats) => `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`)
      .join();
  }

  private copy(marks: ReadonlySet<string>): void {
    try {
      replaceFile(this.file, `${JSON.stringify({ marks: [...marks] })}\n`, 0o600);
    } catch {
      // On a full disk the store still has them, and the next read tries again.
    }
  }
}
