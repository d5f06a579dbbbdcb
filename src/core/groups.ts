/** What `Map.groupBy` does from Node 21 on. The keys stand in the order in which they first occur. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return groups;
}

export const groupsOf = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown) => [
  ...groupBy(items, keyOf).values(),
];

export const firstOfEach = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown) =>
  groupsOf(items, keyOf).map(([first]) => first);
