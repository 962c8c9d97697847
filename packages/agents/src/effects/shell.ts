// Walks a command line without running it. What cannot be known from its text is left out.
import { basename } from "node:path";
import {
  type AndOr,
  type Command,
  parse,
  type Redirection,
  type SyntaxNode,
  type Word,
  type WordPart,
} from "unbash";
import type { Effect } from "../effect.ts";
import { type Invocation, operandsOf, target } from "./invocation.ts";
import { doubted } from "./outcome.ts";
import { effectsOfProgram, outputOf, printsItsOwn } from "./programs.ts";
import { pathIn, written } from "./text.ts";

interface Scope {
  cwd: string;
  readonly variables: Map<string, string | undefined>;
  readonly effects: Effect[];
  /** Commands left to look at; nested loops would otherwise multiply. */
  readonly budget: { commands: number };
  /** The programs so far, in their order. */
  readonly ran: Invocation[];
}

const MAX_COMMANDS = 2000;
const SHELLS = /^(?:ba|z|da)?sh$/;
const SELDOM_FAILS = /^(?:mkdir|rmdir|rm|mv|cp|git|echo|printf|cat|touch|chmod|tee|sed|pwd|true|export)$/;
const WRAPPERS = new Set(["sudo", "env", "command", "exec", "nohup", "nice", "timeout"]);

export function shellEffects(command: string | readonly string[], cwd = ""): Effect[] {
  const scope: Scope = {
    cwd,
    variables: new Map([["HOME", "~"]]),
    effects: [],
    budget: { commands: MAX_COMMANDS },
    ran: [],
  };
  if (typeof command === "string") visit(parse(command), scope);
  else invoke(command, undefined, scope);
  // What is put aside and thrown away, and then put back, is still there.
  const restored = scope.effects.findLastIndex(({ action }) => action === "restore");
  return scope.effects.map((effect, at) =>
    effect.action === "discard" && at < restored ? doubted(effect) : effect,
  );
}

/** Returns what the node prints, where that is known. `first` is the first program whose output reaches it. */
function visit(node: SyntaxNode, scope: Scope, input?: string, first = scope.ran.length): string | undefined {
  const visitAll = (nodes: readonly (SyntaxNode | undefined)[], inner = scope): string | undefined => {
    const outputs = nodes.map((child) => child && visit(child, inner));
    return outputs.includes(undefined) ? undefined : outputs.join("");
  };
  switch (node.type) {
    case "Script":
    case "CompoundList":
      return visitAll(node.commands);
    case "AndOr":
      return visitChain(node, scope);
    case "Statement":
      return visit(node.command, scope);
    case "BraceGroup":
      return visit(node.body, scope);
    case "While":
      return visitBranches([node.body], scope);
    case "Case":
      return visitBranches(
        node.items.map(({ body }) => body),
        scope,
      );
    case "Subshell":
      return visit(node.body, { ...scope });
    case "Pipeline":
      return visitPipeline(node.commands, scope, input);
    case "If":
      visit(node.clause, scope);
      return visitBranches([node.then, ...node.elif.map((branch) => branch.then), node.else], scope);
    case "For":
      for (const word of node.wordlist ?? []) {
        if (scope.budget.commands-- <= 0) break;
        scope.variables.set(node.name.value, expand(word, scope));
        visit(node.body, scope);
      }
      return undefined;
    case "Redirected":
      return redirect(node.redirects, visit(node.command, scope), scope, first);
    case "Command":
      return scope.budget.commands-- > 0 ? run(node, scope, input, first) : undefined;
    default:
      return undefined;
  }
}

/** Nothing tells which of them ran. */
function visitBranches(branches: readonly (SyntaxNode | undefined)[], scope: Scope): undefined {
  const effects: Effect[] = [];
  for (const branch of branches) if (branch) visit(branch, { ...scope, effects });
  for (const effect of effects) scope.effects.push(doubted(effect));
}

/** What follows `||`, or a program that tests something, may not have run. */
function visitChain({ commands, operators }: AndOr, scope: Scope): string | undefined {
  let sure = true;
  const outputs = commands.map((command, at) => {
    const [effects, programs] = [scope.effects.length, scope.ran.length];
    const output = visit(command, scope);
    if (!sure) for (const effect of scope.effects.splice(effects)) scope.effects.push(doubted(effect));
    const isCommand = command.type === "Command" || command.type === "Pipeline";
    sure &&= operators[at] === "&&" && isCommand && scope.ran.slice(programs).every(seldomFails);
    return output;
  });
  return outputs.includes(undefined) ? undefined : outputs.join("");
}

const seldomFails = ({ program, args }: Invocation): boolean =>
  SELDOM_FAILS.test(program) && !args.some((arg) => arg === "--quiet" || arg === "--exit-code");

function visitPipeline(commands: readonly SyntaxNode[], scope: Scope, input?: string): string | undefined {
  const first = scope.ran.length;
  return commands.reduce((piped, command) => visit(command, scope, piped, first), input);
}

function run(command: Command, scope: Scope, piped: string | undefined, first: number): string | undefined {
  for (const assignment of command.prefix) {
    if (assignment.type !== "Assignment" || assignment.value.type !== "Word") continue;
    scope.variables.set(assignment.name, expand(assignment.value, scope));
  }
  const words = command.name ? [command.name, ...command.args] : [];
  const argv = words.map((word) => (word.type === "Word" ? expand(word, scope) : word.text));
  const output = invoke(argv, inputOf(command, scope) ?? piped, scope);
  if (argv[0] === "tee" && output === undefined)
    for (const file of operandsOf(argv.slice(1))) writeUnknown(file, argv.includes("-a"), scope, first);
  return redirect(command.redirects, output, scope, first);
}

function invoke(argv: Invocation["args"], input: string | undefined, scope: Scope): string | undefined {
  const [name, ...args] = argv;
  if (argv.length === 0) return "";
  const program = basename(name ?? "");
  if (WRAPPERS.has(program)) {
    const start = args.findIndex((arg) => !/^(?:-|\d|\w+=)/.test(arg ?? ""));
    return start < 0 ? undefined : invoke(args.slice(start), input, scope);
  }
  if (program === "cd" || program === "pushd") {
    if (args[0] !== undefined && !args[0].startsWith("-")) scope.cwd = pathIn(scope.cwd, args[0]);
    return "";
  }
  const script = SHELLS.test(program) && (/^-\w*c$/.test(args[0] ?? "") ? args[1] : input);
  if (script) return visit(parse(script), { ...scope });
  const invocation = { program, args, input, cwd: scope.cwd };
  scope.ran.push(invocation);
  for (const effect of effectsOfProgram(invocation)) scope.effects.push(effect);
  return outputOf(invocation);
}

function inputOf({ redirects }: Command, scope: Scope): string | undefined {
  const source = redirects.findLast(({ type }) => type === "HereDoc" || type === "HereString");
  if (source?.type === "HereString") return source.target && `${expand(source.target, scope) ?? ""}\n`;
  if (source?.type !== "HereDoc") return undefined;
  return source.body.parts?.map((part) => expandPart(part, scope) ?? part.text).join("") ?? source.body.text;
}

function redirect(
  redirects: readonly Redirection[],
  output: string | undefined,
  scope: Scope,
  first: number,
): string | undefined {
  let remaining = output;
  for (const redirection of redirects) {
    if (redirection.type !== "Redirect" || !/^&?>[>|]?$/.test(redirection.operator)) continue;
    if (redirection.descriptor?.type === "FileDescriptor" && redirection.descriptor.value !== 1) continue;
    remaining = "";
    const file = redirection.target && expand(redirection.target, scope);
    if (!file || file.startsWith("/dev/")) continue;
    const appends = redirection.operator.endsWith(">>");
    if (output === undefined) writeUnknown(file, appends, scope, first);
    else scope.effects.push(written(appends ? "append" : "overwrite", pathIn(scope.cwd, file), output));
  }
  return remaining;
}

/** The file is all the command's own only if the text starts with a program that makes text. */
function writeUnknown(file: string, appends: boolean, { cwd, effects, ran }: Scope, first: number): void {
  const source = ran[first];
  const [original, another] = operandsOf(source?.args ?? []);
  const isAlone = !appends && ran.length === first + 1;
  if (source?.program === "cat" && isAlone && original && !another)
    effects.push({ action: "copy", path: pathIn(cwd, file), from: pathIn(cwd, original) });
  else if (source?.program === "git" && isAlone && original === "show")
    effects.push({ action: "discard", path: pathIn(cwd, file) });
  else
    effects.push({
      action: source && !appends && printsItsOwn(source) ? "output" : "alter",
      ...target(cwd, file),
    });
}

function expand(word: Word, scope: Scope): string | undefined {
  return word.parts ? expandParts(word.parts, scope) : word.value;
}

const MAX_EXPANSION = 16 * 1024 * 1024;

function expandParts(parts: readonly WordPart[], scope: Scope): string | undefined {
  const values = parts.map((part) => expandPart(part, scope));
  const length = values.reduce((sum, value) => sum + (value?.length ?? Infinity), 0);
  return length > MAX_EXPANSION ? undefined : values.join("");
}

function expandPart(part: WordPart, scope: Scope): string | undefined {
  switch (part.type) {
    case "DoubleQuoted":
      return expandParts(part.parts, scope);
    case "SimpleExpansion":
      return scope.variables.get(part.text.slice(1));
    case "ParameterExpansion":
      return part.operation ? undefined : scope.variables.get(part.parameter);
    case "CommandExpansion":
      return part.script && visit(part.script, { ...scope })?.trimEnd();
    case "BraceExpansion":
      return part.text;
    default:
      return "value" in part ? part.value : undefined;
  }
}
