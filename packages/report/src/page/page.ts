// Runs in the browser. Commits are drawn a screenful at a time, so that thousands cost nothing.
import { hasWords } from "@git-prompt-log/provenance/words";
import type { Report, ReportCommit } from "../data.ts";
import { commitView } from "./commit.ts";
import { counted, element } from "./dom.ts";
import { citesPrompt, timelineView } from "./timeline.ts";

const AT_ONCE = 30;

const { title, periods, prompts, commits }: Report = JSON.parse(
  document.getElementById("report")?.textContent ?? "",
);
const distinct = (values: readonly string[]): string[] => [...new Set(values)].sort();

function choice(label: string, any: string, values: readonly string[]): HTMLSelectElement {
  return element(
    "select",
    { "aria-label": label },
    element("option", { value: "" }, any),
    ...values.map((value) => element("option", { value }, value)),
  );
}

const search = element("input", {
  type: "search",
  "aria-label": "Search",
  placeholder: "Search prompts, messages and paths  ( / )",
});
const agent = choice("Agent", "Any agent", distinct(prompts.map((prompt) => prompt.agent)));
const author = choice("Author", "Any author", distinct(commits.map((commit) => commit.author)));
const kind = choice("Commits", "All commits", ["With prompts", "Without prompts"]);
const theme = choice("Theme", "System theme", ["light", "dark"]);
const timeline = element("nav", { "aria-label": "Timeline" });
const status = element("p", { role: "status", class: "facts" });
const list = element("main");
const more = element("button", { class: "more" }, "Show more");
let period: string | undefined;
let shown: readonly ReportCommit[] = [];

function isWanted(commit: ReportCommit, matches: (text: string) => boolean): boolean {
  const cited = commit.parts.flatMap(({ prompt }) => prompts[prompt ?? -1] ?? []);
  if (agent.value && !cited.some((prompt) => prompt.agent === agent.value)) return false;
  if (author.value && commit.author !== author.value) return false;
  if (kind.value && citesPrompt(commit) !== (kind.selectedIndex === 1)) return false;
  const paths = commit.parts.flatMap(({ pieces }) => pieces.map(({ path }) => path));
  return (
    !search.value ||
    matches(
      [
        commit.id,
        commit.message,
        ...cited.map(({ text, request, uri }) => [request, text, uri].join(" ")),
        ...paths,
      ].join("\n"),
    )
  );
}

function drawMore(): void {
  const drawn = list.childElementCount;
  list.append(...shown.slice(drawn, drawn + AT_ONCE).map((commit) => commitView(commit, prompts)));
  more.hidden = list.childElementCount >= shown.length;
}

function choosePeriod(chosen: string): void {
  period = period === chosen ? undefined : chosen;
  draw();
  timeline.querySelector<HTMLElement>(`[data-period="${chosen}"]`)?.focus();
}

function draw(): void {
  const matches = hasWords(search.value);
  const wanted = commits.filter((commit) => isWanted(commit, matches));
  shown = wanted.filter((commit) => commit.period === (period ?? commit.period));
  timeline.replaceChildren(...timelineView(periods, wanted, period, choosePeriod));
  status.textContent = `${shown.length.toLocaleString("en")} of ${counted(commits.length, "commit")}, ${shown.filter(citesPrompt).length.toLocaleString("en")} with prompts. Keys: / to search, j and k to move.`;
  list.replaceChildren();
  drawMore();
}

function onKey(event: KeyboardEvent): void {
  if (event.key === "Escape") search.blur();
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    (event.target as Element).matches("input, select") ||
    !/^[/jk]$/.test(event.key)
  )
    return;
  event.preventDefault();
  const current = document.activeElement?.closest("article");
  if (event.key === "j" && current === list.lastElementChild) drawMore();
  const neighbour = event.key === "j" ? current?.nextElementSibling : current?.previousElementSibling;
  const target =
    event.key === "/" ? search : ((current ? neighbour : list.firstElementChild) as HTMLElement | null);
  target?.focus();
  target?.scrollIntoView({ block: "nearest" });
}

document.title = `${title} · prompt log`;
document.body.append(
  element(
    "header",
    {},
    element("h1", {}, title),
    element(
      "p",
      { class: "facts legend" },
      element("i", { class: "cited" }),
      "with prompts",
      element("i", { class: "plain" }),
      "without",
    ),
    timeline,
    element("div", { role: "search" }, search, agent, author, kind, theme),
    status,
  ),
  list,
  more,
);
for (const control of [search, agent, author, kind]) control.addEventListener("input", draw);
theme.addEventListener("input", () =>
  document.documentElement.style.setProperty("color-scheme", theme.value),
);
more.addEventListener("click", drawMore);
document.addEventListener("keydown", onKey);
new IntersectionObserver(([seen]) => seen?.isIntersecting && drawMore(), { rootMargin: "600px" }).observe(
  more,
);
draw();
