// lefthook replaces the hook files, so ours go into its personal configuration.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { tryRead } from "@git-prompt-log/input";
import { type Document, isMap, parseDocument } from "yaml";
import {
  asBytes,
  type Changes,
  HOOKS,
  type HookName,
  InstallError,
  MARK,
  type Method,
  shimCall,
} from "./method.ts";

const STEMS = ["lefthook", ".lefthook", ".config/lefthook"];
const ENDINGS = [".yml", ".yaml", ".toml", ".json", ".jsonc"];
const placeOf = (hook: HookName): string[] => [hook, "commands", MARK];

export class Lefthook implements Method {
  readonly name = "lefthook";
  private readonly stem: string | undefined;
  private readonly file: string;

  constructor(
    private readonly workTree: string,
    private readonly hooksFolder: string,
  ) {
    const named = (stem: string): string[] => ENDINGS.map((ending) => join(workTree, stem + ending));
    this.stem = STEMS.find((stem) => named(stem).some(existsSync));
    this.file =
      STEMS.flatMap((stem) => named(`${stem}-local`)).find(existsSync) ??
      join(workTree, `${this.stem ?? "lefthook"}-local.yml`);
  }

  get inUse(): boolean {
    return this.stem !== undefined && ["pre-commit", "pre-push", ...HOOKS].some((hook) => this.manages(hook));
  }

  install(changes: Changes): void {
    if (!/\.ya?ml$/.test(this.file))
      throw new InstallError(
        `${this.file} is not YAML; add to it the commands in examples/lefthook/lefthook.yml`,
      );
    const document = this.read();
    for (const hook of HOOKS)
      document.setIn(
        placeOf(hook),
        document.createNode({ run: shimCall(hook, '"{1}" "{2}" "{3}"'), priority: 1 }),
      );
    if (!existsSync(this.file)) changes.notes.add(`${this.file} is for you alone; have git ignore it.`);
    changes.write(this.file, asBytes(document.toString({ lineWidth: 0 })));
    if (HOOKS.every((hook) => this.manages(hook))) return;

    const env = {
      ...process.env,
      PATH: [join(this.workTree, "node_modules", ".bin"), process.env.PATH].join(delimiter),
    };
    const { status } = spawnSync("lefthook", ["install"], {
      cwd: this.workTree,
      env,
      stdio: "ignore",
      shell: process.platform === "win32",
    });
    if (status === 0) changes.done.push("Ran `lefthook install`");
    else changes.notes.add("Run `lefthook install` to finish.");
  }

  uninstall(changes: Changes): void {
    if (!tryRead(this.file)?.includes(MARK)) return;
    const document = this.read();
    const isEmpty = (node: unknown): boolean => isMap(node) && node.items.length === 0;
    for (const place of HOOKS.map(placeOf).filter((path) => document.hasIn(path))) {
      do {
        document.deleteIn(place);
        place.pop();
      } while (place.length > 0 && isEmpty(document.getIn(place)));
    }
    if (isEmpty(document.contents) && !document.commentBefore) changes.remove(this.file);
    else changes.write(this.file, asBytes(document.toString({ lineWidth: 0 })));
  }

  runs(hook: HookName): boolean {
    return this.manages(hook) && (tryRead(this.file)?.includes(`/prompt-log/${hook}`) ?? false);
  }

  manages(hook: string): boolean {
    return tryRead(join(this.hooksFolder, hook))?.includes("call_lefthook") ?? false;
  }

  private read(): Document {
    const document = parseDocument(tryRead(this.file, "utf8") ?? "");
    if (document.errors[0])
      throw new InstallError(`${this.file} is not valid YAML: ${document.errors[0].message}`);
    return document;
  }
}
