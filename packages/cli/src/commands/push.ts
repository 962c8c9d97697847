import { unpack } from "@git-prompt-log/agents";
import { type Commit, commitNamed, commitsNamingPrompts } from "@git-prompt-log/git";
import { counted, InputError, oneLine, quoted } from "@git-prompt-log/input";
import { type Project, RecordRemote } from "@git-prompt-log/provenance";
import { changesTo, type Offer, offersFor } from "@git-prompt-log/provenance/offers";
import { type Arguments, EXIT, type Run } from "../command.ts";
import { advise, ask, isYes, print, printJson } from "../terminal/advice.ts";
import { type Look, lookOf } from "../terminal/screen.ts";
import { promptLines } from "../views/prompt.ts";

async function ownCommits({ repository: { git } }: Project, range: string | undefined): Promise<Commit[]> {
  const identity = /^.*>/.exec(await git.text(["var", "GIT_AUTHOR_IDENT"]))?.[0] ?? "";
  const email = /<(.*)>/
    .exec(await git.text(["check-mailmap", "--stdin"], { input: `${identity}\n` }))?.[1]
    ?.toLowerCase();
  const commits = await commitsNamingPrompts(git, range ?? (await commitNamed(git, "HEAD")));
  return commits.filter((commit) => commit.email.toLowerCase() === email);
}

function excluded(args: Arguments, project: Project): Set<string> {
  return new Set(
    args.all("exclude").map((uri) => {
      const resolution = project.resolve(uri);
      if (resolution.status !== "resolved")
        throw new InputError(`--exclude ${quoted(uri)} names no one prompt, so nothing was shared`);
      return resolution.prompt.uri;
    }),
  );
}

/** In full: this is all that will leave the machine. */
function preview({ prompt, record, secrets, known, heldBack }: Offer, number: number, look: Look): string {
  const remarks = [known && "adds to its record", secrets > 0 && `${counted(secrets, "secret")} redacted`]
    .filter(Boolean)
    .join(", ");
  const label = `${number}.`.padEnd(4);
  const lines = promptLines(
    { ...prompt, text: record.text ?? "(no text is sent)", model: record.model },
    prompt.uri,
    { look, width: look.width - label.length, full: true },
    remarks,
  );
  const details = [
    ...record.cited_as.map((uri) => `also as ${uri}`),
    ...record.lines.map(
      ({ path, prints }) =>
        `${path}: its name, and fingerprints of ${counted(unpack(prints).length, "line")}`,
    ),
    ...heldBack.map((path) => `${path}: held back until its commit is pushed`),
  ];
  return [...lines, ...details.map((detail) => look.paint("dim", `  ${oneLine(detail)}`))]
    .map((line, at) => (at === 0 ? label : " ".repeat(label.length)) + line)
    .join("\n");
}

async function choose(offers: readonly Offer[], remote: string): Promise<readonly Offer[]> {
  const answer = await ask(
    `Share ${counted(offers.length, "prompt")} with everyone who can read ${remote}? [y/N, or numbers to leave out]`,
  );
  if (isYes(answer)) return offers;
  if (!/^\d[\d\s,]*$/.test(answer)) return [];
  const leftOut = new Set(answer.match(/\d+/g)?.map(Number));
  if ([...leftOut].some((number) => !offers[number - 1]))
    throw new InputError(`the numbers go from 1 to ${offers.length}; nothing was shared`);
  return offers.filter((_, at) => !leftOut.has(at + 1));
}

export const push: Run = async (args, context) => {
  const project = await context.project();
  const { git } = project.repository;
  const [range] = args.operands;
  const [commits, leftOut] = [await ownCommits(project, range), excluded(args, project)];
  const remote = await RecordRemote.open(git, args.text("remote"));
  const shared = await remote.fetch();
  const text = args.has("no-text") ? "none" : range ? "all" : "new";
  const unseen = await remote.unseenAmong(commits.map(({ id }) => id));
  const offers = (
    await offersFor(project, commits, shared, { text, unseen, home: context.installation.folders.home })
  ).filter(({ prompt }) => !leftOut.has(prompt.uri));
  if (offers.length === 0) {
    advise("Nothing to share: your commits hold the work of no prompt of this machine that lacks a record.");
    return EXIT.yes;
  }
  const look = await lookOf(args, git);
  if (args.has("json"))
    for (const { record, secrets, heldBack } of offers)
      printJson({ ...record, secrets, held_back: heldBack });
  else print(offers.map((offer, at) => preview(offer, at + 1, look)).join("\n\n"));
  if (args.has("dry-run")) return EXIT.yes;

  const chosen = args.has("yes") ? offers : await choose(offers, remote.label);
  if (chosen.length === 0) {
    advise("Nothing was shared. --yes goes ahead without asking.");
    return EXIT.no;
  }
  await remote.update(shared, (tree) => changesTo(tree, chosen));
  advise(`Shared ${counted(chosen.length, "prompt")} through ${remote.label}.`);
  if (chosen.some(({ heldBack }) => heldBack.length > 0))
    advise("Run this again after `git push`, so that teammates can `blame` the lines that were held back.");
  return EXIT.yes;
};
