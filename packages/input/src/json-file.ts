import type * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { InputError } from "./error.ts";

export const MAX_FILE_BYTES = 32 * 1024 * 1024;

export function parseJsonFile<Schema extends z.ZodMiniType>(
  name: string,
  bytes: Uint8Array,
  schema: Schema,
): z.output<Schema> {
  if (bytes.length > MAX_FILE_BYTES)
    throw new InputError(`${name} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    // The rest of Node's message quotes the file.
    const place = /at position \d+/.exec(String(error))?.[0];
    throw new InputError(`${name} is not valid JSON in UTF-8${place ? ` (${place})` : ""}`);
  }
  const parsed = schema.safeParse(json, { error: english().localeError });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  throw new InputError(`${name}: ${faults.join("; ")}`);
}
