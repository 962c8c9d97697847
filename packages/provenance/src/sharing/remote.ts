// A remote's `refs/prompts/shared`. The local ref only mirrors it, and each push builds on the remote's
// own tip: so a retracted record never comes back, and one remote's records never reach another.

import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { type Git, Remotes } from "@git-prompt-log/git";
import { InputError } from "@git-prompt-log/input";
import { formatRecord, type OpenedRecord, recordPath, SHARED_REF } from "@git-prompt-log/records";
import { RecordTree } from "./shared-prompts.ts";

const MAX_ATTEMPTS = 20;

export class RecordRemote {
  private tip?: string;

  private constructor(
    private readonly git: Git,
    private readonly name: string,
    private readonly mirror: string,
    /** Where the code comes from. */
    private readonly codeRemote: string | undefined,
  ) {}

  /** By default `promptLog.remote`, or where the code comes from. */
  static async open(git: Git, asked: string | undefined): Promise<RecordRemote> {
    const remotes = await new Remotes(git).names();
    const codeRemote = remotes.length === 1 ? remotes[0] : remotes.find((name) => name === "origin");
    const usual = (await git.tryText(["config", "promptLog.remote"])) ?? codeRemote;
    const name = asked ?? usual;
    if (!name || name.startsWith("-"))
      throw new InputError("no remote to share through: give --remote, or set promptLog.remote");
    const mirror =
      name === usual
        ? SHARED_REF
        : `refs/prompts/remotes/${createHash("sha256").update(name).digest("hex").slice(0, 12)}`;
    return new RecordRemote(git, name, mirror, codeRemote);
  }

  /** Its name, without the credentials that a URL may hold. */
  get label(): string {
    return this.name.replace(/\/\/[^/]*@/, "//");
  }

  async fetch(): Promise<RecordTree> {
    this.tip = await new Remotes(this.git).mirror(this.name, SHARED_REF, this.mirror);
    return new RecordTree(this.git, this.tip);
  }

  /** Those of the commits that the remote's readers cannot see. A remote that has none of the code is taken to be read by those who have it. */
  async unseenAmong(commits: readonly string[]): Promise<Set<string>> {
    const git = this.git.offline();
    const list = (args: readonly string[], revisions: readonly string[]): Promise<string[]> =>
      git.lines(["rev-list", "--ignore-missing", "--stdin", ...args], {
        input: revisions.map((line) => `${line}\n`).join(""),
      });
    const tipsOf = (name: string, tips: readonly string[]): Promise<string[]> =>
      list(["--no-walk", `--remotes=${name}/*`], tips);
    const own = await tipsOf(this.name, await new Remotes(this.git).tips(this.name));
    const seen = own.length > 0 || !this.codeRemote ? own : await tipsOf(this.codeRemote, []);
    return new Set(await list([], [...commits, ...seen.map((tip) => `^${tip}`)]));
  }

  /**
   * Pushes the records that `change` makes of the remote's, again if someone else pushed first.
   * With `erase`, the ref's history goes, and the old text with it.
   */
  async update(
    fetched: RecordTree,
    change: (tree: RecordTree) => readonly OpenedRecord[],
    erase = false,
  ): Promise<void> {
    const remotes = new Remotes(this.git);
    for (let attempt = 1, tree = fetched; ; attempt++) {
      const { tip } = this;
      const records = change(tree);
      if (records.length === 0) return;
      const commit = await this.commit(records, erase);
      try {
        await remotes.push(this.name, SHARED_REF, commit, erase ? (tip ?? "") : undefined);
        await remotes.move(this.mirror, commit);
        return;
      } catch (error) {
        await setTimeout(Math.random() * 50 * attempt);
        tree = await this.fetch();
        if (this.tip === tip || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }

  private async commit(records: readonly OpenedRecord[], erase: boolean): Promise<string> {
    const { git, tip } = this;
    const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}`;
    const start =
      tip && (erase ? `M 040000 ${await git.text(["rev-parse", `${tip}^{tree}`])} ""` : `from ${tip}`);
    const script = [
      "commit refs/prompts/pending\nmark :1",
      `committer ${await git.text(["var", "GIT_COMMITTER_IDENT"])}`,
      data(erase ? "Retract a prompt" : "Share prompts"),
      ...(start ? [start] : []),
      ...records.map(
        ({ uri, record }) => `M 100644 inline ${recordPath(uri)}\n${data(formatRecord(record))}`,
      ),
      // The reset keeps fast-import from leaving a ref.
      "\nget-mark :1\nreset refs/prompts/pending\n",
    ];
    return git.text(["fast-import", "--quiet"], { input: script.join("\n") });
  }
}
