import type { Part, Piece, ReportCommit, ReportPrompt } from "../data.ts";
import { counted, element } from "./dom.ts";

const LINE_CLASSES: Record<string, string> = { "+": "added", "-": "removed", "@": "jump" };

function pieceView({ path, lines, omitted }: Piece): HTMLElement {
  const rows = lines.map((line) =>
    element(
      "div",
      { class: LINE_CLASSES[line.charAt(0)] ?? "" },
      line.startsWith("@") ? `line ${line.slice(1)}` : line,
    ),
  );
  if (omitted > 0) rows.push(element("div", { class: "jump" }, `${counted(omitted, "more line")} left out`));
  return element(
    "details",
    { open: "" },
    element("summary", {}, path),
    rows.length > 0 && element("pre", { tabindex: "0" }, ...rows),
  );
}

function promptView(
  { uri, agent, model, time, text, request, problem }: ReportPrompt,
  inferred: boolean | undefined,
): HTMLElement {
  const when =
    time === undefined
      ? undefined
      : new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return element(
    "div",
    { class: problem ? "prompt problem" : "prompt" },
    element(
      "p",
      { class: "facts" },
      element("b", {}, agent),
      ["", model, when, inferred && "inferred"].filter((fact) => fact || fact === "").join(" · "),
    ),
    !!request && element("p", { class: "request", dir: "auto" }, request),
    element("blockquote", { dir: "auto" }, problem ?? text ?? "Shared without its text."),
    element("code", {}, uri),
  );
}

export function commitView(
  { id, message, author, date, identities, parts }: ReportCommit,
  prompts: readonly ReportPrompt[],
): HTMLElement {
  const [subject = "", ...body] = message.split("\n");
  const promptOf = ({ prompt }: Part): ReportPrompt | undefined => prompts[prompt ?? -1];
  const unsure = parts.some((part) => promptOf(part)?.problem);
  const partView = (part: Part): HTMLElement => {
    const prompt = promptOf(part);
    const owner = prompt
      ? promptView(prompt, part.inferred)
      : element(
          "p",
          { class: "facts unowned" },
          unsure ? "Who wrote these lines is not known here" : "Not from a cited prompt",
        );
    return element(
      "div",
      { class: "part" },
      owner,
      element("div", { class: "diff" }, ...part.pieces.map(pieceView)),
    );
  };
  const rest = body.join("\n").trim();
  return element(
    "article",
    { id, tabindex: "-1" },
    element("h2", { dir: "auto" }, subject),
    element(
      "p",
      { class: "facts" },
      element("code", {}, id.slice(0, 8)),
      ["", author, date.slice(0, 16).replace("T", " "), ...identities].join(" · "),
    ),
    rest !== "" && element("p", { class: "body", dir: "auto" }, rest),
    ...parts.map(partView),
  );
}
