// The hunts that the marker plays.
import { straightLineSquared } from "../../../core/grid.ts";
import { unwrap } from "../../../core/problem.ts";
import { seededRandom } from "../../../core/random.ts";
import { counted } from "../../../core/text.ts";
import { type HuntSetUp, huntLevel, LIMITS } from "../../../games/hunt/level.ts";
import { SORT_ORDERS } from "../../../games/hunt/sort.ts";
import { asClock } from "../../../games/hunt/text.ts";
import { byType, countByType, TREASURE_TYPES } from "../../../games/hunt/treasure.ts";
import type { Refusal } from "./dialogue.ts";
import {
  competes,
  draw,
  drawUntil,
  endsIn,
  hasNoTies,
  isAllReachable,
  isCutShort,
  isMixed,
  misleads,
  passesUnwanted,
  picksLast,
  type Shape,
  stepsWithoutWalls,
} from "./fields.ts";
import { rightAims } from "./route.ts";
import type { Check } from "./scheme.ts";

export interface Hunt {
  /** A plain hunt is on Level 1, with one robot, no walls and enough time. Several checks share it. */
  readonly check: Check | "plain" | "traps";
  readonly setUp: HuntSetUp;
  readonly refusal?: Refusal;
  /** A sentence on what is special about it. */
  readonly about?: string;
}

export function huntsFor(seed: string): Hunt[] {
  const random = seededRandom(`hunt:${seed}`);
  const play = (check: Hunt["check"], shape: Shape, suits = isAllReachable, about?: string): Hunt => ({
    check,
    setUp: drawUntil(random, shape, suits),
    about,
  });
  const refuse = (check: Check, refusal: Refusal, shape: Shape, about: string): Hunt => ({
    check,
    refusal,
    setUp: draw(random, shape),
    about,
  });
  const wish = (...counts: number[]): Shape => {
    const shuffled = random.shuffled(counts);
    return { number: 2, wishlist: byType((type) => shuffled[TREASURE_TYPES.indexOf(type)]) };
  };
  const has = (count: number, noun: string) => `The field has ${counted(count, noun)}.`;
  const takes = (seconds: number) => `The time is ${seconds < 0 ? `${seconds} seconds` : asClock(seconds)}.`;
  const { treasures, seconds } = LIMITS;
  const unreachable = drawUntil(random, { walls: 35 }, ({ level }) => level.reachable.size === 8);
  const lost = unreachable.treasures.filter((one) => !unwrap(huntLevel(unreachable)).reachable.has(one))[0];
  return [
    play("plain", { treasures: 3, sort: "ascending" }, misleads(straightLineSquared)),
    play("plain", { treasures: 6, sort: "descending" }),
    ...SORT_ORDERS.flatMap((sort) => [
      play("plain", { sort }, isMixed),
      play(
        "plain",
        { sort, scores: { square: 40, circle: 40, triangle: sort === "ascending" ? 5 : 90 } },
        isMixed,
      ),
    ]),
    play("anyScore", { scores: { square: -random.between(2, 99), circle: 0, triangle: -100 } }),
    ...[treasures.least, treasures.most].map((count) =>
      play("treasureLimit", { treasures: count }, undefined, has(count, "treasure")),
    ),
    ...[treasures.least - 1, treasures.most + 1].map((count) =>
      refuse("treasureLimit", "treasures", { treasures: count }, has(count, "treasure")),
    ),
    ...[0, 3].map((robots) => refuse("robotLimit", "robots", { robots }, has(robots, "robot"))),
    play("wishlist", { ...wish(0, 1, 2), treasures: 12 }, passesUnwanted),
    play("wishlist", { ...wish(1, 2, 3), treasures: 12 }, passesUnwanted),
    play("wishlist", wish(0, 0, 1)),
    play("wishTooLarge", wish(3, 3, 3), undefined, "The wishlist asks for exactly what the field has."),
    ...TREASURE_TYPES.map((type) => {
      const wishlist = { ...byType(() => 1), [type]: 4 };
      return refuse(
        "wishTooLarge",
        `${type}s`,
        { number: 2, wishlist },
        `${has(3, type)} The wishlist asks for 4.`,
      );
    }),
    refuse("wishEmpty", "wishlist", wish(0, 0, 0), "The wishlist asks for nothing."),
    play("timeout", { seconds: 2 }, (trial) => isCutShort(trial) && picksLast(trial)),
    play(
      "timeout",
      { seconds: 3, treasures: 3 },
      (trial) => trial.end.haul.at(2)?.step === 15 && hasNoTies(trial),
    ),
    play("wishTimeout", { ...wish(1, 2, 2), seconds: 2 }, (trial) => isCutShort(trial) && !picksLast(trial)),
    ...[60, seconds.most].map((time) => play("timeLimit", { seconds: time }, undefined, takes(time))),
    ...[0, -5, seconds.most + 1].map((time) => refuse("timeLimit", "time", { seconds: time }, takes(time))),
    play(
      "emptyHaul",
      { treasures: 2, seconds: 1 },
      ({ level, start }) => rightAims(level, start)[0][0].steps > 6,
    ),
    ...[2, 3, 4].map((count) => play("twoRobots", { robots: 2, treasures: count }, competes)),
    play("twoRobots", { robots: 2, treasures: 12 }),
    ...[wish(0, 0, 1), wish(0, 1, 1)].map((shape) =>
      play("twoRobotsWish", { ...shape, robots: 2 }, competes),
    ),
    play("twoRobotsWish", { ...wish(1, 2, 2), robots: 2 }),
    ...[4, 8].map((count) => play("walls", { walls: 28, treasures: count }, misleads(stepsWithoutWalls))),
    { check: "exhausted", setUp: unreachable },
    {
      check: "wishUnreachable",
      refusal: `${lost.type}s`,
      setUp: { ...unreachable, number: 2, wishlist: countByType(unreachable.treasures) },
      about: `The wishlist asks for 3 ${lost.type}s, but the robot can reach only 2.`,
    },
    ...["complete", "exhausted"].map((outcome) =>
      play(
        "traps",
        { ...wish(1, 2, 2), number: 3, traps: 20 },
        (trial) => trial.end.lost.length > 1 && endsIn(outcome, trial),
      ),
    ),
  ];
}
