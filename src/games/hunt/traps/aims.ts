// The hauls that a plan might end with.
import type { Haul } from "../../../core/solution.ts";
import type { HuntLevel } from "../level.ts";
import { bitCount } from "../plan.ts";
import { type HuntState, haulOf } from "../rules.ts";
import { countByType, TREASURE_TYPES } from "../treasure.ts";

/** One haul to end with. */
export interface Aim {
  /** For each robot, how many of the treasures that it holds already are kept. A trap takes the latest first. */
  readonly held: readonly number[];
  /** The goals to collect and keep, as a bit mask. */
  readonly goals: number;
  /** How many of each type the haul has. */
  readonly counts: readonly number[];
}

export interface EqualAims extends Haul {
  readonly aims: Aim[];
}

export function compareHauls(a: Haul, b: Haul): number {
  return a.count - b.count || a.score - b.score;
}

/** All aims within the wishlist, in groups of equal worth, the richest first. */
export function aimsByWorth(level: HuntLevel, from: HuntState, typeSets: readonly number[]): EqualAims[] {
  const hauls = from.robots.map((_, robot) => haulOf(from, robot));
  const choices = hauls.reduce<number[][]>(
    (choices, haul) =>
      choices.flatMap((held) => [...Array(haul.length + 1).keys()].map((more) => [...held, more])),
    [[]],
  );
  const all = typeSets.reduce((all, set) => all | set);
  const groups = new Map<string, EqualAims>();
  for (const held of choices) {
    const kept = countByType(hauls.flatMap((haul, robot) => haul.slice(0, held[robot])));
    for (let goals = 1; goals <= all; goals++) {
      const counts = TREASURE_TYPES.map((type, index) => kept[type] + bitCount(goals & typeSets[index]));
      if (TREASURE_TYPES.some((type, index) => counts[index] > level.wishlist[type])) continue;
      const count = counts.reduce((sum, more) => sum + more);
      const score = TREASURE_TYPES.reduce((sum, type, index) => sum + counts[index] * level.scores[type], 0);
      const group = groups.get(`${count} ${score}`) ?? { count, score, aims: [] };
      groups.set(`${count} ${score}`, group);
      group.aims.push({ held, goals, counts });
    }
  }
  return [...groups.values()].sort((a, b) => compareHauls(b, a));
}
