// Git over HTTP, with isomorphic-git. Rewording needs only commits, where that library's fetch and push would
// move the repository's whole tree, and its fetch fails on a repository that holds only records, having no HEAD.
// So those two requests are made here.

import * as fs from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import {
  getRemoteInfo2,
  type HttpClient,
  indexPack,
  packObjects,
  readObject,
  readTree,
  type TreeEntry,
  writeObject,
} from "isomorphic-git";
import { type Reply, send } from "./http.ts";

const FLUSH = "0000";
const packet = (text: string): string => (Buffer.byteLength(text) + 4).toString(16).padStart(4, "0") + text;

/** The packet lines at the start of a reply, and the pack that may follow them. */
function unpacket(reply: Buffer): { lines: string[]; rest: Buffer } {
  const lines: string[] = [];
  let at = 0;
  for (
    let head = reply.toString("latin1", 0, 4);
    /^[0-9a-f]{4}$/.test(head);
    head = reply.toString("latin1", at, at + 4)
  ) {
    const end = at + Math.max(Number.parseInt(head, 16), 4);
    lines.push(reply.toString("utf8", at + 4, end).trimEnd());
    at = end;
  }
  return { lines, rest: reply.subarray(at) };
}

export class GitRemote {
  private readonly store: { fs: typeof fs; gitdir: string; cache: object };
  private canFilter = false;

  /** `folder` is an empty one, for the objects. */
  constructor(
    private readonly url: string,
    private readonly token: string,
    folder: string,
  ) {
    this.store = { fs, gitdir: folder, cache: {} };
    fs.mkdirSync(join(folder, "objects", "pack"), { recursive: true });
  }

  async tipOf(ref: string): Promise<string | undefined> {
    const info = await getRemoteInfo2({ http: this.http, url: this.url, protocolVersion: 1 });
    this.canFilter = "filter" in info.capabilities;
    return info.refs?.find((found) => found.ref === ref)?.oid;
  }

  /** One commit with its files, or the commits after `base` without theirs. `tipOf` comes first. */
  async fetch(tip: string, base?: string): Promise<void> {
    const bare = base !== undefined && this.canFilter;
    const wants = [
      `want ${tip} no-progress${base ? "" : " shallow"}${bare ? " filter" : ""}`,
      ...(base ? [] : ["deepen 1"]),
      ...(bare ? ["filter tree:0"] : []),
    ];
    const lines = (texts: readonly string[]): string => texts.map((text) => packet(`${text}\n`)).join("");
    const { rest } = unpacket(
      await this.exchange(
        "git-upload-pack",
        lines(wants) + FLUSH + lines([...(base ? [`have ${base}`] : []), "done"]),
      ),
    );
    if (rest.toString("latin1", 0, 4) !== "PACK") throw new Error("the server sent no pack");
    const filepath = join("objects", "pack", `pack-${tip}.pack`);
    fs.writeFileSync(join(this.store.gitdir, filepath), rest);
    await indexPack({ ...this.store, dir: this.store.gitdir, filepath });
  }

  async read(oid: string): Promise<Uint8Array> {
    return (await readObject({ ...this.store, oid, format: "content" })).object as Uint8Array;
  }

  async entries(oid: string): Promise<TreeEntry[]> {
    return (await readTree({ ...this.store, oid })).tree;
  }

  /** The server moves the ref only if it is still at `from`. Returns its reason if it refuses. */
  async push(
    ref: string,
    from: string,
    to: string,
    commits: readonly Uint8Array[],
  ): Promise<string | undefined> {
    const oids: string[] = [];
    for (const object of commits)
      oids.push(await writeObject({ ...this.store, type: "commit", object, format: "content" }));
    const { packfile = new Uint8Array() } = await packObjects({ ...this.store, oids });
    const command = Buffer.from(packet(`${from} ${to} ${ref}\0 report-status`) + FLUSH);
    const { lines } = unpacket(await this.exchange("git-receive-pack", Buffer.concat([command, packfile])));
    return lines.includes(`ok ${ref}`)
      ? undefined
      : (lines.find((line) => line.startsWith("ng "))?.slice(`ng ${ref} `.length) ?? "no report came");
  }

  private async exchange(service: string, body: string | Uint8Array): Promise<Buffer> {
    const headers = {
      "content-type": `application/x-${service}-request`,
      accept: `application/x-${service}-result`,
    };
    return (await this.send(`${this.url}/${service}`, headers, body)).body;
  }

  /** For asking which refs there are, which has no body. */
  private readonly http: HttpClient = {
    request: async ({ url, headers = {} }) => {
      const reply = await this.send(url, headers);
      return {
        url,
        statusCode: reply.status,
        statusMessage: "OK",
        headers: reply.headers as Record<string, string>,
        body: Readable.from([reply.body])[Symbol.asyncIterator](),
      };
    },
  };

  private async send(
    url: string,
    headers: Record<string, string>,
    body?: string | Uint8Array,
  ): Promise<Reply> {
    const authorization = `Basic ${Buffer.from(`x-access-token:${this.token}`).toString("base64")}`;
    const reply = await send(url, {
      method: body ? "POST" : "GET",
      headers: { ...headers, ...(this.token && { authorization }) },
      body,
      repeatable: !url.endsWith("/git-receive-pack"),
    });
    if (reply.status !== 200) throw new Error(`the git server answered ${reply.status}`);
    return reply;
  }
}
