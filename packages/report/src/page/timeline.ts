import type { ReportCommit } from "../data.ts";
import { counted, element } from "./dom.ts";

export const citesPrompt = ({ parts }: ReportCommit): boolean =>
  parts.some(({ prompt }) => prompt !== undefined);

/** A bar for each period, which is also a button that shows that period alone. */
export function timelineView(
  periods: readonly string[],
  commits: readonly ReportCommit[],
  chosen: string | undefined,
  choose: (period: string) => void,
): HTMLElement[] {
  const counts = new Map(periods.map((period) => [period, { all: 0, cited: 0 }]));
  for (const commit of commits) {
    const count = counts.get(commit.period);
    if (count) Object.assign(count, { all: count.all + 1, cited: count.cited + Number(citesPrompt(commit)) });
  }
  const most = Math.max(1, ...[...counts.values()].map(({ all }) => all));
  const labelEvery = Math.ceil(periods.length / 8);
  const bar = (kind: string, count: number): HTMLElement => {
    const node = element("span", { class: kind });
    node.style.height = `${(100 * count) / most}%`;
    return node;
  };
  return [...counts].map(([period, { all, cited }], at) => {
    const label = `${period}: ${counted(all, "commit")}, ${cited} with prompts`;
    const bars = element("span", { class: "bars" }, bar("plain", all - cited), bar("cited", cited));
    const button = element(
      "button",
      { title: label, "aria-label": label, "aria-pressed": String(period === chosen), "data-period": period },
      bars,
      element("small", {}, at % labelEvery === 0 ? period : ""),
    );
    button.addEventListener("click", () => choose(period));
    return button;
  });
}
