/** Without case, width, or the accents of Latin, Greek and Cyrillic. Other scripts' marks change the word. */
function folded(text: string): string {
  const lower = text.toLowerCase();
  return /\P{ASCII}/u.test(lower)
    ? lower
        .normalize("NFKD")
        .replace(/[\u0300-\u036f]/g, "")
        .replaceAll("ς", "σ")
        .replaceAll("ß", "ss")
        .normalize("NFC")
        .toLowerCase()
    : lower;
}

/** Matches anywhere, not by words, since many scripts put no spaces between them. */
export function hasWords(query: string): (text: string | undefined) => boolean {
  const words = folded(query).split(/\s+/).filter(Boolean);
  return (text = "") => {
    const haystack = folded(text);
    return words.every((word) => haystack.includes(word));
  };
}
