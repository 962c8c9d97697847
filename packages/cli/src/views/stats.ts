import { counted, oneLine } from "@git-prompt-log/input";
import type { Row, Stats } from "@git-prompt-log/provenance";
import type { Look } from "../terminal/screen.ts";
import { padded, truncated, widthOf } from "../terminal/text.ts";
import { tokensText } from "./prompt.ts";

const BAR_WIDTH = 20;
const NUMBERS_WIDTH = 15;
const MOST_ROWS = 24;

const percent = (part: number, whole: number): string =>
  `${whole > 0 ? Math.round((100 * part) / whole) : 0}%`;
const share = (part: number, whole: number | undefined): string =>
  (whole === undefined ? String(part) : `${part}/${whole}`).padStart(NUMBERS_WIDTH);

/** Identities differ at their ends. */
const fitted = (title: string, name: string, width: number): string =>
  title === "Identity" && name.length > width ? `…${name.slice(1 - width)}` : truncated(name, width);

export function statsLines(stats: Stats, { paint, width }: Look): string[] {
  const tables = Object.entries({
    Agent: stats.agents,
    Model: stats.models,
    Identity: stats.identities,
    Author: stats.authors,
    Period: stats.trend,
  });
  const widest = Math.max(
    8,
    ...tables.flatMap(([, rows]) => rows.slice(0, MOST_ROWS).map(({ name }) => widthOf(oneLine(name)))),
  );
  const nameWidth = Math.max(Math.min(widest, width - BAR_WIDTH - 2 * NUMBERS_WIDTH - 2), 10);
  const table = ([title, rows]: [string, readonly Row[]]): string[] => {
    const shown = title === "Period" ? rows : rows.slice(0, MOST_ROWS);
    const most = Math.max(1, ...shown.map((row) => row.all_commits ?? row.commits));
    const cells = (count: number): number => Math.ceil((BAR_WIDTH * count) / most);
    return [
      "",
      paint(
        "bold",
        padded(title, nameWidth) + "commits".padStart(NUMBERS_WIDTH) + "lines".padStart(NUMBERS_WIDTH),
      ),
      ...shown.map(({ name, commits, lines, all_commits, all_lines }) => {
        const bar =
          paint("cyan", "█".repeat(cells(commits))) +
          paint("dim", "░".repeat(cells(all_commits ?? commits) - cells(commits)));
        return `${padded(fitted(title, oneLine(name), nameWidth), nameWidth)}${share(commits, all_commits)}${share(lines, all_lines)}${bar && `  ${bar}`}`;
      }),
      ...(rows.length > shown.length
        ? [paint("dim", `and ${rows.length - shown.length} more; --json lists them all`)]
        : []),
    ];
  };
  return [
    `${counted(stats.commits, "commit")}, ${stats.assisted} of them agent-assisted (${percent(stats.assisted, stats.commits)})`,
    `Coverage: ${stats.tagged} of the ${stats.assisted} have a Prompt-URL (${percent(stats.tagged, stats.assisted)})`,
    `${counted(stats.lines, "line")} added, ${stats.prompt_lines} of them by prompts (${percent(stats.prompt_lines, stats.lines)})`,
    ...(stats.unknown_lines > 0
      ? [`Owner unknown, since a prompt does not resolve here: ${counted(stats.unknown_lines, "line")}`]
      : []),
    ...(stats.tokens ? [`Tokens of the cited prompts: ${tokensText(stats.tokens)}`] : []),
    ...tables.filter(([, rows]) => rows.length > 0).flatMap(table),
  ];
}
