// Section 4.7.
import type { AgentName } from "@git-prompt-log/agents";
import { foldAlias, isSessionId } from "@git-prompt-log/uri";
import type { Store } from "./store.ts";

export interface Alias {
  readonly agent: AgentName;
  /** As it was first registered. */
  readonly label: string;
  readonly session: string;
}

export type Registration =
  | { readonly outcome: "added" | "unchanged" | "conflict"; readonly alias: Alias }
  | { readonly outcome: "invalid"; readonly reason: string };

export const aliasJson = ({ agent, label, session }: Alias): object => ({
  alias: label,
  agent,
  session_id: session,
});

const MAX_LABEL_LENGTH = 200;
const SELECT = "SELECT agent, label, session FROM aliases";

function faultIn(label: string): string | undefined {
  if (label.trim() === "" || [...label].length > MAX_LABEL_LENGTH)
    return `has 1 to ${MAX_LABEL_LENGTH} characters`;
  if (/[\p{Cc}\p{Cs}]/u.test(label)) return "has no control characters";
  if (label === "." || label === "..") return "cannot be . or .., which a URI's path would drop";
  return isSessionId(label) ? "cannot look like a session id" : undefined;
}

export class Aliases {
  constructor(private readonly store: Store) {}

  add(wanted: Alias): Registration {
    const { agent, label, session } = wanted;
    const fault = faultIn(label);
    if (fault) return { outcome: "invalid", reason: `an alias ${fault}` };
    return this.store.write((database) => {
      const alias = this.find(agent, label);
      if (alias) return { outcome: alias.session === session ? "unchanged" : "conflict", alias };
      database.run("INSERT INTO aliases VALUES (?, ?, ?, ?)", agent, foldAlias(label), label, session);
      return { outcome: "added", alias: wanted };
    });
  }

  find(agent: string, label: string): Alias | undefined {
    return this.store.read((database) =>
      database.get<Alias>(`${SELECT} WHERE agent = ? AND folded = ?`, agent, foldAlias(label)),
    );
  }

  list(): Alias[] {
    return this.store.read((database) => database.all<Alias>(`${SELECT} ORDER BY rowid`)) ?? [];
  }

  remove({ agent, label }: Alias): void {
    this.store.write((database) =>
      database.run("DELETE FROM aliases WHERE agent = ? AND folded = ?", agent, foldAlias(label)),
    );
  }
}
