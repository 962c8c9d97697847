import { onTestFinished } from "vitest";
import { Library } from "../../packages/store/src/library.ts";

export function openLibrary(box, options?) {
  const library = new Library({
    cacheFolder: box.cache,
    dataFolder: box.data,
    environment: { home: box.home, variables: {} },
    ...options,
  });
  onTestFinished(() => library.close());
  return library;
}

export async function allPrompts(box) {
  const library = openLibrary(box);
  await library.refresh();
  return library.prompts({});
}
