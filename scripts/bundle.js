import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** Lets bundled CommonJS libraries call `require` from an ES module. */
const REQUIRE = `import { createRequire as createBundleRequire } from "node:module";
const require = createBundleRequire(import.meta.url);`;

/** The hook and the Action know the agents' names and marks, but read no log. */
export const withoutReaders = {
  name: "without readers",
  setup(build) {
    build.onLoad({ filter: /packages.agents.src.[\w-]+.reader\.ts$/ }, () => ({
      contents: "export const readers = [];",
    }));
  },
};

export function bundle({ format = "esm", ...options }) {
  return build({
    bundle: true,
    platform: "node",
    target: "node20.19",
    conditions: ["git-prompt-log-source"],
    mainFields: ["module", "main"],
    external: ["@photostructure/sqlite"],
    banner: format === "esm" ? { js: REQUIRE } : {},
    logLevel: "warning",
    format,
    ...options,
  });
}

/** Imports a TypeScript module, which Node 20 cannot do by itself. */
export async function loadTypeScript(entry) {
  const outfile = resolve(".cache/run", `${entry.replace(/\W/g, "-")}.js`);
  await bundle({ entryPoints: [entry], outfile, sourcemap: "inline" });
  process.setSourceMapsEnabled(true);
  return import(pathToFileURL(outfile).href);
}
