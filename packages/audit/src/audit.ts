import { counted } from "@git-prompt-log/input";
import { DEFAULT_SEVERITIES, type Policy, type Rule } from "./policy.ts";
import { type AuditContext, identityBreaches, promptBreaches } from "./rules.ts";

export interface AuditedCommit {
  readonly id: string;
  readonly author: string;
  readonly email: string;
  readonly message: string;
}

export interface Finding {
  readonly commit: string;
  readonly rule: Rule | "incomplete-history";
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly remedy: string;
}

export function isExempt(commit: AuditedCommit, { exemptAuthors = [] }: Policy): boolean {
  return exemptAuthors.some((exempt) =>
    [commit.author, commit.email].some((name) => name.toLowerCase() === exempt.toLowerCase()),
  );
}

export class Audit {
  readonly findings: Finding[] = [];
  commits = 0;
  /** Counted whatever the rule's severity. */
  unresolvable = 0;

  constructor(private readonly context: AuditContext) {}

  check(commit: AuditedCommit): void {
    const { context } = this;
    this.commits++;
    if (isExempt(commit, context.policy)) return;
    for (const { rule, message, remedy } of [
      ...promptBreaches(commit.id, commit.message, context),
      ...identityBreaches(commit.message, context),
    ]) {
      if (rule === "unresolvable") this.unresolvable++;
      const severity = context.policy.rules?.[rule] ?? DEFAULT_SEVERITIES[rule];
      if (severity !== "off") this.findings.push({ commit: commit.id, rule, severity, message, remedy });
    }
  }

  /** No policy can turn this off: commits that were not seen have not passed. */
  reportIncomplete(commit: string, message: string, remedy: string): void {
    this.findings.push({ commit, rule: "incomplete-history", severity: "error", message, remedy });
  }

  get ok(): boolean {
    return this.count("error") === 0;
  }

  count(severity: Finding["severity"]): number {
    return this.findings.filter((finding) => finding.severity === severity).length;
  }

  get verdict(): string {
    const counts = `${counted(this.commits, "commit")}: ${counted(this.count("error"), "error")}, ${counted(this.count("warning"), "warning")}.`;
    return this.unresolvable === 0
      ? counts
      : `${counts} Valid, but not resolvable here: ${counted(this.unresolvable, "URI")}.`;
  }
}
