export const TREASURE_TYPES = ["square", "circle", "triangle"] as const;
export type TreasureType = (typeof TREASURE_TYPES)[number];

/** The order in which a wishlist is asked for and shown. */
export const WISHLIST_ORDER = ["square", "triangle", "circle"] as const;

/** A number for each type: a score, or how many. */
export type ByType = Readonly<Record<TreasureType, number>>;

export interface Treasure {
  readonly type: TreasureType;
  readonly cell: number;
}

export const TREASURE_LETTERS: Readonly<Record<TreasureType, string>> = {
  square: "s",
  circle: "c",
  triangle: "t",
};

export const DEFAULT_SCORES: ByType = { square: 50, circle: 75, triangle: 100 };

export function byType<Value>(valueFor: (type: TreasureType) => Value): Record<TreasureType, Value> {
  return { square: valueFor("square"), circle: valueFor("circle"), triangle: valueFor("triangle") };
}

export function countByType(items: readonly { readonly type: TreasureType }[]): ByType {
  const counts = byType(() => 0);
  for (const { type } of items) counts[type]++;
  return counts;
}
