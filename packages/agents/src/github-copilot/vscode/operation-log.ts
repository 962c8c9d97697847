// A `.jsonl` session is a list of operations that build one object.
import * as z from "zod/mini";
import { anything, parsed } from "../../logs/fields.ts";
import { readJsonLines } from "../../logs/json-lines.ts";
import type { LogEvent } from "../../turn.ts";

const Operation = z.object({
  kind: z.number(),
  k: z.optional(z.array(z.union([z.string(), z.int().check(z.gte(0))]))),
  v: anything,
  i: z.optional(z.int().check(z.gte(0))),
});

type Container = Record<string | number, unknown>;

function apply(root: Container, { kind, k = [], v, i }: z.infer<typeof Operation>): void {
  const keys = ["session", ...(kind === 0 ? [] : k)];
  const last = keys.pop() ?? "";
  let parent = root;
  for (const key of keys) {
    if (!Object.hasOwn(parent, key)) throw new RangeError("no such path");
    parent = parent[key] as Container;
  }
  const outOfBounds = Array.isArray(parent) && !(typeof last === "number" && last <= parent.length);
  if (last === "__proto__" || outOfBounds) throw new RangeError("no such key");
  if (kind === 0 || kind === 1) parent[last] = v;
  else if (kind === 3) delete parent[last];
  else if (kind === 2) {
    const list = Object.hasOwn(parent, last) ? (parent[last] as unknown[]) : [];
    list.splice(i ?? list.length);
    for (const item of Array.isArray(v) ? v : []) list.push(item);
    parent[last] = list;
  }
}

export function replay(path: string): { session: unknown; skipped: LogEvent[] } {
  const root: Container = {};
  const events = readJsonLines(path, undefined, {
    start: () => undefined,
    ignores: (head) => /^\{"kind":\d,"k":\["(?!requests|workingDirectory)/.test(head),
    read(row) {
      apply(root, parsed(Operation, row));
      return [];
    },
  });
  const skipped = [...events].filter((event) => event.kind === "skipped");
  return { session: root.session, skipped };
}
