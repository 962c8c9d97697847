import { unpack } from "@git-prompt-log/agents";
import { type Commit, commitNamed, commitsNamingPrompts } from "@git-prompt-log/git";
import { counted, InputError, oneLine, quoted } from "@git-prompt-log/input";
import { type Project, RecordRemote } from "@git-prompt-log/provenance";
import { changesTo, leavingOut, type Offer, offersFor } from "@git-prompt-log/provenance/offers";
import { storyIn } from "@git-prompt-log/records";
import { type Arguments, EXIT, type Run } from "../command.ts";
import type { Context } from "../context.ts";
import { inFull } from "../operands.ts";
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

async function excluded(args: Arguments, context: Context): Promise<Set<string>> {
  const uris = new Set<string>();
  for (const given of args.all("exclude")) {
    const resolution = (await context.resolver()).resolve(await inFull(given, "prompt", context));
    if (resolution.status !== "resolved")
      throw new InputError(`--exclude ${quoted(given)} names no one prompt, so nothing was shared`);
    uris.add(resolution.prompt.uri);
  }
  return uris;
}

/** In full: this is all that will leave the machine. */
function preview({ prompt, record, secrets, known, heldBack }: Offer, number: number, look: Look): string {
  const remarks = [known && "adds to its record", secrets > 0 && `${counted(secrets, "secret")} redacted`]
    .filter(Boolean)
    .join(", ");
  const label = `${number}.`.padEnd(4);
  const lines = promptLines(
    {
      ...prompt,
      text: record.text ?? (known ? "(stays as it was shared)" : "(no text is sent)"),
      model: record.model,
      story: () => storyIn(record),
    },
    prompt.uri,
    { look, width: look.width - label.length, full: true, story: true },
    remarks,
  );
  const details = [
    ...record.cited_as.map((uri) => `also as ${uri}`),
    ...new Set(record.story?.flatMap(({ uri }) => (uri ? [`quotes ${uri}`] : []))),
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
  return leavingOut(offers, new Set([...leftOut].map((number) => offers[number - 1]?.prompt.uri ?? "")));
}

export const push: Run = async (args, context) => {
  const project = await context.project();
  const { git } = project.repository;
  const [range] = args.operands;
  const [commits, leftOut] = [await ownCommits(project, range), await excluded(args, context)];
  const remote = await RecordRemote.open(git, args.text("remote"));
  const shared = await remote.fetch();
  const text = args.has("no-text") ? "none" : range ? "all" : "new";
  const unseen = await remote.unseenAmong(commits.map(({ id }) => id));
  const story = !args.has("no-story") && context.settings.shareStory;
  const options = { text, story, unseen, home: context.installation.folders.home } as const;
  const offers = leavingOut(await offersFor(project, commits, shared, options), leftOut);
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
