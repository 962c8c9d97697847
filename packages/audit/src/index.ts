export { Audit, type AuditedCommit, type Finding, isExempt } from "./audit.ts";
export {
  canonicalAgentUri,
  canonicalMessage,
  canonicalPromptUrls,
  type Knowledge,
  type LookUp,
  type MessageOptions,
} from "./canonical.ts";
export { CommitObject } from "./commit-object.ts";
export { POLICY_FILE, type Policy, parsePolicy, trustIn } from "./policy.ts";
export { planRewrite, type Rewrite } from "./rewrite.ts";
