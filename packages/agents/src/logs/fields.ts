// Schemas that the readers share. A row that fails its schema is skipped and counted.
import { createHash } from "node:crypto";
import * as z from "zod/mini";

const MAX_TIME = Date.UTC(9999, 0);

export const id = z.string().check(z.minLength(1), z.maxLength(256));
export const text = z.string();
export const epochTime = z.pipe(z.number().check(z.gte(0), z.lte(MAX_TIME)), z.transform(Math.floor));
export const isoTime = z.pipe(z.pipe(z.string(), z.transform(Date.parse)), epochTime);

/** A field that is missing, or of another type in some release, reads as undefined. */
export function maybe<Schema extends z.ZodMiniType>(
  schema: Schema,
): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> {
  return z.catch(z.optional(schema), undefined);
}

export const maybeText = maybe(text);
export const maybeId = maybe(id);
export const maybeFlag = maybe(z.boolean());
export const anything = z.optional(z.unknown());

const COMPILE_AFTER = 100;
const busy = new Map<z.ZodMiniType, { uses: number; schema: z.ZodMiniType }>();

/** Compiling a schema takes a millisecond, and then makes it several times quicker. */
export function parsed<Schema extends z.ZodMiniType>(schema: Schema, value: unknown): z.output<Schema> {
  const entry = busy.get(schema) ?? { uses: 0, schema };
  if (entry.uses === 0) busy.set(schema, entry);
  if (++entry.uses === COMPILE_AFTER) entry.schema = z.compile(schema);
  return entry.schema.parse(value) as z.output<Schema>;
}

const textParts = z.array(z.object({ text: maybeText }));

/** A string, or the text of a list of content blocks. */
export function textsOf(content: unknown): string[] {
  if (typeof content === "string") return [content];
  return parsed(textParts, content ?? []).flatMap((part) => part.text ?? []);
}

/** Tool arguments come as an object or as its JSON text. */
export function argumentsOf(value: unknown): unknown {
  return typeof value === "string" && value.startsWith("{") ? JSON.parse(value) : value;
}

export function digest(...parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

/** What is between `<name>` and its closing tag. */
export function tagged(source: string, name: string): string | undefined {
  const start = source.indexOf(`<${name}>`);
  const end = source.lastIndexOf(`</${name}>`);
  return start >= 0 && end > start ? source.slice(start + name.length + 2, end).trim() : undefined;
}
