import { InputError, quoted } from "@git-prompt-log/input";
import type { Context } from "./context.ts";

export const EXIT = { yes: 0, no: 1, badInput: 2 } as const;
export type Exit = (typeof EXIT)[keyof typeof EXIT];
export const exitFor = (yes: boolean): Exit => (yes ? EXIT.yes : EXIT.no);

export type Run = (args: Arguments, context: Context) => Exit | Promise<Exit>;

/** `parser.ts` gives these to yargs. The man page and the reference are made from them too. */
export interface Command {
  /** One word, or two. */
  readonly name: string;
  /** Such as `<file> [<revision>]`; `...` ends one that repeats. */
  readonly operands?: string;
  readonly summary: string;
  /** From a spelling such as `-n, --limit <count>` to what it does. */
  readonly options?: Readonly<Record<string, string>>;
  /** It gives git log the arguments that it does not know. */
  readonly passesToGit?: boolean;
  readonly examples: readonly string[];
  /** Absent for the one that yargs answers itself. */
  load?(): Promise<Run>;
}

export class Arguments {
  constructor(
    readonly operands: readonly string[],
    private readonly values: Readonly<Record<string, unknown>>,
  ) {}

  has(option: string): boolean {
    return this.values[option] !== undefined;
  }

  all(option: string): string[] {
    return [(this.values[option] as string | string[] | undefined) ?? []].flat();
  }

  text(option: string): string | undefined {
    return this.all(option).at(-1);
  }

  required(option: string): string {
    const value = this.text(option);
    if (value === undefined) throw new InputError(`--${option} is needed`);
    return value;
  }

  count(option: string): number | undefined {
    const value = this.text(option);
    if (value !== undefined && !/^\d{1,15}$/.test(value))
      throw new InputError(`--${option} takes a whole number, not ${quoted(value)}`);
    return value === undefined ? undefined : Number(value);
  }
}

/** It may be a command that was mistyped. */
export class UnknownWord extends InputError {
  constructor(readonly word: string) {
    super(`no command, revision or path is named ${quoted(word)}`);
  }
}

export const PROGRAM = "git prompt-log";
export const PURPOSE = "Links every commit to the AI prompts that produced it";

export const usageOf = ({ name, operands, options }: Command): string =>
  [PROGRAM, name, options && "[<options>]", operands].filter(Boolean).join(" ");
