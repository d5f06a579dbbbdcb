export const SORT_ORDERS = ["ascending", "descending"] as const;
export type SortOrder = (typeof SORT_ORDERS)[number];

/** What the sort does, for showing it. A range runs from `start` up to, but not including, `end`. */
export type SortEvent<Item> = { readonly start: number; readonly end: number; readonly depth: number } & (
  | { readonly kind: "split"; readonly middle: number }
  | { readonly kind: "compare"; readonly left: Item; readonly right: Item }
  /** `item` takes `index` in the merged range. */
  | { readonly kind: "place"; readonly item: Item; readonly index: number }
);

/** Merge sort by score. Equal scores keep their order, whichever way it sorts. */
export function mergeSort<Item extends { readonly score: number }>(
  items: readonly Item[],
  order: SortOrder,
  onEvent?: (event: SortEvent<Item>) => void,
): Item[] {
  const goesBefore = (a: Item, b: Item) => (order === "ascending" ? a.score < b.score : a.score > b.score);

  function sortRange(start: number, end: number, depth: number): Item[] {
    if (end - start < 2) return items.slice(start, end);
    const range = { start, end, depth };
    const middle = Math.ceil((start + end) / 2);
    onEvent?.({ kind: "split", middle, ...range });
    const lefts = sortRange(start, middle, depth + 1);
    const rights = sortRange(middle, end, depth + 1);
    const merged: Item[] = [];
    for (let left = 0, right = 0; start + merged.length < end; ) {
      let takesRight = left === lefts.length;
      if (!takesRight && right < rights.length) {
        onEvent?.({ kind: "compare", left: lefts[left], right: rights[right], ...range });
        // A tie goes to the left half, which is what keeps equal scores in order.
        takesRight = goesBefore(rights[right], lefts[left]);
      }
      const item = takesRight ? rights[right++] : lefts[left++];
      onEvent?.({ kind: "place", item, index: start + merged.length, ...range });
      merged.push(item);
    }
    return merged;
  }

  return sortRange(0, items.length, 0);
}
