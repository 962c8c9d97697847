import { agentNamed, type Prompt } from "@git-prompt-log/agents";
import { commitNamed, Git } from "@git-prompt-log/git";
import { InputError } from "@git-prompt-log/input";
import {
  blame,
  blamedLineJson,
  commitJson,
  expandShortId,
  forOthers,
  isLocal,
  knownPrompts,
  mayBeShort,
  type Project,
} from "@git-prompt-log/provenance";
import {
  explain,
  type Match,
  type Resolution,
  resolutionJson,
  resolvedTo,
  toldJson,
} from "@git-prompt-log/store";
import { buildPromptUri, type PromptRef, toUtc } from "@git-prompt-log/uri";
import * as z from "zod";
import {
  type Caller,
  OUTSIDE,
  projectOf,
  searchScope,
  type Tool,
  ToolFailure,
  tellable,
  text,
  tool,
  workingFolder,
} from "./tool.ts";

const MAX_LINES = 2000;

async function resolutionFor(
  caller: Caller,
  project: Project | undefined,
  resolution: Resolution,
): Promise<Resolution> {
  if (resolution.status === "invalid" || resolution.status === "unresolvable") return resolution;
  const matches = resolution.status === "resolved" ? [resolution] : resolution.candidates;
  const told = await tellable(
    caller,
    project,
    matches.map(({ prompt }) => prompt),
  );
  if (told.length < matches.length) throw new InputError(OUTSIDE);
  const shown = <Some extends Match>(match: Some, at = 0): Some => ({ ...match, prompt: told[at] });
  return resolution.status === "resolved"
    ? shown(resolution)
    : { ...resolution, candidates: resolution.candidates.map(shown) };
}

export const resolvePrompt: Tool = tool({
  name: "resolve_prompt",
  description:
    "Gives the prompt that a prompt: URI names, such as one in a commit's Prompt-URL trailer, with its story.",
  input: z.object({ uri: text("A prompt: URI, or the start of a prompt's id") }),
  async run({ uri }, caller) {
    const { library, machine } = caller;
    await library.refresh();
    // A repository adds its shared records.
    const project = await projectOf(caller, undefined).catch(() => undefined);
    const resolver = project?.resolver ?? library.resolver({ machine });
    const found = resolver.resolve(uri);
    const inScope = await searchScope(caller, undefined);
    const among = (where: (prompt: Prompt) => boolean): Prompt[] =>
      knownPrompts(library, project, where).filter((prompt) => !isLocal(prompt) || inScope(prompt));
    // Another machine must know a session's whole id, so it cannot list prompts by guessing.
    const whole =
      found.status !== "resolved" && caller.folder && mayBeShort(uri) && expandShortId(uri, "prompt", among);
    const resolution = await resolutionFor(caller, project, whole ? resolver.resolve(whole) : found);
    if (resolution.status !== "resolved")
      throw new ToolFailure({ ...resolutionJson(resolution), message: explain(resolution) });
    return toldJson(resolution);
  },
});

function referenceOf(given: string): PromptRef {
  const time = toUtc(given);
  if (time) return { kind: "time", time };
  if (/^\d{4}-\d\d-\d\d/.test(given))
    throw new InputError("prompt_ref is not a time such as 2027-01-31T09:00:00Z");
  return { kind: "id", id: given.replace(/^~/, "") };
}

export const generatePromptUrl: Tool = tool({
  name: "generate_prompt_url",
  description: "Builds a local prompt: URI.",
  input: z.object({
    agent: text("The agent's name"),
    session_id: text("A session's id or alias"),
    prompt_ref: text("~<prompt id>, or a time. By default, now").optional(),
  }),
  run({ agent, session_id, prompt_ref = new Date().toISOString() }) {
    const built = buildPromptUri({
      agent: agentNamed(agent) ?? agent,
      session: session_id,
      ref: referenceOf(prompt_ref),
    });
    if (!built.ok) throw new InputError(built.error.message);
    return built.text;
  },
});

export const blameLines: Tool = tool({
  name: "blame_lines",
  description:
    "Tells why code is there: gives the prompt that wrote each of a file's lines, or null for a person's.",
  input: z.object({
    file: text("The file, absolute or from cwd"),
    line: z.number().int().min(1).describe("The first line, counted from 1"),
    end_line: z.number().int().min(1).optional().describe("The last line"),
    revision: text("A commit. By default, the work tree").optional(),
    cwd: workingFolder,
  }),
  async run({ file, line, end_line = line, revision, cwd }, caller) {
    if (end_line < line || end_line - line >= MAX_LINES)
      throw new InputError(`ask for 1 to ${MAX_LINES} lines`);
    const project = await projectOf(caller, cwd);
    const git = new Git(cwd ?? caller.folder ?? project.repository.root);
    await caller.library.refresh();
    const request = {
      git,
      file,
      ranges: [`${line},${end_line}`],
      revision: revision && (await commitNamed(git, revision)),
      infer: true,
    };
    const { lines, commits } = await blame(project, request);
    const prompts = new Map(lines.flatMap(({ prompt }) => (prompt ? [[prompt.uri, prompt] as const] : [])));
    return {
      lines: lines.map(blamedLineJson),
      prompts: [...prompts.values()].map((prompt) =>
        toldJson(resolvedTo(forOthers(prompt, caller.library, project))),
      ),
      commits: [...commits.values()].map(commitJson),
    };
  },
});
