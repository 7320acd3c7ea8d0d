/** `Map.groupBy`, which Node 20 lacks. Items whose key is null are left out. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key | null): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === null) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Orders by code unit, so that results do not depend on the user's locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** How many items two lists share at their start, and how many of the rest at their end. */
export function commonEnds<Item>(
  a: Item[],
  b: Item[],
  same = (x?: Item, y?: Item) => x === y,
): { start: number; end: number } {
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && same(a[start], b[start])) start += 1;
  while (start + end < shortest && same(a.at(-1 - end), b.at(-1 - end))) end += 1;
  return { start, end };
}
