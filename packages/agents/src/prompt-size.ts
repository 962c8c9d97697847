// How much a prompt says, in any script.

export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;
const MEASURED_LENGTH = 1000;
/** Past this many words, a prompt says what it is about. */
const SELF_CONTAINED = 12;

/** In words. Scripts without spaces have about two characters to a word. */
export function sizeOf(text: string): number {
  const start = text.slice(0, MEASURED_LENGTH);
  const spaced = start
    .replace(UNSPACED, " ")
    .split(/\s+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  return spaced.length + Math.ceil((start.match(UNSPACED)?.length ?? 0) / 2);
}

export const isSelfContained = (text: string): boolean => sizeOf(text) > SELF_CONTAINED;
