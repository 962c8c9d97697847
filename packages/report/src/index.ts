export { buildReport } from "./build.ts";
export { htmlOf } from "./html.ts";
