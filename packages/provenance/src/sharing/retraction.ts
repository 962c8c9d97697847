import { agentNamed, type PartJson } from "@git-prompt-log/agents";
import type { OpenedRecord } from "@git-prompt-log/records";
import { formatPromptUri, type PromptUri } from "@git-prompt-log/uri";
import type { RecordTree } from "./shared-prompts.ts";

/** The records that change when a prompt is taken back: its own, and those whose stories quote it. */
export function withoutPrompt(tree: RecordTree, uri: PromptUri): { uris: string[]; records: OpenedRecord[] } {
  const own = tree.find(uri);
  const agent = agentNamed(uri.agent);
  const bare = agent && { agent, session: uri.session, ref: uri.ref };
  const uris = own.length > 0 ? own.map(({ record }) => record.uri) : bare ? [formatPromptUri(bare)] : [];
  const isQuote = (part: PartJson): boolean => uris.includes(part.uri ?? "");
  const quoting = tree.all().filter((found) => !own.includes(found) && found.record.story?.some(isQuote));
  const quote = quoting[0]?.record.story?.find(isQuote);
  // A bare record stays, so that no later `push` offers the text again.
  const marks: readonly OpenedRecord[] =
    own.length === 0 && bare && quote
      ? [
          {
            uri: bare,
            record: {
              version: 1,
              uri: formatPromptUri(bare),
              cited_as: [],
              timestamp: quote.timestamp,
              lines: [],
            },
          },
        ]
      : own;
  const records = [
    ...marks.map((found) => ({
      ...found,
      record: { ...found.record, text: undefined, story: undefined, retracted: true as const },
    })),
    ...quoting.map((found) => ({
      ...found,
      record: { ...found.record, story: found.record.story?.filter((part) => !isQuote(part)) },
    })),
  ];
  return { uris, records };
}
