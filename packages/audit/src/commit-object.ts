// Git's commit format, held as Latin-1 so that every byte survives.
import { createHash } from "node:crypto";
import { InputError } from "@git-prompt-log/input";
import type { AuditedCommit } from "./audit.ts";

const SIGNATURE = /^gpgsig(?:-sha256)? /;

export class CommitObject implements AuditedCommit {
  /** Each with its continuation lines. */
  private readonly headers: readonly string[];
  readonly rawMessage: string;

  constructor(
    readonly id: string,
    readonly bytes: Uint8Array,
  ) {
    const text = Buffer.from(bytes).toString("latin1");
    const gap = `${text}\n\n`.indexOf("\n\n");
    this.headers = text.slice(0, gap).split(/\n(?! )/);
    this.rawMessage = text.slice(gap + 2);
  }

  get parents(): string[] {
    return this.values("parent");
  }

  get signed(): boolean {
    return this.headers.some((header) => SIGNATURE.test(header));
  }

  get author(): string {
    return this.decode(this.values("author")[0]?.split("<")[0] ?? "").trim();
  }

  get email(): string {
    return this.decode(/<([^>]*)>/.exec(this.values("author")[0] ?? "")?.[1] ?? "");
  }

  get message(): string {
    return this.decode(this.rawMessage);
  }

  readonly decode = (raw: string): string => {
    const [encoding = "utf-8"] = this.values("encoding");
    try {
      return new TextDecoder(encoding).decode(Buffer.from(raw, "latin1"));
    } catch {
      throw new InputError(`commit ${this.id} is in an encoding that Node does not know`);
    }
  };

  /** The signature goes, since it covers both. */
  with(rawMessage: string, newParent: (id: string) => string): CommitObject {
    const headers = this.headers
      .filter((header) => !SIGNATURE.test(header))
      .map((header) =>
        header.startsWith("parent ") ? `parent ${newParent(header.slice("parent ".length))}` : header,
      );
    const bytes = Buffer.from(`${headers.join("\n")}\n\n${rawMessage}`, "latin1");
    const hash = createHash(this.id.length === 64 ? "sha256" : "sha1");
    return new CommitObject(hash.update(`commit ${bytes.length}\0`).update(bytes).digest("hex"), bytes);
  }

  private values(name: string): string[] {
    return this.headers
      .filter((header) => header.startsWith(`${name} `))
      .map((header) => header.slice(name.length + 1));
  }
}
