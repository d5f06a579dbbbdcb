import { describeCell } from "../../core/grid.ts";
import { type Failure, fail, ok, type Result } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { type Field, reachableTreasures } from "./field.ts";
import type { SortOrder } from "./sort.ts";
import { type ByType, countByType, TREASURE_TYPES, type Treasure, type TreasureType } from "./treasure.ts";

/** Named here, so that listing them loads no solver. */
export const STRATEGIES = ["nearest", "optimal"] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const STEPS_PER_SECOND = 5;

export const LEVEL_NUMBERS = [1, 2, 3] as const;
export type LevelNumber = (typeof LEVEL_NUMBERS)[number];

export const LIMITS = {
  treasures: { least: 2, most: 15 },
  robots: { least: 1, most: 2 },
  seconds: { least: 1, most: 3600 },
  /** Small enough that any haul's total is exact. */
  score: { least: -1e14, most: 1e14 },
} as const;

/** All that the user chooses. The numbers are within `LIMITS`. */
export interface HuntSetUp extends Field {
  readonly number: LevelNumber;
  readonly seconds: number;
  readonly sort: SortOrder;
  readonly scores: ByType;
  /** Not looked at on Level 1. */
  readonly wishlist: ByType;
}

/** A set-up that passed its checks. Robots and treasures are in reading order. */
export interface HuntLevel extends HuntSetUp {
  /** On Level 1, every treasure. */
  readonly wishlist: ByType;
  readonly steps: number;
  readonly reachable: ReadonlySet<Treasure>;
}

export function huntLevel(setUp: HuntSetUp): Result<HuntLevel> {
  const failure =
    checkTreasures(setUp) ??
    checkRobots(setUp) ??
    checkTraps(setUp) ??
    (setUp.number === 1 ? undefined : checkWishlist(setUp, setUp.wishlist));
  if (failure) return failure;
  return ok({
    ...setUp,
    robots: setUp.robots.toSorted((a, b) => a - b),
    treasures: setUp.treasures.toSorted((a, b) => a.cell - b.cell),
    wishlist: setUp.number === 1 ? countByType(setUp.treasures) : setUp.wishlist,
    steps: setUp.seconds * STEPS_PER_SECOND,
    reachable: new Set(reachableTreasures(setUp)),
  });
}

const IN_MAP = { field: "map" };

export function checkTreasures({ treasures: { length } }: Field): Failure | undefined {
  const { least, most } = LIMITS.treasures;
  if (length >= least && length <= most) return undefined;
  return fail(
    "treasure-count",
    `A hunt has ${least} to ${most} treasures, but this one has ${length}.`,
    IN_MAP,
  );
}

export function checkRobots({ robots: { length } }: Field): Failure | undefined {
  if (length >= LIMITS.robots.least && length <= LIMITS.robots.most) return undefined;
  return fail("robot-count", `A hunt has 1 or 2 robots (R), but this one has ${length}.`, IN_MAP);
}

export function checkTraps({ number, grid, traps: [trap] }: HuntSetUp): Failure | undefined {
  if (number === 3 || trap === undefined) return undefined;
  const message = `Only Level 3 has traps, but this Level ${number} hunt has one at ${describeCell(grid, trap)}. Remove the trap, or choose Level 3.`;
  return fail("trap-on-level", message, IN_MAP);
}

/** A failure's `field` is `wishlist`, or `wishlist.square` and so on when one type is at fault. */
export function checkWishlist(field: Field, wishlist: ByType): Failure | undefined {
  for (const type of TREASURE_TYPES) {
    const failure = checkWish(field, type, wishlist[type]);
    if (failure) return failure;
  }
  if (TREASURE_TYPES.some((type) => wishlist[type] > 0)) return undefined;
  return fail("empty-wishlist", "The wishlist asks for nothing. Ask for at least one treasure.", {
    field: "wishlist",
  });
}

export function checkWish(field: Field, type: TreasureType, quantity: number): Failure | undefined {
  const place = { field: `wishlist.${type}` };
  const placed = countByType(field.treasures)[type];
  if (quantity > placed) {
    return fail("wish-too-large", `You placed ${counted(placed, type)} but asked for ${quantity}.`, place);
  }
  const reachable = countByType(reachableTreasures(field))[type];
  if (quantity > reachable) {
    const cause = reachable === 0 ? "no robot can reach one" : `the robots can reach only ${reachable}`;
    return fail("wish-unreachable", `You asked for ${counted(quantity, type)}, but ${cause}.`, place);
  }
  return undefined;
}
