// Writes the files that are made from the source and committed. CI fails if they are out of date.
import { writeFileSync } from "node:fs";
import { bundle, loadTypeScript, withoutReaders } from "./bundle.js";
import { writeNotices } from "./notices.js";

const action = await bundle({
  entryPoints: ["actions/audit/src/main.ts"],
  outfile: "actions/audit/dist/index.js",
  plugins: [withoutReaders],
  minify: true,
  lineLimit: 400,
  legalComments: "none",
  metafile: true,
});
writeNotices("actions/audit/dist/NOTICES.txt", [action]);

const { markdownReference } = await loadTypeScript("packages/cli/src/manual.ts");
writeFileSync("docs/commands.md", markdownReference());

const { policyJsonSchema } = await loadTypeScript("packages/audit/src/policy.ts");
writeFileSync("docs/prompt-log.schema.json", `${JSON.stringify(policyJsonSchema(), null, 2)}\n`);
