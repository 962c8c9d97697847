// `git config promptLog.*` (docs/settings.md). A bad value gives way to the default, and `doctor` reports it.
import { join } from "node:path";
import { type Authority, DEFAULT_PORT, parsePromptUri } from "@git-prompt-log/uri";

export const SETTING_NAMES = "^(promptlog\\.|core\\.comment|commit\\.cleanup|user\\.(name|email)$)";

const BOOLEANS: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  1: true,
  false: false,
  no: false,
  off: false,
  0: false,
  "": false,
};

export class Settings {
  private readonly faults = new Set<string>();
  private readonly entries: [key: string, value: string][];

  /** `output` is what `git config -z --get-regexp` prints for `SETTING_NAMES`. */
  constructor(
    private readonly home: string,
    output: string,
  ) {
    this.entries = output.split("\0").map((entry) => {
      const [key = "", ...lines] = entry.split("\n");
      return [key.toLowerCase(), lines.length > 0 ? lines.join("\n") : "true"];
    });
  }

  /** The last value given to any of these keys. */
  text(...keys: string[]): string | undefined {
    const wanted = keys.map((key) => key.toLowerCase());
    return this.entries.findLast(([key]) => wanted.includes(key))?.[1];
  }

  all(key: string): string[] {
    return this.entries.filter(([name]) => name === key.toLowerCase()).map(([, value]) => value);
  }

  path(key: string): string | undefined {
    const value = this.text(key);
    return value?.startsWith("~/") ? join(this.home, value.slice(2)) : value;
  }

  flag(key: string): boolean | undefined {
    return this.checked(key, "true or false", (value) => BOOLEANS[value.toLowerCase()]);
  }

  get autostart(): boolean {
    return this.flag("promptLog.autostart") ?? true;
  }

  get timeout(): number {
    return this.number("promptLog.timeout", 1, 600_000) ?? 1500;
  }

  get maxTrailers(): number {
    return this.number("promptLog.maxTrailers", 1, 10_000) ?? 10;
  }

  get when(): "evidence" | "co-author" {
    const choices = ["evidence", "co-author"] as const;
    return (
      this.checked("promptLog.when", choices.join(" or "), (value) =>
        choices.find((choice) => choice === value.toLowerCase()),
      ) ?? "evidence"
    );
  }

  /** Undefined: where commitlint is configured. */
  get fold(): boolean | undefined {
    return this.text("promptLog.fold")?.toLowerCase() === "auto" ? undefined : this.flag("promptLog.fold");
  }

  get useAliases(): boolean {
    return this.flag("promptLog.useAliases") ?? false;
  }

  /** A mistyped value shares less, not more. */
  get shareStory(): boolean {
    return this.flag("promptLog.shareStory") ?? this.text("promptLog.shareStory") === undefined;
  }

  /** If set, trailers take the remote form. */
  get authority(): Authority | undefined {
    return this.checked("promptLog.authority", "[user@]host[:port]", (value) => {
      const parsed = parsePromptUri(`prompt://${value}/agent/session/~id`);
      return parsed.ok ? parsed.uri.authority : undefined;
    });
  }

  /** This machine's names, besides the system's own. */
  get hostNames(): string[] {
    const names = this.all("promptLog.hostName");
    return this.authority ? [...names, this.authority.host] : names;
  }

  identityOf(agent: string): string | undefined {
    return this.text(`promptLog.${agent}.identity`);
  }

  allFaults(): string[] {
    // A value is checked when it is read.
    void [
      this.autostart,
      this.timeout,
      this.maxTrailers,
      this.when,
      this.fold,
      this.useAliases,
      this.shareStory,
      this.forDaemon(false),
    ];
    return [...this.faults];
  }

  /** What a new daemon is told. `explicit` opens the port although none is set. */
  forDaemon(explicit: boolean): DaemonSettings {
    const address = this.text("promptLog.listen");
    const port = this.number("promptLog.port", 0, 65_535) ?? (explicit || address ? DEFAULT_PORT : undefined);
    const security = {
      tlsCert: this.path("promptLog.tlsCert"),
      tlsKey: this.path("promptLog.tlsKey"),
      tunnel: this.flag("promptLog.tunnel") ?? false,
    };
    return {
      hostNames: this.hostNames,
      port: port === undefined ? undefined : { port, address: address ?? "127.0.0.1", ...security },
    };
  }

  private number(key: string, least: number, most: number): number | undefined {
    const inRange = (value: string): boolean =>
      /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most;
    return this.checked(key, `a whole number from ${least} to ${most}`, (value) =>
      inRange(value) ? Number(value) : undefined,
    );
  }

  private checked<Value>(
    key: string,
    expected: string,
    read: (value: string) => Value | undefined,
  ): Value | undefined {
    const text = this.text(key);
    const value = text === undefined ? undefined : read(text.trim());
    if (text !== undefined && value === undefined) this.faults.add(`${key} should be ${expected}`);
    return value;
  }
}

export interface DaemonSettings {
  readonly hostNames: readonly string[];
  readonly port?: { port: number; address: string; tlsCert?: string; tlsKey?: string; tunnel: boolean };
}
