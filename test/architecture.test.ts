import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "../scripts/bundle.js";

/** Each may import only those before it. */
const LAYERS = ["uri", "trailers", "audit", "sessions", "evidence", "provenance", "daemon", "hook", "cli"];

function importsOf(layer) {
  const folder = `packages/${layer}/src`;
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .flatMap((name) => {
      const file = join(folder, name).replaceAll("\\", "/");
      return Array.from(
        readFileSync(file, "utf8").matchAll(/(?:from |import\()"([^"]+)"/g),
        ([, target]) => ({
          file,
          target: target.startsWith(".") ? join(dirname(file), target).replaceAll("\\", "/") : target,
        }),
      );
    });
}

test.each(LAYERS)("%s imports only from the layers above it", (layer) => {
  const downward = importsOf(layer).filter(({ target }) => {
    const [, byName, byPath] = /^@git-prompt-log\/(\w+)|^packages\/(\w+)/.exec(target) ?? [];
    return byName ? !LAYERS.slice(0, LAYERS.indexOf(layer)).includes(byName) : byPath && byPath !== layer;
  });
  expect(downward).toEqual([]);
});

test("uri, trailers, audit and the evidence touch no file, process or network", () => {
  const pure = ["uri", "trailers", "audit", "evidence"].flatMap(importsOf);
  expect(pure.filter(({ target }) => /^node:(?!crypto$|path$)/.test(target))).toEqual([]);
});

test("nothing outside a reader's folder knows its format", () => {
  const folderOf = (path) => /\/agents\/([\w-]+)\//.exec(path)?.[1];
  expect(
    importsOf("sessions").filter(
      ({ file, target }) =>
        folderOf(target) && folderOf(target) !== folderOf(file) && !file.endsWith("agents/index.ts"),
    ),
  ).toEqual([]);
});

test.each([
  ["packages/hook/src/main.ts", ["hook", "trailers", "uri"]],
  ["actions/audit/src/main.ts", ["audit", "trailers", "uri"]],
])("%s loads only %j", async (entry, allowed) => {
  const { metafile } = await bundle({ entryPoints: [entry], write: false, metafile: true });
  const loaded = Object.keys(metafile.inputs).flatMap((path) => /^packages\/(\w+)/.exec(path)?.[1] ?? []);
  expect([...new Set(loaded)].sort()).toEqual(allowed);
});
