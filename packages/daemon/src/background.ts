import type { Library } from "@git-prompt-log/store";

const QUIET_MS = 2000;

/** Reads logs between requests, so that a commit finds little left to read. */
export class BackgroundReading {
  private requests = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly library: () => Library,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Reads soon, unless that is planned already. */
  schedule(delay = QUIET_MS): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.requests > 0) return;
      this.library()
        .refresh(() => this.requests === 0)
        .then(() => this.requests === 0 && this.library().scrub())
        .then(() => this.requests === 0 && this.library().renewStories())
        .catch(this.onError);
    }, delay).unref();
  }

  /** Gives way to a request. Returns what to call when it has been answered. */
  pause(): () => void {
    this.requests++;
    return () => {
      if (--this.requests === 0) this.schedule(50);
    };
  }

  get busy(): boolean {
    return this.requests > 0;
  }
}
