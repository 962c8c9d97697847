// What well-known programs do to files.
import { basename } from "node:path";
import type { Effect } from "../effect.ts";
import { productsOf } from "./generators.ts";
import { gitEffects, gitSubcommand } from "./git-commands.ts";
import { type Invocation, operandsOf, target } from "./invocation.ts";
import { inlineScriptEffects, streamEditorEffects } from "./one-liners.ts";
import { applyPatchEffects, unifiedDiffEffects } from "./patches.ts";
import { moved, pathIn, written } from "./text.ts";

const WRITES_NOTHING = new Set(
  `: [ awk base64 basename cat cmp column comm curl cut date df diff dirname du echo exit export false fd file find gh grep
  head id jq kill less ls lsof md5sum mkdir nl od open pgrep pkill popd printenv printf ps pwd read readlink realpath rg rmdir
  sed seq set sha256sum sleep sort source stat tail test tr tree true type uname uniq unset wait watch wc which whoami xxd
  aws az dig docker gcloud helm journalctl kubectl mysql ping psql redis-cli sqlite3 ssh systemctl top get-childitem get-content select-string`.split(
    /\s+/,
  ),
);
const CHECKS_OR_SERVES =
  /\b(?:tests?|spec|jest|vitest|pytest|unittest|mocha|playwright|rspec|lint|eslint|mypy|check|typecheck|tsc|vet|clippy|build|bench|serve|server|dev|start|watch)\b/;
const FORMATS = /\b(?:prettier|black|isort|gofmt|rustfmt|fmt|format)\b/;
const INTERPRETERS = /^(?:python[\d.]*|node|ruby|perl|deno|bun)$/;
const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|pl|sh)$/;
/** Programs whose `-o` names the file that they write. */
const WRITES_TO_OPTION = /^(?:curl|wget|pandoc|dot|sort|pip-compile|openapi-typescript)$/;

export function effectsOfProgram(invocation: Invocation): Effect[] {
  const { program, args, input, cwd } = invocation;
  const operands = operandsOf(args);
  switch (program) {
    case "git": {
      const inner = gitSubcommand(invocation);
      if (inner.program === "apply" && input) return unifiedDiffEffects(input, inner.cwd);
      return inner.program === "mv" || inner.program === "rm" ? effectsOfProgram(inner) : gitEffects(inner);
    }
    case "rm":
    case "unlink":
      return operands.map((word) => ({ action: "delete", ...target(cwd, word) }));
    case "mv":
    case "cp":
      return args.includes(undefined) ? [] : transferEffects(program, operands, cwd);
    case "touch":
    case "chmod":
      return operands
        .slice(program === "chmod" ? 1 : 0)
        .map((word) => ({ action: "stamp", ...target(cwd, word) }));
    case "tee":
      return input === undefined
        ? []
        : operands.map((word) =>
            written(args.includes("-a") ? "append" : "overwrite", pathIn(cwd, word), input),
          );
    case "apply_patch":
    case "applypatch":
      return applyPatchEffects(input ?? args[0] ?? "", cwd);
    case "patch":
      return input === undefined ? [{ action: "restore", path: cwd }] : unifiedDiffEffects(input, cwd);
    default:
      return otherEffects(invocation, operands);
  }
}

function otherEffects(invocation: Invocation, operands: readonly string[]): Effect[] {
  const { program, args, cwd } = invocation;
  const options = args.filter((arg): arg is string => !!arg?.startsWith("-"));
  const has = (option: RegExp): boolean => options.some((arg) => option.test(arg));
  if (/^(?:g?sed|perl)$/.test(program) && has(/^(?:-[A-Za-z0-9]*i|--in-place)/))
    return streamEditorEffects(invocation);
  if (program === "xargs" || (program === "find" && has(/^-(?:exec|delete)/)))
    return batchEffects(invocation);
  if (WRITES_TO_OPTION.test(program)) {
    const flag = args.findIndex((arg) =>
      (program === "wget" ? /^-\w*O$/ : /^(?:-\w*o|--output)$/).test(arg ?? ""),
    );
    const file = flag < 0 ? undefined : args[flag + 1];
    // Sorting rearranges lines that someone else wrote.
    if (file && !/^(?:-$|\/dev\/)/.test(file))
      return [{ action: program === "sort" ? "alter" : "output", path: pathIn(cwd, file) }];
  }
  if (WRITES_NOTHING.has(program.toLowerCase())) return [];
  const inline = INTERPRETERS.test(program) ? inlineScriptEffects(invocation) : undefined;
  if (inline) return inline;

  const words = [program, ...operands.slice(0, 3).map((word) => basename(word))];
  const task = words.slice(0, 3).join(" ");
  const script = operands.slice(0, 2).find((word) => SCRIPT.test(word));
  const run: Effect = { action: "run", path: cwd, script: script && pathIn(cwd, script) };
  const generated = productsOf(words.join(" "), options).map(
    (makes): Effect => ({ action: "generate", path: cwd, makes }),
  );
  if (generated.length > 0) return script ? [...generated, run] : generated;
  if (FORMATS.test(task) || has(/^--(?:fix|write)$/)) return [{ action: "format", path: cwd }];
  return CHECKS_OR_SERVES.test(task) || has(/^--(?:test|version|help)$/) ? [] : [run];
}

/** `xargs` and `find -exec` choose their files as they run, so only an edit's text can tell which they were. */
function batchEffects({ program, args, cwd }: Invocation): Effect[] {
  const isPlainSearch =
    program === "find" && args.includes("-name") && !args.some((arg) => /^(?:!|-not|-or?)$/.test(arg ?? ""));
  const name = isPlainSearch ? args[args.indexOf("-name") + 1] : undefined;
  const editor = args.findIndex((arg) => /^(?:g?sed|perl)$/.test(arg ?? ""));
  const rest = args.slice(editor + 1).filter((arg) => !/^(?:\{\}|\\?;|\+)$/.test(arg ?? ""));
  if (editor >= 0)
    return effectsOfProgram({
      program: args[editor] ?? "",
      args: [...rest, name && `**/${name}`],
      input: undefined,
      cwd,
    });
  return args.some((arg) => /^(?:-delete|rm|mv|cp)$/.test(arg ?? "")) ? [{ action: "run", path: cwd }] : [];
}

/** Whether the destination is a folder is not known, so both readings are given. */
function transferEffects(program: "mv" | "cp", operands: readonly string[], cwd: string): Effect[] {
  const destination = pathIn(cwd, operands.at(-1) ?? "");
  return operands.slice(0, -1).flatMap((word): Effect[] => {
    const { path: from, glob } = target(cwd, word);
    const action = program === "mv" ? "move" : "copy";
    const inside = glob ? destination : pathIn(destination, basename(from));
    const arrived: Effect = { action, path: inside, from, glob };
    if (glob) return program === "mv" ? [{ action: "delete", path: from, glob }, arrived] : [arrived];
    return program === "mv"
      ? [...moved(from, destination), arrived]
      : [{ ...arrived, path: destination }, arrived];
  });
}

const withEscapes = (text: string): string => text.replaceAll("\\n", "\n").replaceAll("\\t", "\t");

/** What the program prints, where its text tells. */
export function outputOf({ program, args, input }: Invocation): string | undefined {
  if (args.includes(undefined)) return undefined;
  if (program === "tee" || (program === "cat" && operandsOf(args).length === 0)) return input;
  if (program === "true" || program === ":") return "";
  if (program === "echo") {
    const flags = /^-[neE]+$/.exec(args[0] ?? "")?.[0] ?? "";
    const text = args.slice(flags ? 1 : 0).join(" ");
    return (flags.includes("e") ? withEscapes(text) : text) + (flags.includes("n") ? "" : "\n");
  }
  if (program !== "printf") return undefined;
  const [format = "", ...values] = args[0] === "--" ? args.slice(1) : args;
  let output = "";
  let next = 0;
  do {
    output += withEscapes(format).replace(/%[%sdb]/g, (mark) =>
      mark === "%%" ? "%" : (values[next++] ?? ""),
    );
  } while (next > 0 && next < values.length);
  return output;
}

/** These print what a file or a commit already held, perhaps rearranged. */
const PASSES_TEXT_ON =
  /^(?:cat|git|head|tail|g?sed|g?awk|grep|rg|sort|uniq|cut|tr|jq|yq|perl|tac|envsubst|prettier|gofmt|iconv)$/;

const DATA_FILE = /^[\w./~-]+\.[a-z]\w{0,5}$/i;

/** A program that is given a file may only be passing its text on. */
export const printsItsOwn = ({ program, args }: Invocation): boolean =>
  !PASSES_TEXT_ON.test(program) &&
  !operandsOf(args).some((word) => DATA_FILE.test(word) && !SCRIPT.test(word));
