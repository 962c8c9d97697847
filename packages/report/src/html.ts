import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Report } from "./data.ts";

const allowed = (source: string): string =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** The policy lets the page run its own script and style, and load nothing. */
export function htmlOf({ title, periods, prompts, commits }: Report, dist: string): string {
  const [script = "", style = ""] = ["page.js", "page.css"].map((name) =>
    readFileSync(join(dist, "report", name), "utf8"),
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Prompt log</title>
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript. It loads nothing from the network.</noscript>
<script type="application/json" id="report">${JSON.stringify({ title, periods, prompts, commits }).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}
