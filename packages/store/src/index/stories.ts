import {
  type AgentName,
  addTokens,
  NO_STORY,
  NO_TOKENS,
  type Prompt,
  type Said,
  type SessionEntry,
  type Story,
  type Tokens,
} from "@git-prompt-log/agents";
import type { Database } from "@git-prompt-log/input";
import { Conversation } from "../stories/conversation.ts";
import type { Turn } from "../stories/dependence.ts";
import type { TurnColumns } from "./prompts.ts";

type WordsRow = TurnColumns & Turn["said"][number];

interface Session {
  /** Where each prompt is in the conversation. */
  readonly places: ReadonlyMap<string, number>;
  readonly conversation: Conversation;
  readonly tokens: readonly (Tokens | undefined)[];
}

const REMEMBERED_SESSIONS = 64;

/** The stories of logged prompts. It remembers sessions, so it must not outlive a refresh. */
export class Stories {
  private readonly sessions = new Map<string, Session>();

  constructor(
    private readonly database: Database,
    private readonly entriesOf: (agent: AgentName, session: string) => readonly SessionEntry[],
    private readonly filesOf: (prompt: Prompt) => readonly string[],
  ) {}

  of({ agent, session, uri }: Prompt): Story {
    const { places, conversation, tokens } = this.session(agent, session);
    const at = places.get(uri);
    return at === undefined ? NO_STORY : { parts: conversation.partsOf(at), tokens: tokens[at] };
  }

  private session(agent: AgentName, id: string): Session {
    const session = this.sessions.get(id) ?? this.read(agent, id);
    this.sessions.delete(id);
    const [oldest = ""] = this.sessions.set(id, session).keys();
    if (this.sessions.size > REMEMBERED_SESSIONS) this.sessions.delete(oldest);
    return session;
  }

  private read(agent: AgentName, session: string): Session {
    const entries = this.entriesOf(agent, session).map((entry) => ({ ...entry, found: entry.prompt() }));
    const places = new Map<string, number>();
    const turns: ((Turn & { said: WordsRow[] }) | undefined)[] = [];
    for (const { found } of entries) {
      if (found?.text === undefined) turns.push(undefined);
      // An editor can keep two records of one session.
      else if (!places.has(found.uri)) places.set(found.uri, turns.push(this.turnOf(found, found.text)) - 1);
    }
    const byId = new Map(entries.flatMap((entry) => entry.ids.map((id) => [id, entry] as const)));
    const placeOf = ({ turn, turn_time }: TurnColumns): number => {
      const entry = turn === null ? entries.findLast(({ time }) => time <= (turn_time ?? 0)) : byId.get(turn);
      return places.get(entry?.found?.uri ?? "") ?? -1;
    };

    const words =
      "SELECT turn, turn_time, role, time, text FROM words WHERE session = ? ORDER BY time, rowid";
    for (const row of this.database.all<WordsRow>(words, session)) turns[placeOf(row)]?.said.push(row);
    const tokens: Tokens[] = [];
    // What was read ahead, under a negative id, is read again later.
    const used = "SELECT turn, turn_time, input, output, cached FROM tokens WHERE session = ? AND +log > 0";
    for (const row of this.database.all<TurnColumns & Tokens>(used, session)) {
      const at = placeOf(row);
      if (at >= 0) tokens[at] = addTokens(tokens[at] ?? NO_TOKENS, row);
    }
    const conversation = new Conversation(turns, (earlier) => this.session(agent, earlier).conversation);
    return { places, conversation, tokens };
  }

  private turnOf(prompt: Prompt, text: string): Turn & { said: WordsRow[] } {
    let files: readonly string[] | undefined;
    return {
      prompt: { uri: prompt.uri, time: prompt.time, cwd: prompt.cwd, text },
      said: [],
      files: () => {
        files ??= this.filesOf(prompt);
        return files;
      },
    };
  }
}

/** Replies are not searched. A session into which a plan was carried takes its request from another. */
export function sessionsWithText(database: Database, test: (text: string) => boolean): Set<string> {
  const sessions = new Set<string>();
  const sql = `SELECT session, text, '' AS role FROM prompts UNION ALL SELECT session, text, role FROM words WHERE role <> 'reply'`;
  for (const { session, text, role } of database.each<Pick<Said, "session" | "text" | "role">>(sql))
    if (!sessions.has(session) && (role === "origin" || test(text))) sessions.add(session);
  return sessions;
}
