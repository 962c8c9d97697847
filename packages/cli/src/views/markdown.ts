// A pull request's description. It is passed on, so prompts are redacted, and all text is in code.
import { leadOf } from "@git-prompt-log/agents";
import { type Commit, subjectOf } from "@git-prompt-log/git";
import { codeBlock, codeSpan, shortened } from "@git-prompt-log/input";
import { type Entry, type Group, groupByPrompt } from "@git-prompt-log/provenance";
import { redact } from "@git-prompt-log/records/redact";
import { explain } from "@git-prompt-log/store";
import { shortId } from "../terminal/text.ts";
import { NO_TEXT } from "./prompt.ts";

const SHORT_LENGTH = 1000;
const LEAD_LENGTH = 300;

export async function markdownOf(entries: readonly Entry[], home: string, full: boolean): Promise<string> {
  const listed = (commits: readonly Commit[]): string =>
    commits.map(({ id, message }) => `- ${shortId(id)} ${codeSpan(subjectOf(message))}`).join("\n");
  const section = async ({ cited, commits }: Group): Promise<string[]> => {
    if (cited.status !== "resolved")
      return [
        `**A prompt that is ${cited.status}**`,
        codeSpan(explain(cited)),
        listed(commits),
        codeSpan(cited.uri),
      ];
    const { agent, model, time, text } = cited.prompt;
    const facts = [
      `**${agent}**`,
      model && codeSpan(model),
      `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`,
      cited.inferred && "inferred",
    ];
    const block = async (words: string, length: number): Promise<string> =>
      codeBlock(shortened((await redact(words, home)).text, full ? Infinity : length));
    const lead = leadOf(cited.prompt);
    return [
      facts.filter(Boolean).join(" · "),
      ...(lead ? [await block(lead, LEAD_LENGTH), "and then"] : []),
      await block(text ?? NO_TEXT, SHORT_LENGTH),
      listed(commits),
      `<sub>${codeSpan(cited.uri)}</sub>`,
    ];
  };
  const oldestFirst =
    (entries[0]?.commit.time ?? 0) >= (entries.at(-1)?.commit.time ?? 0) ? entries.toReversed() : entries;
  const groups = groupByPrompt(oldestFirst);
  const others = oldestFirst.filter(({ prompts }) => prompts.length === 0).map(({ commit }) => commit);
  const parts = groups.length > 0 ? ["## Prompts"] : [];
  for (const group of groups) parts.push(...(await section(group)));
  if (others.length > 0) parts.push("## Commits that cite no prompt", listed(others));
  return parts.length > 0 ? `${parts.join("\n\n")}\n` : "";
}
