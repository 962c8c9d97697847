// Which files are of the kind that a generator or a package manager makes.
import type { Product } from "@git-prompt-log/agents";
import type { FileChange } from "./change.ts";

const named = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names})$`);

/** Files that only the tool writes. */
const MADE: Record<Product, RegExp> = {
  javascript: named(
    String.raw`package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(?:yarn|deno|bun)\.lockb?`,
  ),
  rust: named(String.raw`Cargo\.lock`),
  go: named(String.raw`go\.sum|go\.work\.sum|vendor/modules\.txt`),
  python: named(String.raw`(?:uv|poetry|pdm|pixi|Pipfile)\.lock`),
  ruby: named(String.raw`Gemfile\.lock`),
  php: named(String.raw`composer\.lock`),
  "other packages": /\.lock$|\.lock\.(?:hcl|json)$|(?:^|\/)Package\.resolved$/,
  snapshots: /\.(?:snap|ambr|golden)$|(?:__snapshots__|-snapshots)\//,
  migrations: named(String.raw`db/schema\.rb|db/structure\.sql|migration_lock\.toml|meta/\w+\.json`),
  code: /(?:^|[/._])_*generated_*[/._]|[._](?:gen|pb|g|freezed)\.\w+$|_pb2(?:_grpc)?\.pyi?$|_pb\.[\w.]+$/,
};

/** Files that the tool starts, and a person may then fill in. */
const STARTED: Partial<Record<Product, RegExp>> = {
  migrations: /(?:^|\/)(?:migrations?|migrate|versions|drizzle)\//i,
};

/** Files that people write, and in which the tool changes a line. */
const AMENDED: Partial<Record<Product, RegExp>> = {
  javascript: named(String.raw`package\.json|deno\.jsonc?`),
  rust: named(String.raw`Cargo\.toml`),
  go: named(String.raw`go\.mod|go\.work`),
  python: named(String.raw`(?:pyproject|pixi)\.toml|Pipfile|requirements[\w-]*\.txt`),
  ruby: named("Gemfile"),
  php: named(String.raw`composer\.json`),
};

const GENERATED_MARK =
  /@generated|generated\b.{0,200}do not (?:edit|modify)|(?:auto-?|automatically |code )generated/i;
const HEADER_LINES = 10;

function isMarkedGenerated({ kept, hunks: [first] }: FileChange): boolean {
  const added = first && first.keptBefore < HEADER_LINES ? first.added : [];
  return [...kept.slice(0, HEADER_LINES), ...added.slice(0, HEADER_LINES)].some((line) =>
    GENERATED_MARK.test(line),
  );
}

export type Making = "made" | "started" | "amended";

export function makingOf(change: FileChange, product: Product): Making | undefined {
  const { path, status } = change;
  if (MADE[product].test(path) || (product === "code" && isMarkedGenerated(change))) return "made";
  if (status === "added" && STARTED[product]?.test(path)) return "started";
  return AMENDED[product]?.test(path) ? "amended" : undefined;
}

/** Nobody types in such a file, so all of its lines are the work of whatever ran. */
export const isMadeByTools = (change: FileChange): boolean =>
  (Object.keys(MADE) as Product[]).some((product) => makingOf(change, product) === "made");
