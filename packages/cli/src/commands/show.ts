import { commitNamed } from "@git-prompt-log/git";
import { InputError, quoted, shellWord } from "@git-prompt-log/input";
import {
  type Cited,
  collected,
  type Details,
  detailsJson,
  detailsOf,
  entryJson,
  promptsOfSession,
  sessionUri,
} from "@git-prompt-log/provenance";
import { resolvedTo } from "@git-prompt-log/store";
import { type Arguments, EXIT, type Exit, exitFor, type Run } from "../command.ts";
import type { Context } from "../context.ts";
import { endsAtSession, inFull, sessionIn } from "../operands.ts";
import { entriesOf } from "../selection.ts";
import { advise, printJson } from "../terminal/advice.ts";
import { lookOf, page } from "../terminal/screen.ts";
import { detailsText, sessionText } from "../views/details.ts";
import { fieldsFor, LogView } from "../views/log.ts";
import type { PromptLayout } from "../views/prompt.ts";

async function layoutOf(args: Arguments, context: Context): Promise<PromptLayout> {
  const look = await lookOf(args, context.git);
  return { look, width: look.width, full: true };
}

const detailed = async (cited: readonly Cited[], args: Arguments, context: Context): Promise<Details[]> =>
  detailsOf(cited, context.library, await context.tryProject(), args.count("context"));

async function showPrompt(uri: string, args: Arguments, context: Context): Promise<Exit> {
  const cited = await context.askRemote((await context.resolver()).resolve(uri));
  const details = await detailed([cited], args, context);
  if (args.has("json")) details.map(detailsJson).forEach(printJson);
  else await page(context.git, [detailsText(details, await layoutOf(args, context))]);
  return cited.status === "invalid" ? EXIT.badInput : exitFor(cited.status === "resolved");
}

async function showSession(uri: string, args: Arguments, context: Context): Promise<Exit> {
  const { library } = context;
  const project = await context.tryProject();
  const { agent, session } = sessionIn(uri, await context.resolver());
  await context.readLogs();
  const prompts = session ? promptsOfSession(library, project, { agent, session }) : [];
  if (!session || prompts.length === 0) {
    advise(`No log, pin or shared record here has the session ${quoted(uri)}.`);
    return EXIT.no;
  }
  const details = await detailsOf(prompts.map(resolvedTo), library, project);
  const cwd = prompts.find((prompt) => prompt.cwd && prompt.session === session)?.cwd;
  const command = library.resumeCommand(session)?.map(shellWord).join(" ");
  const resume =
    command && (cwd && cwd !== context.git.folder ? `cd ${shellWord(cwd)} && ${command}` : command);
  if (args.has("json"))
    printJson({ agent, session_id: session, cwd, resume, prompts: details.map(detailsJson) });
  else
    await page(context.git, [
      sessionText(sessionUri({ agent, session }), details, resume, await layoutOf(args, context)),
    ]);
  return EXIT.yes;
}

async function showCommit(id: string, args: Arguments, context: Context): Promise<Exit> {
  const layout = await layoutOf(args, context);
  const [entry] = await collected(
    entriesOf(args, context, { gitArgs: ["--no-walk", id, "--"], extra: fieldsFor([], false, layout.look) }),
  );
  if (!entry) return EXIT.no;
  const details = await detailed(entry.prompts, args, context);
  if (args.has("json")) printJson({ ...entryJson(entry), prompts: details.map(detailsJson) });
  else
    await page(context.git, [
      new LogView(layout).long({ ...entry, prompts: [] }),
      detailsText(details, layout),
    ]);
  if (details.length === 0)
    advise(`This commit cites no prompt. \`git prompt-log why ${args.operands[0] ?? "HEAD"}\` tells why.`);
  return exitFor(entry.prompts.every(({ status }) => status === "resolved"));
}

export const show: Run = async (args, context) => {
  const [target = "HEAD"] = args.operands;
  const isUri = (text: string): boolean => /^\s*(?:prompt:|[a-z]+:\/)/i.test(text);
  const project = isUri(target) ? undefined : await context.tryProject();
  const commit = project && (await commitNamed(project.git, target).catch(() => undefined));
  if (commit) return showCommit(commit, args, context);
  const uri = await inFull(target, "either", context);
  if (isUri(uri)) return (endsAtSession(uri) ? showSession : showPrompt)(uri, args, context);
  await context.project();
  throw new InputError(
    target === "HEAD"
      ? "this branch has no commits yet"
      : `no commit is named ${target}, nor any prompt or session`,
  );
};
