// Every command. Each one's code is loaded only when it runs.
import type { Command } from "./command.ts";

const JSON_OUTPUT = { "--json": "Print JSON" };
const COLOR = { "--color[=<when>]": "always, never or auto", "--no-color": "Same as --color=never" };
const DISPLAY = { ...JSON_OUTPUT, ...COLOR };
const YES = { "-y, --yes": "Do not ask" };
const REMOTE = {
  "--remote <name or URL>": "Where records are shared; by default promptLog.remote, or origin",
};
const GIT_LOG = "[<git log options>] [<range>] [-- <path>...]";
const FILTERS = {
  "--infer": "Add the evidence for commits with no trailer, marked as inferred",
  "--agent <name>": "Only commits that cite this agent",
  "--session <id or alias>": "Only commits that cite this session",
  "--prompt <words>":
    "Only commits that cite a prompt with these words, also in its request, plan or steering",
  "--identity <agent URI>": "Only commits with this Agent-URI, or one under this trust root or path",
  "--tagged": "Only commits with a Prompt-URL",
  "--untagged": "Only commits without one",
};
const POLICY = { "--policy <file>": "Read the policy from this file" };
const REGISTRY = { ...POLICY, "--registry <file>": "Use this registry" };
const AUDIENCE = { "--audience <name>": "Who is verifying, for tokens that name an audience" };
const URI = "prompt:/codex/<session>/~<id>";
const AGENT = "agent://example.com/coding/llm_<id>";

const REVIEW: Command[] = [
  {
    name: "log",
    operands: GIT_LOG,
    summary: "Show history with the prompts behind it (the default command)",
    options: {
      ...FILTERS,
      "--by-prompt": "Group the commits under their prompts",
      "--full": "Do not shorten prompts",
      "--oneline": "One line for each commit",
      "--format <format>": "text, json or markdown",
      ...DISPLAY,
    },
    passesToGit: true,
    examples: ["-5 --stat", "--infer --since=1.week -- src", "--format=markdown main.."],
    load: async () => (await import("./commands/log.ts")).log,
  },
  {
    name: "show",
    operands: "[<commit, prompt or session>]",
    summary: "Show a prompt's whole story, those of a commit, or a session",
    options: {
      "-C, --context <count>": "Also show this many prompts before and after",
      "--infer": "Use the evidence if the commit has no trailer",
      ...DISPLAY,
    },
    examples: ["show HEAD~2", `show -C 2 ${URI}`, "show prompt:/codex/<session>"],
    load: async () => (await import("./commands/show.ts")).show,
  },
  {
    name: "sessions",
    summary: "List this repository's sessions, the latest first",
    options: {
      "--agent <name>": "Only this agent's",
      "-n, --limit <count>": "Only the latest so many",
      ...DISPLAY,
    },
    examples: ["sessions -n 10"],
    load: async () => (await import("./commands/sessions.ts")).sessions,
  },
  {
    name: "blame",
    operands: "[<revision>] <file>",
    summary: "Show the prompt that wrote each line",
    options: {
      "-L, --lines <range>": "Only these lines, as for git blame",
      "-w, --ignore-space": "Look past commits that changed only white space",
      "--infer": "Use the evidence for lines whose commit has no trailer, or is not made yet",
      "--full": "Do not shorten prompts",
      ...DISPLAY,
    },
    examples: ["blame src/cart.js", "blame -L 10,40 v1.2 src/cart.js"],
    load: async () => (await import("./commands/blame.ts")).blame,
  },
  {
    name: "search",
    operands: "<word>...",
    summary: "Find prompts by their words, with the commits that they led to",
    options: {
      "--all": "Search the prompts of every repository",
      "--agent <name>": "Only this agent's",
      "-n, --limit <count>": "Only the latest so many",
      "--full": "Do not shorten prompts",
      ...DISPLAY,
    },
    examples: ["search rate limit", 'search --all "retry logic"'],
    load: async () => (await import("./commands/search.ts")).search,
  },
  {
    name: "stats",
    operands: GIT_LOG,
    summary: "Count commits and lines by agent, model and author",
    options: { ...FILTERS, ...DISPLAY },
    passesToGit: true,
    examples: ["stats --since=3.months", "stats --json v1.0..v2.0"],
    load: async () => (await import("./commands/stats.ts")).stats,
  },
  {
    name: "report",
    operands: GIT_LOG,
    summary: "Write one HTML page with prompts beside their diffs",
    options: { "-o, --output <file>": "The file to write; by default standard output", ...FILTERS },
    passesToGit: true,
    examples: ["report -o review.html main.."],
    load: async () => (await import("./commands/report.ts")).report,
  },
];

const SET_UP: Command[] = [
  {
    name: "install",
    summary: "Install the hooks",
    options: { "--global": "For all your repositories", ...YES },
    examples: ["install", "install --global"],
    load: async () => (await import("./commands/install.ts")).install,
  },
  {
    name: "uninstall",
    summary: "Remove the hooks, and restore what was there",
    options: { "--global": "Those for all your repositories" },
    examples: ["uninstall"],
    load: async () => (await import("./commands/install.ts")).uninstall,
  },
  {
    name: "why",
    operands: "[<commit>]",
    summary: "Explain what the staged change or a commit cites, or why it cites nothing",
    options: DISPLAY,
    examples: ["why", "why HEAD"],
    load: async () => (await import("./commands/why.ts")).why,
  },
  {
    name: "doctor",
    summary: "Check the hooks, Node, the daemon and the agents' logs",
    options: DISPLAY,
    examples: ["doctor"],
    load: async () => (await import("./commands/doctor.ts")).doctor,
  },
  {
    name: "completion",
    operands: "<bash, zsh or fish>",
    summary: "Print a script that completes commands and options",
    examples: ["completion bash >> ~/.bashrc"],
  },
];

const TEAM: Command[] = [
  {
    name: "audit",
    operands: "[<range>...]",
    summary: "Check trailers against the team's policy; by default in unpushed commits",
    options: { ...POLICY, ...DISPLAY },
    examples: ["audit origin/main..HEAD"],
    load: async () => (await import("./commands/audit.ts")).audit,
  },
  {
    name: "fix",
    operands: "[<range>]",
    summary: "Rewrite messages to canonical trailers; by default in unpushed commits",
    options: {
      "--infer": "Add trailers to commits that have none, on the logs' evidence",
      "--add <commit>=<uri>": "Have a commit cite this prompt; may be repeated",
      "--drop-invalid": "Remove the trailers that are no URI",
      "--drop-signatures": "Rewrite signed commits too, which unsigns them",
      "--dry-run": "Only show the plan",
      ...YES,
      ...POLICY,
      ...DISPLAY,
    },
    examples: ["fix --infer", `fix --add HEAD=${URI}`],
    load: async () => (await import("./commands/fix.ts")).fix,
  },
  {
    name: "push",
    operands: "[<range>]",
    summary: "Share the prompts that your commits cite",
    options: {
      "--no-text": "Share only ids and times",
      "--no-story": "Share each prompt without its request, plan, steering or the agent's words",
      "--exclude <uri>": "Leave this prompt out, also of other prompts' stories; may be repeated",
      "--dry-run": "Only show the preview",
      ...REMOTE,
      ...YES,
      ...DISPLAY,
    },
    examples: ["push", "push --no-text main..", "push --remote private"],
    load: async () => (await import("./commands/push.ts")).push,
  },
  {
    name: "fetch",
    summary: "Get the prompts that others have shared",
    options: { ...REMOTE, ...JSON_OUTPUT },
    examples: ["fetch"],
    load: async () => (await import("./commands/fetch.ts")).fetch,
  },
  {
    name: "retract",
    operands: "<uri>",
    summary: "Take a shared prompt's text out of the remote's records and their history",
    options: { ...REMOTE, ...YES },
    examples: [`retract ${URI}`],
    load: async () => (await import("./commands/retract.ts")).retract,
  },
];

const KEEP: Command[] = [
  {
    name: "pin",
    operands: "[<range>]",
    summary: "Keep the prompts that history cites, for when their logs are deleted",
    options: JSON_OUTPUT,
    examples: ["pin"],
    load: async () => (await import("./commands/pin.ts")).pin,
  },
  {
    name: "forget",
    operands: "<uri>",
    summary: "Remove a prompt from the pins and the index, for good",
    options: { "--session": "Its whole session; so does a URI that ends at the session" },
    examples: [`forget ${URI}`, "forget prompt:/codex/<session>"],
    load: async () => (await import("./commands/forget.ts")).forget,
  },
  {
    name: "alias add",
    operands: "<name> <uri>",
    summary: "Name a session",
    examples: ["alias add checkout prompt:/codex/<session>"],
    load: async () => (await import("./commands/alias.ts")).add,
  },
  {
    name: "alias list",
    summary: "List the sessions' names",
    options: JSON_OUTPUT,
    examples: ["alias list"],
    load: async () => (await import("./commands/alias.ts")).list,
  },
  {
    name: "alias remove",
    operands: "<name>",
    summary: "Remove a session's name",
    options: { "--agent <name>": "Whose, if several agents have that name" },
    examples: ["alias remove checkout"],
    load: async () => (await import("./commands/alias.ts")).remove,
  },
  {
    name: "uri",
    operands: "<uri> [<other uri>]",
    summary: "Inspect or compare prompt: and agent: URIs",
    options: {
      "--equal": "Tell whether the two are equivalent",
      "--strict": "Hold them to the grammar",
      ...JSON_OUTPUT,
    },
    examples: ["uri prompt://codex/s/~p", "uri --equal prompt:/Codex/s/~p prompt:/codex/s/~p"],
    load: async () => (await import("./commands/uri.ts")).uri,
  },
];

const IDENTITY: Command[] = [
  {
    name: "agent new",
    operands: "<agent>",
    summary: "Mint an identity, which the hook then adds as Agent-URI",
    options: {
      "--trust-root <domain>": "Who vouches for it",
      "--capability <path>": "What it does; by default coding/<agent>",
      "--type <type>": "What it is; by default llm",
      "--global": "For all your repositories",
      "--force": "Replace the identity that it has",
    },
    examples: ["agent new claude-code --trust-root example.com"],
    load: async () => (await import("./commands/agent/new.ts")).mint,
  },
  {
    name: "agent register",
    operands: "<agent URI>",
    summary: "Put an agent in the registry",
    options: {
      "--endpoint <url>": "Where it answers",
      "--ttl <seconds>": "How long a resolution may be kept; by default 3600",
      "--version <version>": "Its capability's version",
      "--attestation <file>": "Keep the token in this file, or - for standard input, for `agent serve`",
      ...REGISTRY,
    },
    examples: [`agent register ${AGENT} --endpoint https://example.com/bot`],
    load: async () => (await import("./commands/agent/register.ts")).register,
  },
  {
    name: "agent find",
    summary: "Search the registry, oldest first",
    options: {
      "--trust-root <domain>": "Under this trust root",
      "--capability <path>": "A prefix, or a pattern such as */chat/*",
      "--type <type>": "A prefix such as llm",
      "--since <time>": "Created since: a time, or an age such as 1h or 7d",
      "--until <time>": "Created until",
      "--key <hex>": "With this agent, capability or trust-root key",
      "-n, --limit <count>": "Only the oldest so many",
      ...REGISTRY,
      ...JSON_OUTPUT,
    },
    examples: [
      "agent find --type llm --capability '*/chat/*'",
      "agent find --since 1h",
      "agent find --capability coding -n 1",
    ],
    load: async () => (await import("./commands/agent/find.ts")).find,
  },
  {
    name: "agent serve",
    summary: "Answer resolutions over HTTP",
    options: {
      "--port <port>": "By default 8472",
      "--listen <address>": "By default 127.0.0.1",
      ...REGISTRY,
      ...AUDIENCE,
    },
    examples: ["agent serve"],
    load: async () => (await import("./commands/agent/serve.ts")).serve,
  },
  {
    name: "agent resolve",
    operands: "<agent URI>",
    summary: "Get an agent's endpoint, once its attestation is verified",
    options: {
      "--resolver <url>": "Whom to ask; by default promptLog.agentResolver",
      ...POLICY,
      ...AUDIENCE,
      ...JSON_OUTPUT,
    },
    examples: [`agent resolve ${AGENT} --resolver http://127.0.0.1:8472`],
    load: async () => (await import("./commands/agent/resolve.ts")).resolve,
  },
  {
    name: "agent keygen",
    operands: "<trust root>",
    summary: "Make a trust root's signing key, and print its public key",
    options: {
      "--key <file>": "Where to write the secret key; by default the data folder",
      "--trust": "Add the public key to the policy",
      ...POLICY,
    },
    examples: ["agent keygen example.com --trust"],
    load: async () => (await import("./commands/agent/keygen.ts")).keygen,
  },
  {
    name: "agent attest",
    operands: "<agent URI>",
    summary: "Sign an attestation, and print it",
    options: {
      "--key <file>": "The secret key",
      "--capability <path>": "What it grants, by default the URI's path; may be repeated",
      "--expires <time>": "A time, or a span such as 12h; by default 30d",
      "--audience <name>": "The only verifier that may accept it",
      "--endpoint <url>": "The only endpoint that it may resolve to",
    },
    examples: [`agent attest ${AGENT} > token`],
    load: async () => (await import("./commands/agent/attest.ts")).attest,
  },
  {
    name: "agent verify",
    operands: "<agent URI>",
    summary: "Check an attestation against the policy's keys",
    options: {
      "--attestation <file>": "The file with the token, or - for standard input; by default the URI's own",
      ...POLICY,
      ...AUDIENCE,
      ...JSON_OUTPUT,
    },
    examples: [`agent verify ${AGENT} --attestation token`],
    load: async () => (await import("./commands/agent/verify.ts")).verify,
  },
];

const daemon = (): Promise<typeof import("./commands/daemon.ts")> => import("./commands/daemon.ts");

const SERVE: Command[] = [
  {
    name: "index",
    summary: "Bring the index of the agents' logs up to date",
    options: JSON_OUTPUT,
    examples: ["index"],
    load: async () => (await import("./commands/index.ts")).index,
  },
  {
    name: "daemon start",
    summary: "Start the daemon, also on 127.0.0.1:7560",
    options: JSON_OUTPUT,
    examples: ["daemon start"],
    load: async () => (await daemon()).start,
  },
  {
    name: "daemon stop",
    summary: "Stop the daemon",
    examples: ["daemon stop"],
    load: async () => (await daemon()).stop,
  },
  {
    name: "daemon status",
    summary: "Tell whether the daemon runs",
    options: JSON_OUTPUT,
    examples: ["daemon status --json"],
    load: async () => (await daemon()).status,
  },
  {
    name: "daemon token",
    summary: "Print the bearer token for the daemon's port",
    options: { "--remote": "The one for other machines, which can only resolve URIs" },
    examples: ["daemon token"],
    load: async () => (await daemon()).token,
  },
  {
    name: "mcp",
    summary: "Serve MCP on standard input and output",
    options: {
      "--all": "Let searches cover every repository, not only this one",
      "--print-config <agent>": "Print how to register the server with an agent",
    },
    examples: ["mcp --print-config claude-code"],
    load: async () => (await import("./commands/mcp.ts")).mcp,
  },
];

export const GROUPS: Readonly<Record<string, readonly Command[]>> = {
  Review: REVIEW,
  "Set up": SET_UP,
  "Check and share": TEAM,
  "Keep and name": KEEP,
  "Agent identities": IDENTITY,
  Serve: SERVE,
};

export const COMMANDS: readonly Command[] = Object.values(GROUPS).flat();
