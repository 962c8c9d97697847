export { type Folders, socketOf, userFolders } from "./folders.ts";
export { type Installation, installationIn, VERSION } from "./installation.ts";
export { type DaemonSettings, SETTING_NAMES, Settings } from "./settings.ts";
export { foldsTrailers, trailersFor } from "./trailer-style.ts";
