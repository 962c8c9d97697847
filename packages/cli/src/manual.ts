// The man page and docs/commands.md, which the build writes.

import { GROUPS } from "./catalog.ts";
import { type Command, PROGRAM, PURPOSE, usageOf } from "./command.ts";

const EXIT_STATUS = "0 for yes, 1 for no (unresolved, not equal, audit failed), 2 for bad input.";

const roff = (text: string): string =>
  `\\&${text.replaceAll("\\", "\\e").replaceAll("-", "\\-").replaceAll("'", "\\(aq").replaceAll("`", "\\(ga").replaceAll("~", "\\(ti")}`;

export function manPage(version: string): string {
  const section = (command: Command): string[] => [
    `.SS "${roff(usageOf(command))}"`,
    roff(`${command.summary}.`),
    ...Object.entries(command.options ?? {}).flatMap(([term, meaning]) => [
      ".TP",
      `\\fB${roff(term)}\\fR`,
      roff(meaning),
    ]),
    ".PP\n.nf",
    ...command.examples.map((example) => roff(`$ ${PROGRAM} ${example}`)),
    ".fi",
  ];
  return `${[
    `.TH GIT\\-PROMPT\\-LOG 1 "" "git-prompt-log ${version}" "Git Manual"`,
    ".nh\n.ad l\n.SH NAME",
    `git\\-prompt\\-log \\- ${PURPOSE}`,
    ".SH SYNOPSIS",
    roff(`${PROGRAM} [<command>] [<options>]`),
    ...Object.entries(GROUPS).flatMap(([title, commands]) => [
      `.SH "${title.toUpperCase()}"`,
      ...commands.flatMap(section),
    ]),
    '.SH "EXIT STATUS"',
    EXIT_STATUS,
    '.SH "SEE ALSO"',
    roff("git-log(1), git-blame(1), and the docs folder of the git-prompt-log package."),
  ].join("\n")}\n`;
}

export function markdownReference(): string {
  const prose = (text: string): string => text.replace(/\S*[<*]\S*/g, "`$&`");
  const section = (command: Command): string[] => [
    `### \`${usageOf(command).replace(`${PROGRAM} `, "")}\``,
    `${command.summary}.`,
    Object.entries(command.options ?? {})
      .map(([term, meaning]) => `- \`${term}\`: ${prose(meaning)}`)
      .join("\n"),
    ["```sh", ...command.examples.map((example) => `${PROGRAM} ${example}`), "```"].join("\n"),
  ];
  const parts = Object.entries(GROUPS).flatMap(([title, commands]) => [
    `## ${title}`,
    ...commands.flatMap(section),
  ]);
  const intro = `Generated from \`packages/cli/src/catalog.ts\` by \`pnpm generate\`. [Output](output.md) describes what they print.\n\nExit status: ${EXIT_STATUS}`;
  return `${["# Commands", intro, ...parts].filter(Boolean).join("\n\n")}\n`;
}
