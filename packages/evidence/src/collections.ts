export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function memoized<Argument, Result>(
  compute: (argument: Argument) => Result,
): (argument: Argument) => Result {
  const results = new Map<Argument, Result>();
  return (argument) => {
    if (!results.has(argument)) results.set(argument, compute(argument));
    return results.get(argument) as Result;
  };
}

/** How many of the items, which are in order of time, are from `until` or before. */
export function countUntil<Item>(
  items: readonly Item[],
  until: number,
  timeOf: (item: Item) => number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (timeOf(items[middle] as Item) <= until) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A set that can hold a number several times. */
export class Tally {
  private readonly counts = new Map<number, number>();

  constructor(keys: Iterable<number> = []) {
    for (const key of keys) this.add(key);
  }

  add(key: number): void {
    this.counts.set(key, this.count(key) + 1);
  }

  count(key: number): number {
    return this.counts.get(key) ?? 0;
  }

  take(key: number): boolean {
    const count = this.count(key);
    if (count > 0) this.counts.set(key, count - 1);
    return count > 0;
  }
}
