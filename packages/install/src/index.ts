export { allChecks, type Check } from "./checks.ts";
export { Changes } from "./method.ts";
export { globalSetup, install, repositorySetup, type Setup, uninstall } from "./setup.ts";
