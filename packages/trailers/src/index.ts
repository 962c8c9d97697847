export { addTrailers, type EditOptions, removeTrailers, setTrailers, withoutOurTrailers } from "./edit.ts";
export {
  AGENT_URI,
  type FoundTrailer,
  findTrailers,
  PROMPT_URL,
  promptUrlsIn,
  type Trailer,
} from "./find.ts";
export { contentOf, layoutOf } from "./layout.ts";
