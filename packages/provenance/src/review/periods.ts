const DAY_MS = 86_400_000;

export interface Periods {
  /** From the first to the last, the empty ones too. */
  readonly all: readonly string[];
  of(date: string): string;
}

/** Days, weeks, months or years: whichever gives the dates a handful of periods. */
export function periodsFor(dates: readonly string[]): Periods {
  const dayOf = (date: string): number => Date.parse(date.slice(0, 10)) || 0;
  const days = Float64Array.from(dates, dayOf).sort();
  const [first = 0, last = -1] = [days[0], days.at(-1)];
  const span = (last - first) / DAY_MS;
  const nameOf = (day: number): string => {
    const sinceMonday = span > 21 && span <= 140 ? (new Date(day).getUTCDay() + 6) % 7 : 0;
    return new Date(day - sinceMonday * DAY_MS).toISOString().slice(0, span > 1100 ? 4 : span > 140 ? 7 : 10);
  };
  const all = new Set<string>();
  for (let day = first; day <= last; day += DAY_MS * (span > 1100 ? 365 : 1)) all.add(nameOf(day));
  if (dates.length > 0) all.add(nameOf(last));
  return { all: [...all], of: (date) => nameOf(dayOf(date)) };
}
