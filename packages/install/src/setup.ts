// Chooses how to install, in one repository or for all.
import { lstatSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Installation } from "@git-prompt-log/config";
import { askGit, mustGit } from "@git-prompt-log/git";
import { tryRead } from "@git-prompt-log/input";
import { ConfigHooks, hasConfigHooks } from "./config-hooks.ts";
import { GlobalFolder } from "./global-folder.ts";
import { HookFiles } from "./hook-files.ts";
import { Lefthook } from "./lefthook.ts";
import {
  Changes,
  HOOKS,
  type HookName,
  InstallError,
  isNoFolder,
  type Method,
  nearbyShimCall,
  realFolder,
  shellQuoted,
  shimCall,
} from "./method.ts";
import { removeShims, writeShims } from "./shims.ts";
import { TeamScripts } from "./team-scripts.ts";

export interface Setup {
  readonly shimFolder: string;
  readonly chosen: Method;
  /** Those that git would run now. */
  readonly live: readonly Method[];
  /** Those that it would not, and that may still hold our hooks. */
  readonly dormant: readonly Method[];
  /** What the user must agree to first. */
  readonly warning?: string;
  readonly obstacle?: string;
  /** The hook is a shim that was copied by hand. */
  readonly hasPlainCopy?: boolean;
  isDisplaced?(hook: HookName): boolean;
}

export function globalSetup({ folders }: Installation): Setup {
  const shimFolder = join(folders.data, "hooks");
  const call = (hook: HookName): string =>
    `shim=${shellQuoted(join(shimFolder, hook))}; [ ! -f "$shim" ] || sh "$shim" "$@" || :`;
  const [config, folder] = [new ConfigHooks("--global", call), new GlobalFolder(folders.home, call)];
  const methods = { shimFolder, live: [config, folder], dormant: [] };
  if (hasConfigHooks()) return { ...methods, chosen: config };
  const warning = `Git before 2.54 has global hooks only through core.hooksPath. This sets it to ${folder.folder}, and writes there a hook of each kind that runs the repository's own. That slows commands that update many refs, and pre-commit and lefthook refuse to install while it is set.`;
  const obstacle = folder.obstacle && `${folder.obstacle}; install in each repository instead`;
  return { ...methods, chosen: folder, obstacle, warning: folder.forwards ? undefined : warning };
}

export function repositorySetup(installation: Installation): Setup {
  const [workTree = "", common = ""] = mustGit(
    "rev-parse",
    "--path-format=absolute",
    "--show-toplevel",
    "--git-common-dir",
  )
    .split("\n")
    .map((path) => resolve(path));
  const ownFolder = join(common, "hooks");
  const configured = askGit("config", "--path", "core.hooksPath");
  const global = new GlobalFolder(installation.folders.home, shimCall);
  const named = configured === undefined ? ownFolder : resolve(workTree, configured);
  const folder = named === global.folder && global.forwards ? ownFolder : named;

  const config = new ConfigHooks("--local", shimCall);
  const isLinked = lstatSync(ownFolder, { throwIfNoEntry: false })?.isSymbolicLink();
  const ownFiles = new HookFiles(ownFolder, isLinked ? shimCall : nearbyShimCall);
  const files = folder === ownFolder ? ownFiles : new HookFiles(folder, shimCall);
  const usesHusky = basename(folder) === "_";
  const husky = new TeamScripts("husky", usesHusky ? dirname(folder) : join(workTree, ".husky"));
  const lefthook = new Lefthook(workTree, folder);
  const scripts = new TeamScripts("the team's hook scripts", folder);
  const manager =
    [
      usesHusky && husky,
      // `lefthook install` would switch off a hook that is not its own.
      lefthook.inUse &&
        !HOOKS.some((hook) => files.holdsAnother(hook) && !lefthook.manages(hook)) &&
        lefthook,
      askGit("ls-files", "--", realFolder(folder)) && scripts,
    ].find(Boolean) || undefined;
  const chosen = (manager || folder !== ownFolder) && hasConfigHooks() ? config : (manager ?? files);
  const shared = chosen === files && folder !== ownFolder && !HOOKS.every((hook) => files.runs(hook));
  return {
    shimFolder: join(common, "prompt-log"),
    chosen,
    live: [config, files, lefthook, scripts, ...(usesHusky ? [husky] : [])],
    dormant: [...(folder === ownFolder ? [] : [ownFiles]), ...(usesHusky ? [] : [husky])],
    warning: shared
      ? `core.hooksPath names ${folder}, which other repositories or people may share. The hooks written there do nothing where \`install\` has not been run.`
      : undefined,
    obstacle:
      chosen === files && isNoFolder(folder)
        ? `core.hooksPath is ${folder}, which switches hooks off`
        : undefined,
    hasPlainCopy: tryRead(join(folder, HOOKS[0]))?.includes("\nprogram=\n"),
    isDisplaced: (hook) => files.isDisplaced(hook) || ownFiles.isDisplaced(hook),
  };
}

export function install({ shimFolder, chosen, obstacle }: Setup, installation: Installation): Changes {
  if (obstacle) throw new InstallError(obstacle);
  const changes = new Changes();
  writeShims(shimFolder, installation, changes);
  chosen.install(changes);
  return changes;
}

export function uninstall({ shimFolder, live, dormant }: Setup): Changes {
  const changes = new Changes();
  for (const method of [...live, ...dormant]) method.uninstall(changes);
  removeShims(shimFolder, changes);
  return changes;
}
