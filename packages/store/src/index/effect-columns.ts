// An effect as a row of the index. Its lines are one array of numbers, which is read without copying each.
import { type EditHunk, type Effect, holdsText, hunksOf } from "@git-prompt-log/agents";

export interface EffectColumns {
  readonly action: Effect["action"];
  readonly path: string;
  /** JSON: the fields that are particular to the action. */
  readonly details: string | null;
  readonly hunks: Uint8Array | null;
}

/** Before each hunk's lines: how many numbers are added and removed, and its two anchors. */
const HEADER = 4;

function packed(hunks: readonly EditHunk[]): Uint8Array | null {
  const size = hunks.reduce((sum, { added, removed }) => sum + HEADER + added.length + removed.length, 0);
  const numbers = new Int32Array(size);
  let at = 0;
  for (const { added, removed, above = 0, below = 0 } of hunks) {
    for (const part of [[added.length, removed.length, above, below], added, removed]) {
      numbers.set(part, at);
      at += part.length;
    }
  }
  return size > 0 ? new Uint8Array(numbers.buffer) : null;
}

function unpacked(blob: Uint8Array | null): EditHunk[] {
  const numbers = new Int32Array(blob ? new Uint8Array(blob).buffer : new ArrayBuffer(0));
  const hunks: EditHunk[] = [];
  for (let at = 0; at < numbers.length; ) {
    const start = at + HEADER;
    const middle = start + (numbers[at] as number);
    const end = middle + (numbers[at + 1] as number);
    hunks.push({
      added: numbers.subarray(start, middle),
      removed: numbers.subarray(middle, end),
      above: numbers[at + 2] || undefined,
      below: numbers[at + 3] || undefined,
    });
    at = end;
  }
  return hunks;
}

const OWN_COLUMNS = new Set(["action", "path", "hunks", "text", "passages"]);

export function columnsOf(effect: Effect): Pick<EffectColumns, "details" | "hunks"> {
  const details = Object.entries(effect).filter(
    ([name, value]) => value !== undefined && !OWN_COLUMNS.has(name),
  );
  return {
    details: details.length > 0 ? JSON.stringify(Object.fromEntries(details)) : null,
    hunks: holdsText(effect) ? packed(hunksOf(effect)) : null,
  };
}

export function effectOf({ action, path, details, hunks }: EffectColumns): Effect {
  const more = details && JSON.parse(details);
  switch (action) {
    case "change":
      return { action, path, ...more, hunks: unpacked(hunks) };
    case "create":
    case "overwrite":
      return { action, path, ...more, text: unpacked(hunks)[0]?.added ?? [] };
    case "restate":
      return { action, path, passages: unpacked(hunks).map(({ added }) => added) };
    default:
      return { action, path, ...more };
  }
}
