// Bundles the product into dist/.
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, loadTypeScript, withoutReaders } from "./bundle.js";
import { writeNotices } from "./notices.js";

const CLI = "packages/cli/src";
/** Large and seldom needed, so each is a file of its own that other commands do not wait for. */
const APART = /^(?:undici|yaml|simple-git|paseto.*|@secretlint\/.*|@git-prompt-log\/daemon\/stdio)$/;

// CommonJS starts sooner than ES modules do, and less text compiles sooner. Names stay, for stack traces.
const program = (entry, outfile, options) =>
  bundle({
    entryPoints: [entry],
    outfile: `dist/${outfile}`,
    format: "cjs",
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 400,
    supported: { "dynamic-import": false },
    metafile: true,
    ...options,
  });

/** Those of one scope or package go together, since they share state. */
function keptApart() {
  const groups = new Map();
  const fileOf = (name) => `${name.replace(/^@|\/.*/g, "")}.cjs`;
  const plugin = {
    name: "apart",
    setup(build) {
      build.onResolve({ filter: APART }, ({ path, resolveDir }) => {
        groups.set(fileOf(path), {
          resolveDir,
          names: new Set([...(groups.get(fileOf(path))?.names ?? []), path]),
        });
        return { path: `./lib/${fileOf(path)}`, external: true };
      });
    },
  };
  const build = () =>
    [...groups].map(([file, { resolveDir, names }]) => {
      const contents = [...names].map((name) => `export * from "${name}";`).join("\n");
      return program(undefined, `lib/${file}`, { entryPoints: undefined, stdin: { contents, resolveDir } });
    });
  return { plugin, build };
}

/** yargs needs these only to lay out help, and they take longer to load than the rest of it. */
const layoutOnDemand = {
  name: "layout on demand",
  setup(build) {
    build.onResolve({ filter: /^(?:cliui|string-width)$/ }, ({ path, importer, resolveDir }) =>
      importer.endsWith("esm.mjs") ? { path, namespace: "on-demand", pluginData: resolveDir } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "on-demand" }, ({ path, pluginData }) => ({
      contents: `export default (...args) => require("${path}").default(...args);`,
      resolveDir: pluginData,
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
const apart = keptApart();
const results = await Promise.all([
  program(`${CLI}/bin.ts`, "git-prompt-log.cjs"),
  program("packages/hook/src/main.ts", "hook.cjs", { plugins: [withoutReaders] }),
  // One file, so that a daemon whose package is being replaced has nothing left to load.
  program("packages/daemon/src/main.ts", "daemon.cjs"),
  program(`${CLI}/main.ts`, "cli.cjs", {
    plugins: [apart.plugin, layoutOnDemand],
    // yargs looks beside itself for translations, which we do not use.
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: 'const bundleUrl = require("node:url").pathToFileURL(process.execPath).href;' },
  }),
  bundle({
    entryPoints: ["packages/report/src/page/page.ts", "packages/report/src/page/page.css"],
    outdir: "dist/report",
    format: "iife",
    platform: "browser",
    target: "es2022",
    minify: true,
    metafile: true,
  }),
]);
writeNotices("dist/NOTICES.txt", [...results, ...(await Promise.all(apart.build()))]);
chmodSync("dist/git-prompt-log.cjs", 0o755);

const { manPage } = await loadTypeScript(`${CLI}/manual.ts`);
writeFileSync("dist/git-prompt-log.1", manPage(JSON.parse(readFileSync("package.json", "utf8")).version));
