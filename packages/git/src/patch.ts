// Reads what `git diff-tree`, `diff-index` and `log` print with --raw, or with -p --no-prefix.
import type { FileChange, Hunk } from "@git-prompt-log/evidence";

export interface Patch {
  /** The line that stood before the files: a commit's id, or what --format gave. */
  readonly heading: string;
  readonly files: PatchedFile[];
}

export interface PatchedFile extends FileChange {
  /** From --raw: the blobs that a diff of it would read. */
  readonly blobs?: readonly string[];
}

type Draft = { -readonly [Field in keyof PatchedFile]: PatchedFile[Field] } & {
  hunks: Hunk[];
  kept: string[];
};

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };
const STATUSES: Record<string, FileChange["status"]> = { A: "added", D: "deleted" };

export function unquote(path: string): string {
  if (!path.startsWith('"')) return path;
  return path
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

const draftOf = (path: string): Draft => ({ path: unquote(path), status: "modified", hunks: [], kept: [] });

const SUBMODULE = "160000";
const isBlob = (mode: string | undefined, id: string): boolean => mode !== SUBMODULE && /[^0]/.test(id);

function fromRawLine(line: string): Draft {
  const [modes = "", first = "", second] = line.split("\t");
  const status = STATUSES[modes.slice(-1)] ?? "modified";
  const [oldMode, newMode, oldBlob = "", newBlob = ""] = modes.slice(1).split(" ");
  const blobs = [
    ...(isBlob(oldMode, oldBlob) ? [oldBlob] : []),
    ...(isBlob(newMode, newBlob) ? [newBlob] : []),
  ];
  return { ...draftOf(second ?? first), status, from: second && unquote(first), blobs };
}

class PatchReader {
  readonly done: Patch[] = [];
  private patch: Patch = { heading: "", files: [] };
  private file?: Draft;
  private hunk?: Hunk & { added: string[]; removed: string[] };
  /** The next line's number in the new file; 0 before the first hunk. */
  private next = 0;

  read(line: string): void {
    const { file } = this;
    const sign = line[0];
    if (file && this.next > 0 && (sign === "+" || sign === "-" || sign === " "))
      this.readContent(file, sign, line.slice(1));
    else if (sign === "@") {
      const [, start, count] = /\+(\d+)(?:,(\d+))?/.exec(line) ?? [];
      this.next = Number(start) + (count === "0" ? 1 : 0);
      this.hunk = undefined;
    } else if (sign === ":") this.patch.files.push(fromRawLine(line));
    else if (line.startsWith("diff --git ")) this.startFile(line.slice("diff --git ".length));
    else if (/^[0-9a-f]{40}/.test(line)) this.startPatch(line);
    else if (file) readHeader(file, line);
  }

  startPatch(heading: string): void {
    if (this.patch.heading || this.patch.files.length > 0) this.done.push(this.patch);
    this.patch = { heading, files: [] };
    this.file = undefined;
  }

  /** The two names are the same, except in a rename, whose own lines follow. */
  private startFile(names: string): void {
    this.file = draftOf(names.slice(0, (names.length - 1) / 2));
    this.patch.files.push(this.file);
    this.next = 0;
  }

  private readContent(file: Draft, sign: string, text: string): void {
    if (sign === " ") {
      file.kept.push(text);
      this.hunk = undefined;
    } else {
      if (!this.hunk) {
        this.hunk = { start: this.next, added: [], removed: [], keptBefore: file.kept.length };
        file.hunks.push(this.hunk);
      }
      (sign === "+" ? this.hunk.added : this.hunk.removed).push(text);
    }
    if (sign !== "-") this.next++;
  }
}

function readHeader(file: Draft, line: string): void {
  if (line.startsWith("new file")) file.status = "added";
  else if (line.startsWith("deleted file")) file.status = "deleted";
  else if (line.startsWith("rename from ")) file.from = unquote(line.slice("rename from ".length));
  else if (line.startsWith("rename to ")) file.path = unquote(line.slice("rename to ".length));
  else if (line.startsWith("Binary files ")) file.binary = true;
}

export async function* readPatches(output: AsyncIterable<string>): AsyncGenerator<Patch> {
  const reader = new PatchReader();
  let unfinished = "";
  for await (const chunk of output) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) reader.read(line);
    yield* reader.done.splice(0);
  }
  reader.startPatch("");
  yield* reader.done;
}
