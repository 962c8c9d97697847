// Remotes and refs, through simple-git. It waits 50 ms after a command that prints nothing, so no commit uses this.
import type { SimpleGit } from "simple-git";
import { failureOf, type Git } from "./git.ts";

export class Remotes {
  constructor(private readonly git: Git) {}

  async names(): Promise<string[]> {
    return (await this.run((client) => client.getRemotes())).map(({ name }) => name);
  }

  /** The commits at the remote's branches and tags. */
  async tips(remote: string): Promise<string[]> {
    const listed = await this.run((client) => client.listRemote(["--heads", "--tags", remote]));
    return listed.match(/^[0-9a-f]+/gm) ?? [];
  }

  /** Makes the local ref `mirror` follow the remote's `ref`. Returns its commit, if the remote has it. */
  async mirror(remote: string, ref: string, mirror: string): Promise<string | undefined> {
    const listed = await this.run((client) => client.listRemote([remote, ref]));
    if (!listed.includes(`\t${ref}\n`))
      return void (await this.run((client) => client.raw("update-ref", "-d", mirror)));
    const alone = ["--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--refmap="];
    await this.run((client) => client.fetch([...alone, remote, `+${ref}:${mirror}`]));
    return this.run((client) => client.revparse(["--verify", `${mirror}^{commit}`]));
  }

  /** With `replaces`, the push need not be a fast-forward, but the remote's ref must still be at that commit. */
  async push(remote: string, ref: string, commit: string, replaces?: string): Promise<void> {
    const lease = replaces === undefined ? [] : [`--force-with-lease=${ref}:${replaces}`];
    await this.run((client) =>
      client.raw("push", "--no-follow-tags", "--recurse-submodules=no", ...lease, remote, `${commit}:${ref}`),
    );
  }

  /** With `from`, fails if the ref has moved. */
  async move(
    ref: string,
    to: string,
    { from, reason }: { from?: string; reason?: string } = {},
  ): Promise<void> {
    await this.run((client) =>
      client.raw("update-ref", ...(reason ? ["-m", reason] : []), ref, to, ...(from ? [from] : [])),
    );
  }

  private async run<Result>(work: (client: SimpleGit) => Promise<Result>): Promise<Result> {
    const { simpleGit } = await import("simple-git");
    const { folder, env } = this.git;
    // The variables are the user's own, and git needs them to reach a remote as it does for them.
    const client = simpleGit({
      baseDir: folder,
      allowEnvironment: Object.keys(env),
      allowConfig: ["*"],
      unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
    });
    return work(client.env(env)).catch(({ message }: Error) => Promise.reject(failureOf(message)));
  }
}
