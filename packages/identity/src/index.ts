export { isEndpoint, Registry, registryFile, registryIn } from "./registry.ts";
export { followRegistry, readRegistry, whileLocked } from "./registry-file.ts";
export { keyFileOf, readSecret, storeAttestation, storedAttestation } from "./secrets.ts";
