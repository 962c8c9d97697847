// The two kinds of evidence for a change that nothing else explains.
import { type Committer, type Edit, type Prompt, printOf } from "@git-prompt-log/agents";

/**
 * The turn whose command is making this commit. A person's `!git commit` has the agent's variables
 * too, but no tool call in its log.
 */
export function committingTurn(commands: readonly Edit[], { agent, session }: Committer): Prompt | undefined {
  const running = commands.filter(
    ({ ended, prompt, action }) =>
      ended === undefined && prompt.agent === agent && (action === "commit" || action === "run"),
  );
  const own = running.filter(({ prompt }) => prompt.session === session);
  const commits = running.filter(({ action }) => action === "commit");
  // A subagent's variable can name a session of its own; two other sessions cannot be told apart.
  const unrivalled = new Set(commits.map(({ prompt }) => prompt.session)).size === 1;
  return (own.at(-1) ?? (unrivalled ? commits.at(-1) : undefined))?.prompt;
}

/** The turn that ran `git commit` in that second, with this subject if its command shows one. */
export function turnThatCommitted(
  commands: readonly Edit[],
  time: number,
  message: string,
): Prompt | undefined {
  const subject = printOf(message.trimStart().split("\n", 1)[0] ?? "").hash;
  return commands.findLast(
    (edit) =>
      edit.action === "commit" &&
      (edit.subject === undefined ? (edit.ended ?? 0) >= time : edit.subject === subject),
  )?.prompt;
}
