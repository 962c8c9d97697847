import { AGENT_NAMES, type AgentName, knownAgent, type Prompt } from "@git-prompt-log/agents";
import { findRepository } from "@git-prompt-log/git";
import { InputError } from "@git-prompt-log/input";
import { forOthers, isLocal, Places, Project, workBorneOut } from "@git-prompt-log/provenance";
import type { Library, Machine } from "@git-prompt-log/store";
import * as z from "zod";

export interface Caller {
  readonly library: Library;
  readonly machine: Machine;
  /** The folder that the caller works in, if the transport tells. */
  readonly folder?: string;
  /** Whether searches may look beyond that folder's repository. */
  readonly everywhere: boolean;
}

export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodObject;
  readonly writes?: boolean;
  /** Text is sent as it is, and anything else as JSON. */
  run(args: never, caller: Caller): unknown;
}

/** A failure that has more to say than a message. */
export class ToolFailure extends Error {
  constructor(readonly result: unknown) {
    super("the tool failed");
  }
}

export function tool<Input extends z.ZodObject>(
  definition: Omit<Tool, "input" | "run"> & {
    input: Input;
    run(args: z.output<Input>, caller: Caller): unknown;
  },
): Tool {
  return definition;
}

const MAX_ARGUMENT_LENGTH = 4096;
export const text = (description: string): z.ZodString =>
  z
    .string()
    .max(MAX_ARGUMENT_LENGTH)
    .regex(/^[^\0]*$/)
    .describe(description);
export const limit = (usual: number): z.ZodDefault<z.ZodNumber> =>
  z.number().int().min(1).max(10_000).default(usual).describe("The most results to give");
export const anyAgent = text(`all, or one of ${AGENT_NAMES.join(", ")}`).default("all");
export const workingFolder = text("A folder in the repository").optional();

export const agentFilter = (name: string): AgentName | undefined =>
  name === "all" ? undefined : knownAgent(name);

export function timeOf(name: string, value: string | undefined): number | undefined {
  const time = value === undefined ? undefined : Date.parse(value);
  if (Number.isNaN(time)) throw new InputError(`${name} is not a time such as 2027-01-31T09:00:00Z`);
  return time;
}

export const OUTSIDE = "that is outside this server's repository; the user can allow it with `mcp --all`";

export async function projectOf(caller: Caller, cwd: string | undefined): Promise<Project> {
  const folder = cwd ?? caller.folder;
  if (folder === undefined) throw new InputError("cwd is needed, to know the repository");
  const repository = await findRepository(folder);
  if (!caller.everywhere && !(await placesOf(caller, caller.folder))?.holds(repository.root)) {
    throw new InputError(OUTSIDE);
  }
  return new Project(repository, caller.library, caller.machine);
}

async function placesOf({ library }: Caller, folder: string | undefined): Promise<Places | undefined> {
  if (folder === undefined) return undefined;
  return new Places((await findRepository(folder).catch(() => undefined))?.root ?? folder, library);
}

/** What an agent reads goes to its vendor, so a search stays in one repository unless the user allows more. */
export async function searchScope(
  caller: Caller,
  cwd: string | undefined,
): Promise<(prompt: Prompt) => boolean> {
  const bounds = await Promise.all([
    placesOf(caller, cwd),
    placesOf(caller, caller.everywhere ? undefined : caller.folder),
  ]);
  return (prompt) => bounds.every((places) => places?.concern(prompt) ?? true);
}

/** Those of the prompts that the caller may read: its own repository's, and those whose work is in it. */
export async function tellable(
  caller: Caller,
  project: Project | undefined,
  prompts: readonly Prompt[],
): Promise<Prompt[]> {
  const inScope = await searchScope(caller, undefined);
  const outside = prompts.filter((prompt) => isLocal(prompt) && !inScope(prompt));
  const citing = [...((await project?.commitsCiting(outside))?.values() ?? [])].flat();
  const borneOut = new Set(
    (project ? await workBorneOut(project, citing) : []).map(({ prompt }) => prompt.uri),
  );
  return prompts
    .filter((prompt) => !outside.includes(prompt) || borneOut.has(prompt.uri))
    .map((prompt) => forOthers(prompt, caller.library, project));
}
