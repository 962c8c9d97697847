import { seeded } from "../../../test/bench/logs.ts";
import { redact } from "../src/redact.ts";

const DIGITS = "0123456789";
const LOWER = "abcdefghijklmnopqrstuvwxyz";
const BASE62 = DIGITS + LOWER + LOWER.toUpperCase();

/** One value of each kind that machines hand out. */
function valuesFrom(random) {
  const of = (alphabet, length) =>
    Array.from({ length }, () => alphabet[Math.floor(random() * alphabet.length)]).join("");
  const hex = (length) => of(`${DIGITS}abcdef`, length);
  return [
    of(BASE62, 16),
    of(BASE62, 24),
    of(DIGITS + LOWER, 20),
    hex(32),
    hex(40),
    `${of(`${BASE62}+/`, 43)}=`,
    [8, 4, 4, 4, 12].map(hex).join("-"),
    `${of(BASE62, 5)}${of("!#%*^", 1)}${of(BASE62, 5)}${of("!#%*^-_", 1)}${of(BASE62, 5)}`,
  ];
}

/** Tries each form with each kind of value. A secret has leaked if any six of its characters in a row are left. */
export async function tryForms(forms, seed) {
  const random = seeded(seed);
  const leaks = [];
  let tried = 0;
  for (const form of forms) {
    for (const value of valuesFrom(random)) {
      const pasted = form.replace("§", () => value);
      const { text } = await redact(`Please look at this.\n\n${pasted}\n\nThank you.`, "/home/dev");
      tried++;
      if ([...value.slice(5)].some((_, at) => text.includes(value.slice(at, at + 6)))) leaks.push(pasted);
    }
  }
  return { caught: 1 - leaks.length / tried, leaks };
}
