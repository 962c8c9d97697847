import { uriPartsOf } from "@git-prompt-log/agents";
import { type CommitObject, type MessageOptions, planRewrite, type Rewrite } from "@git-prompt-log/audit";
import { foldsTrailers, trailersFor } from "@git-prompt-log/config";
import { strongest } from "@git-prompt-log/evidence";
import { commitNamed, commitsById, subjectOf } from "@git-prompt-log/git";
import { counted, InputError, oneLine, quoted, shellWord, withoutQuery } from "@git-prompt-log/input";
import {
  applyRewrite,
  type Branch,
  citeCommits,
  type Project,
  readBranch,
  refsLeftBehind,
} from "@git-prompt-log/provenance";
import { AGENT_URI, findTrailers, PROMPT_URL, promptUrlsIn, type Trailer } from "@git-prompt-log/trailers";
import { type Arguments, EXIT, type Run } from "../command.ts";
import type { Context } from "../context.ts";
import { inFull, promptUriIn } from "../operands.ts";
import { localPolicy } from "../policy-files.ts";
import { advise, confirm, print, printJson } from "../terminal/advice.ts";
import { type Look, lookOf } from "../terminal/screen.ts";
import { shortId } from "../terminal/text.ts";

async function additions(
  args: Arguments,
  context: Context,
  project: Project,
  { commits, inRange }: Branch,
): Promise<Map<string, Trailer[]>> {
  const { git } = project.repository;
  const added = new Map<string, Trailer[]>();
  for (const given of args.all("add")) {
    const [, revision, named] = /^(.+?)=(\s*prompt:.*|[\w.~-]+)$/is.exec(given) ?? [];
    if (!revision || !named) throw new InputError(`--add takes <commit>=<prompt: URI>, not ${quoted(given)}`);
    const value = await inFull(named, "prompt", context);
    promptUriIn(value);
    const id = await commitNamed(git, revision);
    if (!inRange.has(id))
      throw new InputError(`${revision} is not among the commits to fix; give a range that holds it`);
    added.set(id, [...(added.get(id) ?? []), { key: PROMPT_URL, value }]);
  }
  if (!args.has("infer")) return added;
  await context.readLogs();
  const untagged = commits.filter(
    ({ id, message }) => inRange.has(id) && !added.has(id) && promptUrlsIn(message).length === 0,
  );
  const { settings } = context;
  for await (const [id, { citations }] of citeCommits(
    project,
    await commitsById(
      git,
      untagged.map(({ id }) => id),
    ),
  )) {
    const cited = strongest(citations, settings.maxTrailers).map(({ prompt }) => ({
      uri: uriPartsOf(prompt),
    }));
    added.set(id, trailersFor(cited, settings));
  }
  return added;
}

const trailerLines = ({ message }: CommitObject): string[] =>
  [PROMPT_URL, AGENT_URI]
    .flatMap((key) => findTrailers(message, key))
    .map(
      ({ key, value, inBlock }) =>
        `${key}: ${oneLine(withoutQuery(value))}${inBlock ? "" : " (outside the trailer block)"}`,
    );

function changesOf({ before, after }: Rewrite): { removed: string[]; added: string[] } {
  const added = trailerLines(after);
  const removed = trailerLines(before).filter(
    (line) => !added.includes(line) || !added.splice(added.indexOf(line), 1),
  );
  return { removed, added };
}

function planLines(rewrite: Rewrite, { paint }: Look): string[] {
  const { removed, added } = changesOf(rewrite);
  const { id, message } = rewrite.before;
  return [
    `${paint("yellow", shortId(id))} ${oneLine(subjectOf(message))}`,
    ...removed.map((line) => paint("red", `  - ${line}`)),
    ...added.map((line) => paint("green", `  + ${line}`)),
  ];
}

export const fix: Run = async (args, context) => {
  const project = await context.project();
  const { git, root } = project.repository;
  const branch = await readBranch(git, args.operands[0]);
  const { policy } = await localPolicy(context, args.text("policy"));
  const added = await additions(args, context, project, branch);
  const usual: MessageOptions = {
    fold: foldsTrailers(context.settings, root),
    dropInvalid: args.has("drop-invalid"),
  };
  const plan = planRewrite(branch.commits, { policy, lookUp: project.lookUp }, ({ id }) =>
    branch.inRange.has(id) ? { ...usual, add: added.get(id) } : undefined,
  );
  const rewrites = [...plan.values()];
  const reworded = rewrites.filter(({ before, after }) => before.rawMessage !== after.rawMessage);
  const look = await lookOf(args, git);
  if (args.has("json"))
    for (const rewrite of reworded)
      printJson({ commit: rewrite.before.id, new_commit: rewrite.after.id, ...changesOf(rewrite) });
  else if (reworded.length > 0) print(reworded.flatMap((rewrite) => planLines(rewrite, look)).join("\n"));
  if (plan.size === 0) {
    advise(
      `Nothing to fix in ${counted(branch.inRange.size, args.operands[0] ? "commit" : "unpushed commit")}.`,
    );
    return EXIT.yes;
  }

  const signed = rewrites.filter(({ before }) => before.signed).length;
  const pushed = rewrites.filter(({ before }) => !branch.unpushed.has(before.id)).length;
  if (pushed > 0)
    advise(`This changes ${counted(pushed, "pushed commit")}, so the branch will need a forced push.`);
  if (signed > 0) advise(`This takes the signature off ${counted(signed, "signed commit")}.`);
  const behind = await refsLeftBehind(git, branch, plan);
  if (behind.length > 0)
    advise(
      `These would stay on the old commits: ${behind.join(", ")}. A range, such as main.., leaves theirs alone.`,
    );
  if (args.has("dry-run")) return EXIT.yes;
  if (signed > 0 && !args.has("drop-signatures")) {
    advise(
      "Nothing was changed. --drop-signatures goes ahead; `git rebase --force-rebase --gpg-sign <base>` signs again.",
    );
    return EXIT.no;
  }
  if (
    !args.has("yes") &&
    !(await confirm(`Reword ${counted(reworded.length, "commit")}, giving new ids to ${plan.size}?`))
  )
    return EXIT.no;
  const tip = await applyRewrite(git, branch, plan);
  const undo = `Reworded ${counted(reworded.length, "commit")}. To undo: git update-ref ${shellWord(branch.ref)} ${branch.tip} ${tip}`;
  (args.has("json") ? advise : print)(undo);
  project.library.pin(
    await project.ownWork(
      await commitsById(
        git,
        reworded.map(({ after }) => after.id),
      ),
    ),
  );
  return EXIT.yes;
};
