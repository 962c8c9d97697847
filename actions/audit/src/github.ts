// The REST API.
import { posix } from "node:path";
import type { AuditedCommit } from "@git-prompt-log/audit";
import { parseJsonFile } from "@git-prompt-log/input";
import * as z from "zod/mini";
import { type Reply, type Request, send } from "./http.ts";

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const ObjectId = z.string().check(z.regex(/^[0-9a-f]{40}$/));
const Commit = z.object({
  sha: ObjectId,
  commit: z.object({
    message: z.string(),
    author: z.nullish(z.object({ name: z.optional(z.string()), email: z.optional(z.string()) })),
  }),
});
const Comparison = z.object({ total_commits: z.number(), commits: z.array(Commit) });
const User = z.object({ login: z.string(), type: z.optional(z.string()) });
const Comments = z.array(z.object({ id: z.number(), body: z.optional(z.string()), user: z.nullish(User) }));

const PAGE = 100;
export const MAX_COMMITS = 10_000;
const MAX_COMMENT_PAGES = 25;

export interface Commits {
  /** Oldest first. */
  readonly commits: readonly AuditedCommit[];
  readonly complete: boolean;
}

const audited = ({ sha, commit: { message, author } }: z.output<typeof Commit>): AuditedCommit => ({
  id: sha,
  message,
  author: author?.name ?? "",
  email: author?.email ?? "",
});
const escaped = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

export class GitHub {
  private readonly repo: string;

  constructor(
    private readonly api: string,
    repository: string,
    private readonly token: string,
  ) {
    this.repo = `/repos/${repository}`;
  }

  /** The pull request's own list stops at 250 commits; a comparison can be paged. */
  async commitsBetween(base: string, head: string): Promise<Commits> {
    const commits: AuditedCommit[] = [];
    for (let page = 1; ; page++) {
      const found = await this.json(
        `${this.repo}/compare/${escaped(base)}...${head}?per_page=${PAGE}&page=${page}`,
        Comparison,
      );
      commits.push(...found.commits.map(audited));
      const complete = commits.length >= found.total_commits && found.total_commits < MAX_COMMITS;
      if (complete || found.commits.length === 0 || found.total_commits >= MAX_COMMITS)
        return { commits, complete };
    }
  }

  async commitsUpTo(head: string): Promise<Commits> {
    const commits: AuditedCommit[] = [];
    for (let page = 1; ; page++) {
      const found = await this.json(
        `${this.repo}/commits?sha=${head}&per_page=${PAGE}&page=${page}`,
        z.array(Commit),
      );
      commits.push(...found.map(audited));
      if (found.length < PAGE || commits.length >= MAX_COMMITS)
        return { commits: commits.reverse(), complete: found.length < PAGE };
    }
  }

  async file(path: string, ref: string): Promise<Buffer | undefined> {
    const url = `${this.repo}/contents/${escaped(posix.normalize(`/${path}`).slice(1))}?ref=${encodeURIComponent(ref)}`;
    try {
      const { content, encoding } = await this.json(
        url,
        z.object({ content: z.string(), encoding: z.string() }),
      );
      // Above 1 MB the content comes only on its own.
      return encoding === "base64"
        ? Buffer.from(content, "base64")
        : (await this.call(url, { accept: "application/vnd.github.raw+json" })).body;
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return undefined;
      throw error;
    }
  }

  /** Anyone can write the marker, so the comment must also be this token's. */
  async keepComment(pullRequest: number, marker: string, text: string): Promise<void> {
    const marked: z.output<typeof Comments> = [];
    for (let page = 1; page <= MAX_COMMENT_PAGES; page++) {
      const comments = await this.json(
        `${this.repo}/issues/${pullRequest}/comments?per_page=${PAGE}&page=${page}`,
        Comments,
      );
      marked.push(...comments.filter(({ body }) => body?.startsWith(marker)));
      if (comments.length < PAGE) break;
    }
    // An app's token has no user.
    const self = marked.length === 0 ? undefined : await this.json("/user", User).catch(() => undefined);
    const own = self
      ? marked.find(({ user }) => user?.login === self.login)
      : (marked.find(({ user }) => user?.login === "github-actions[bot]") ??
        marked.find(({ user }) => user?.type === "Bot"));
    const body = `${marker}\n${text}`;
    if (own?.body === body) return;
    const path = own
      ? `${this.repo}/issues/comments/${own.id}`
      : `${this.repo}/issues/${pullRequest}/comments`;
    await this.call(
      path,
      { "content-type": "application/json" },
      { method: own ? "PATCH" : "POST", body: JSON.stringify({ body }), repeatable: !!own },
    );
  }

  private async json<Schema extends z.ZodMiniType>(path: string, schema: Schema): Promise<z.output<Schema>> {
    return parseJsonFile(`GitHub's answer to ${path}`, (await this.call(path)).body, schema);
  }

  private async call(
    path: string,
    headers: Record<string, string> = {},
    options: Partial<Request> = {},
  ): Promise<Reply> {
    const usual = {
      accept: "application/vnd.github+json",
      "x-github-api-version": "2022-11-28",
      ...(this.token && { authorization: `Bearer ${this.token}` }),
    };
    const reply = await send(this.api.replace(/\/$/, "") + path, {
      repeatable: true,
      ...options,
      headers: { ...usual, ...headers },
    });
    if (reply.status < 300) return reply;
    const cause = /"message": ?"([^"]{0,200})/.exec(reply.body.toString())?.[1];
    throw new ApiError(
      `GitHub answered ${reply.status} to ${options.method ?? "GET"} ${path}${cause ? `: ${cause}` : ""}`,
      reply.status,
    );
  }
}
