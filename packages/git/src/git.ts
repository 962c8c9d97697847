// The one module here that starts git. Arguments never pass through a shell.
import { spawn, spawnSync } from "node:child_process";
import { StringDecoder } from "node:string_decoder";
import { InputError } from "@git-prompt-log/input";

export class GitError extends InputError {}

export const failureOf = (complaint: string): GitError =>
  new GitError(complaint.trim().replace(/^(?:fatal|error): /gm, ""));

export interface RunOptions {
  readonly input?: string | Uint8Array;
}

/** A repository's own settings could otherwise run a program, or change what is parsed. */
const SETTINGS = [
  "core.fsmonitor=false",
  "core.quotePath=false",
  "log.showSignature=false",
  "diff.suppressBlankEmpty=false",
];
const MAX_COMPLAINT = 4000;

export class Git {
  readonly env: NodeJS.ProcessEnv;

  constructor(
    readonly folder: string,
    variables: NodeJS.ProcessEnv = {},
    /** Stops every command that is running, and refuses new ones. */
    readonly signal?: AbortSignal,
  ) {
    this.env = { ...process.env, GIT_OPTIONAL_LOCKS: "0", GIT_FLUSH: "0", ...variables };
  }

  /** One that never fetches the objects that a partial clone lacks. */
  offline(): Git {
    // The second is for releases of git that do not know the first.
    return new Git(
      this.folder,
      { ...this.env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" },
      this.signal,
    );
  }

  until(signal: AbortSignal): Git {
    return new Git(this.folder, this.env, signal);
  }

  get isOffline(): boolean {
    return this.env.GIT_NO_LAZY_FETCH === "1";
  }

  /** Stops git if the caller stops reading. */
  async *stream(args: readonly string[], options: RunOptions = {}): AsyncGenerator<string> {
    const decoder = new StringDecoder();
    for await (const chunk of this.chunks(args, options)) yield decoder.write(chunk);
  }

  async bytes(args: readonly string[], options: RunOptions = {}): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of this.chunks(args, options)) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  async text(args: readonly string[], options?: RunOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, "");
  }

  async lines(args: readonly string[], options?: RunOptions): Promise<string[]> {
    return (await this.text(args, options)).split("\n").filter(Boolean);
  }

  /** For questions that git answers with its exit status. */
  tryText(args: readonly string[]): Promise<string | undefined> {
    return this.text(args).catch(() => undefined);
  }

  /** For the resolver, which is synchronous. */
  bytesNow(args: readonly string[], input?: string): Buffer {
    const { stdout, failure } = this.runNow(args, input);
    if (failure) throw failure;
    return stdout;
  }

  /** Git can print part of an answer, and still fail. */
  runNow(args: readonly string[], input?: string): { stdout: Buffer; failure?: GitError } {
    const { status, stdout, stderr, error } = spawnSync("git", argv(args), {
      cwd: this.folder,
      env: this.env,
      input,
      maxBuffer: Infinity,
      windowsHide: true,
    });
    const failure = status === 0 ? undefined : this.failure(args, String(stderr ?? ""), error);
    return { stdout: stdout ?? Buffer.alloc(0), failure };
  }

  private async *chunks(args: readonly string[], { input }: RunOptions): AsyncGenerator<Buffer> {
    const { folder: cwd, env, signal } = this;
    signal?.throwIfAborted();
    const child = spawn("git", argv(args), { cwd, env, signal, windowsHide: true });
    let complaint = "";
    child.stderr.on("data", (chunk: Buffer) => {
      complaint = (complaint + chunk).slice(-MAX_COMPLAINT);
    });
    const ended = new Promise<Error | number | null>((resolve) =>
      child.on("error", resolve).on("close", resolve),
    );
    // Git's exit status says more than the broken pipe does.
    child.stdin.on("error", () => undefined).end(input);
    try {
      yield* child.stdout;
      const outcome = await ended;
      signal?.throwIfAborted();
      if (outcome !== 0) throw this.failure(args, complaint, outcome);
    } finally {
      if (child.exitCode === null) child.kill();
    }
  }

  private failure([command]: readonly string[], complaint: string, cause: unknown): GitError {
    if (cause instanceof Error)
      return new GitError(`git could not be started in ${this.folder}: ${cause.message}`);
    return failureOf(complaint.trim() || `git ${command} failed`);
  }
}

const argv = (args: readonly string[]): string[] => [
  ...SETTINGS.flatMap((setting) => ["-c", setting]),
  ...args,
];
