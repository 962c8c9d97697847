// Whether a value looks as if a machine chose it.

const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const UNSPEAKABLE = /^[^aeiouy]{3,}$|[^aeiouy]{5}|q[^ul]|[jx][^aeiouycpt]|[jqxz].*[jqxz]/i;
const HEX = /^(?:0x)?(?:[0-9a-f]+|[0-9A-F]+)$/;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const TIME_OR_VERSION = /^(?:\d{4}-?\d\d-?\d\dT|v?\d+\.\d)/;
const SHORTEST_WORD = 3;
const SHORTEST_VALUE = 8;

/** Commit hashes and ids have these shapes too, so they need a better reason than other values. */
export const mayBeAnId = (value: string): boolean =>
  UUID.test(value) || (HEX.test(value) && (value.length <= 12 || value.length === 40));

/** The share of its letters and digits that are in words, such as those of an identifier or a path. */
function wordiness(value: string): number {
  let [inWords, all] = [0, 0];
  for (const [piece] of value.matchAll(PIECE)) {
    all += piece.length;
    if (piece.length >= SHORTEST_WORD && !/^\d/.test(piece) && !UNSPEAKABLE.test(piece))
      inWords += piece.length;
  }
  return all === 0 ? 1 : inWords / all;
}

/** How often letter case, or letters and digits, take turns: seldom in names, dates and versions. */
const turnsIn = (value: string): number => value.match(/[a-z][A-Z\d]|[A-Z]\d|\d[a-zA-Z]/g)?.length ?? 0;

export function looksRandom(value: string): boolean {
  if (value.length < SHORTEST_VALUE || !/[a-z]/i.test(value) || TIME_OR_VERSION.test(value)) return false;
  if (HEX.test(value) || UUID.test(value)) return true;
  const [words, turns] = [wordiness(value), turnsIn(value) / value.length];
  if (/^(?:[a-z]{16,}|[A-Z]{16,})$/.test(value)) return words === 0 && /[^aeiouy]{6}/i.test(value);
  // A long run with no separator can be spoken by chance, but names have few numbers and hardly any stray letters.
  if (
    /^[A-Za-z\d]{14,}$/.test(value) &&
    ((value.match(/\d+[A-Za-z]/g)?.length ?? 0) >= 2 || (words < 0.8 && turns >= 0.1))
  )
    return true;
  return (words < 0.5 && turns >= 0.08) || (words < 0.75 && turns >= 0.16 && /\d/.test(value));
}

/** So long and so mixed that it is a key, or else data that explains nothing. */
export const looksLikeAKey = (value: string): boolean =>
  /^[\w+/=-]{32,}$/.test(value) &&
  [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value)) &&
  wordiness(value) < 0.5 &&
  turnsIn(value) / value.length >= 0.16;
