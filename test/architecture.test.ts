import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { bundle, withoutReaders } from "../scripts/bundle.js";

/** As docs/architecture.md lists them. Each may import only those before it. */
const PACKAGES = Array.from(
  readFileSync("docs/architecture.md", "utf8").matchAll(/^\| \[`(\w+)`\]\(\.\.\/packages/gm),
  ([, name]) => name,
);

function importsOf(name) {
  const folder = `packages/${name}/src`;
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((inner) => {
      const file = join(folder, inner).replaceAll("\\", "/");
      return Array.from(
        readFileSync(file, "utf8").matchAll(/(?:\bfrom |import\()"([\w@.:/-]+)"/g),
        ([, target]) => ({
          file,
          target: target.startsWith(".") ? join(dirname(file), target).replaceAll("\\", "/") : target,
        }),
      );
    });
}

const IMPORTS = PACKAGES.flatMap(importsOf);
const importersOf = (pattern) => [
  ...new Set(IMPORTS.filter(({ target }) => pattern.test(target)).map(({ file }) => file)),
];

test("the architecture page lists every package", () => {
  expect(PACKAGES.toSorted()).toEqual(readdirSync("packages").sort());
});

test.each(PACKAGES)("%s imports only from the packages above it", (name) => {
  const downward = importsOf(name).filter(({ target }) => {
    const [, byName, byPath] = /^@git-prompt-log\/(\w+)|^packages\/(\w+)/.exec(target) ?? [];
    return byName ? !PACKAGES.slice(0, PACKAGES.indexOf(name)).includes(byName) : byPath && byPath !== name;
  });
  expect(downward).toEqual([]);
});

test("no files import each other in a circle, even for types", () => {
  const cleared = new Set();
  const circlesFrom = (file, way) => {
    if (way.includes(file)) return [[...way.slice(way.indexOf(file)), file].join(" > ")];
    if (cleared.has(file)) return [];
    cleared.add(file);
    return IMPORTS.filter((one) => one.file === file).flatMap(({ target }) =>
      circlesFrom(target, [...way, file]),
    );
  };
  expect(IMPORTS.flatMap(({ file }) => circlesFrom(file, []))).toEqual([]);
});

test("the pure packages touch no file, process or network", () => {
  const pure = ["uri", "trailers", "evidence", "audit"].flatMap(importsOf);
  expect(pure.filter(({ target }) => /^node:(?!crypto$|path$)/.test(target))).toEqual([]);
});

test("only the package `git` starts git", () => {
  const starts = (file) => /spawn\w*\(\s*"git"|simple-git/.test(readFileSync(file, "utf8"));
  expect(importersOf(/^(?:node:child_process|simple-git)$/).filter(starts)).toEqual([
    "packages/git/src/git.ts",
    "packages/git/src/remotes.ts",
  ]);
});

test("nothing but the list imports from an agent's folder", () => {
  const folderOf = (path) => /^packages\/agents\/src\/(?!effects|logs)([\w-]+)\//.exec(path)?.[1];
  const outsiders = IMPORTS.filter(
    ({ file, target }) => folderOf(target) && folderOf(target) !== folderOf(file),
  );
  expect(new Set(outsiders.map(({ file }) => file))).toEqual(new Set(["packages/agents/src/list.ts"]));
});

test.each([
  ["packages/hook/src/main.ts", /node_modules|\/(?:store|evidence|provenance|cli|effects|logs)\/|sqlite/],
  [
    "actions/audit/src/main.ts",
    /yargs|secretlint|packages.*\/(?:store|evidence|provenance|git|effects|logs)\/|input.src.sqlite/,
  ],
])("%s holds no reader and no SQLite", async (entry, unwanted) => {
  const { metafile } = await bundle({
    entryPoints: [entry],
    write: false,
    metafile: true,
    plugins: [withoutReaders],
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  expect(Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0 && unwanted.test(path))).toEqual(
    [],
  );
});
