// Programs that write files without naming them, and the kind of file that each one makes.
import type { Product } from "../effect.ts";

const CHANGES_PACKAGES = "(?:i|install|add|remove|rm|uninstall|update|upgrade|up|lock|sync|dedupe|init)";
const manager = (programs: string, verbs = CHANGES_PACKAGES): RegExp =>
  new RegExp(`^(?:${programs})(?: \\S+){0,2}? ${verbs}(?: |$)`);

/** Each is tried on the program's name and its first operands. */
const GENERATORS: readonly (readonly [RegExp, Product])[] = [
  [manager("npm|pnpm|yarn|bun|deno"), "javascript"],
  [/^yarn$|^npm (?:audit fix|version)/, "javascript"],
  [manager("cargo", "(?:add|remove|rm|update|upgrade|generate-lockfile|new|init)"), "rust"],
  [/^go (?:get|mod|work)\b/, "go"],
  [manager("uv|poetry|pdm|pipenv|pixi"), "python"],
  [/^pip-compile\b/, "python"],
  [/^bundle$|^bundle (?:install|add|remove|update|lock)\b/, "ruby"],
  [manager("composer", "(?:install|require|remove|update)"), "php"],
  [
    /^(?:pod (?:install|update)|mix deps\.|(?:dart|flutter) pub|nix flake|swift package|terraform init|mise lock|dotnet (?:add|restore))/,
    "other packages",
  ],
  [/\binsta (?:accept|test|review)\b/, "snapshots"],
  [
    /\b(?:makemigrations|alembic revision|prisma migrate|drizzle-kit generate|migration:(?:generate|create)|rails (?:g|generate|db:migrate)|ef migrations)\b/,
    "migrations",
  ],
  [/\b(?:gen|generate|codegen|protoc|mockgen|mockery|stringer|wire|bindgen|build_runner)\b/, "code"],
];

const UPDATES_SNAPSHOTS = /^--(?:update-?snapshots?|snapshot-update)$/i;
const TESTS = /\b(?:test|jest|vitest|playwright)\b/;

export function productsOf(task: string, options: readonly string[]): Product[] {
  const products = GENERATORS.flatMap(([pattern, product]) => (pattern.test(task) ? [product] : []));
  const updates = (option: string): boolean =>
    UPDATES_SNAPSHOTS.test(option) || (/^(?:-u|--?update)$/.test(option) && TESTS.test(task));
  return options.some(updates) ? [...products, "snapshots"] : products;
}
