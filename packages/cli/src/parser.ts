// Gives the catalog to yargs, for parsing, help, suggestions and completion.
import { VERSION } from "@git-prompt-log/config";
import { InputError } from "@git-prompt-log/input";
import yargs, { type ArgumentsCamelCase, type Argv, type Options } from "yargs";
import { COMMANDS } from "./catalog.ts";
import { Arguments, type Command, PROGRAM, PURPOSE, type Run, usageOf } from "./command.ts";

/** A command to run, or text to print. */
export type Request = { load(): Promise<Run>; readonly args: Arguments } | string;

/** Every word stays as it was typed. */
const LITERAL = {
  "boolean-negation": false,
  "camel-case-expansion": false,
  "dot-notation": false,
  "nargs-eats-options": true,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "populate--": true,
};
const ASKS_FOR_HELP = /^(?:-h|--help|help)$/;
const GIT_OPTION_WITH_VALUE = /^(?:-[SG]|--(?:grep|author|committer))$/;
/** With yargs's own help option, a last operand `help` would be taken for it. */
const HELP = {
  alias: "h",
  type: "boolean",
  nargs: 0,
  skipValidation: true,
  describe: "Show this help",
} as const;

const wordsOf = ({ name }: Command): string[] => name.split(" ");
const familyOf = (word: string | undefined): Command[] =>
  COMMANDS.filter((command) => wordsOf(command)[0] === word);

function optionOf(spelling: string, describe: string): [string, Options] {
  const [, alias, long = "", value] = /^(?:-(\w), )?--([\w-]+)( <|\[=)?/.exec(spelling) ?? [];
  return [
    long,
    {
      describe,
      ...(alias && { alias }),
      ...(value ? { type: "string", nargs: 1 } : { type: "boolean", nargs: 0 }),
    },
  ];
}

function declare(parser: Argv, command: Command): Argv {
  const { summary, operands = "", options = {}, examples, passesToGit } = command;
  parser.usage(`usage: ${usageOf(command)}\n\n${summary}.`).option("help", HELP);
  for (const [spelling, meaning] of Object.entries(options)) parser.option(...optionOf(spelling, meaning));
  for (const example of examples) parser.example(`${PROGRAM} ${example}`, "");
  if (passesToGit) return parser.parserConfiguration({ ...LITERAL, "unknown-options-as-args": true });
  const places = operands.match(/\[.*?\]|<.*?>/g) ?? [];
  const least = places.filter((place) => place.startsWith("<")).length;
  const expected = `expected ${command.name} ${operands || "with no operand"}`;
  return parser
    .strictOptions()
    .updateStrings({
      "Unknown argument: %s": { one: "unknown option --%s", other: "unknown options: %s" } as never,
    })
    .demandCommand(least, operands.includes("...") ? Infinity : places.length, expected, expected);
}

const newParser = (argv: readonly string[] = []): Argv =>
  yargs(argv)
    .scriptName(PROGRAM)
    .detectLocale(false)
    .exitProcess(false)
    .version(false)
    .help(false)
    .parserConfiguration(LITERAL)
    .fail(false);

/** Every command, for the overview, suggestions and completion. yargs would lay out help on each run through this. */
function allCommands(argv?: readonly string[]): Argv {
  const add = (parent: Argv, command: Command): Argv =>
    parent.command(wordsOf(command).at(-1) as string, command.summary, (parser) => declare(parser, command));
  const parser = newParser(argv).usage(`usage: ${PROGRAM} [<command>] [<options>]\n\n${PURPOSE}.`);
  for (const word of new Set(COMMANDS.map((command) => wordsOf(command)[0] as string))) {
    const family = familyOf(word);
    const names = family.flatMap((command) => wordsOf(command)[1] ?? []);
    if (names.length === 0) family.reduce(add, parser);
    else parser.command(word, names.join(", "), (inner) => family.reduce(add, inner.recommendCommands()));
  }
  return parser.epilogue(`\`${PROGRAM} <command> -h\` gives a command's options and examples.`);
}

/** For a command that may have been mistyped. */
export function adviceOn(...words: string[]): string {
  try {
    allCommands()
      .updateStrings({ "Did you mean %s?": "did you mean %s?" })
      .recommendCommands()
      .parseSync(words);
  } catch (error) {
    return (error as Error).message;
  }
  return `see \`${PROGRAM} -h\``;
}

/** Git's `--color` may leave its value out, and the value of `--grep` may look like an option of ours. */
function withValuesAttached(argv: readonly string[]): string[] {
  const words = [...argv];
  for (let at = 0; at < words.length && words[at] !== "--"; at++) {
    const word = words[at] as string;
    if (word === "--color") words[at] = "--color=always";
    else if (GIT_OPTION_WITH_VALUE.test(word) && words[at + 1]?.startsWith("-"))
      words.splice(at, 2, `${word}${word.startsWith("--") ? "=" : ""}${words[at + 1]}`);
  }
  return words;
}

function helpOf(parser: Argv): string {
  let help = "";
  parser.wrap(Math.min(process.stdout.columns || 100, 100)).showHelp((text) => {
    help = text;
  });
  return help.replace(/ +\[(?:boolean|string)\]/g, "").replace(/\n\n(?= )/g, "\n");
}

const COMPLETE = "--get-yargs-completions";
const ASK = `git-prompt-log ${COMPLETE}`;

/** yargs's own scripts need a newer bash than macOS has, and lack the functions that git's completion calls. */
const COMPLETION_SCRIPTS: Readonly<Record<string, string>> = {
  bash: `_git_prompt_log() {
  COMPREPLY=($(compgen -W "$(${ASK} "\${COMP_WORDS[@]:0:COMP_CWORD+1}")" -- "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _git_prompt_log git-prompt-log`,
  zsh: `_git-prompt-log() { compadd -- $(${ASK} "\${(@)words[1,CURRENT]}") || _files; }
compdef _git-prompt-log git-prompt-log`,
  fish: `complete -c git-prompt-log -a '(${ASK} (commandline -opc) (commandline -ct)"")'`,
};

function completionScript(shell = ""): string {
  if (!Object.hasOwn(COMPLETION_SCRIPTS, shell)) throw new InputError("expected bash, zsh or fish");
  return COMPLETION_SCRIPTS[shell] as string;
}

function completionsFor(typed: readonly string[]): string {
  const words = typed.slice(typed.findIndex((word) => word.endsWith("prompt-log")) + 1);
  // For some shells yargs would add descriptions.
  Object.assign(process.env, { SHELL: "", ZSH_NAME: "" });
  const argv = [COMPLETE, ...words];
  const choices: string[] = [];
  allCommands(argv).parseSync(argv, {}, (_error, _parsed, output) => {
    if (output) choices.push(...output.split("\n"));
  });
  // Where nothing is offered, the shell completes file names.
  return choices.filter((choice) => words.at(-1)?.startsWith("-") || !choice.startsWith("-")).join("\n");
}

const helpFor = (commands: readonly Command[]): string =>
  commands.map((command) => helpOf(declare(newParser(), command))).join("\n\n");

function parseFor(command: Command, argv: readonly string[]): Request {
  let parsed: ArgumentsCamelCase;
  try {
    parsed = declare(newParser(), command).parseSync(withValuesAttached(argv));
  } catch (error) {
    const complaint = (error as Error).message.replace(/--(?=\w$)/, "-");
    throw new InputError(`${complaint}; see \`${PROGRAM} ${command.name} -h\``);
  }
  if (parsed.help) return helpFor([command]);
  const dashes = command.passesToGit && argv.includes("--") ? ["--"] : [];
  const operands = [...parsed._.map(String), ...dashes, ...((parsed["--"] as string[] | undefined) ?? [])];
  return command.load
    ? { load: command.load, args: new Arguments(operands, parsed) }
    : completionScript(operands[0]);
}

export function parse(argv: readonly string[]): Request {
  // Options of display may also come before the command.
  const start = argv.findIndex((word) => !/^--(?:json|no-color|color(?:=.*)?)$/.test(word));
  const [first = "", second = ""] = start < 0 ? [] : argv.slice(start);
  if (first === "--version" || first === "version") return VERSION;
  if (first === COMPLETE) return completionsFor(argv.slice(1));
  if (ASKS_FOR_HELP.test(first)) return helpFor(familyOf(second)) || helpOf(allCommands());
  const family = familyOf(first);
  if (family.length === 0) return parseFor(familyOf("log")[0] as Command, argv);
  const command = family.find(({ name }) => name === first || name === `${first} ${second}`);
  if (command) return parseFor(command, argv.toSpliced(start, wordsOf(command).length));
  if (ASKS_FOR_HELP.test(second)) return helpFor(family);
  const names = family.map(({ name }) => name).join(", ");
  throw new InputError(`expected one of: ${names}; ${second ? adviceOn(first, second) : adviceOn()}`);
}
