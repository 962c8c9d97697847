/** For a reply whose fields the caller checks: anything that is not JSON has none. */
export function tryJson(text: string): object {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
