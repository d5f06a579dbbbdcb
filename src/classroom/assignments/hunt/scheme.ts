import type { Scheme } from "../../marking/scheme.ts";

const CLOSEST = "The closest treasure";
const SCORES = "The haul and its score";

export const HUNT_SCHEME = {
  steps: [CLOSEST, 5, "Prints each step of the robot"],
  closest: [CLOSEST, 10, "Walks to the closest treasure"],
  stops: [CLOSEST, 3, "Stops after the last treasure"],
  result: [CLOSEST, 2, "Prints the result"],
  haul: [SCORES, 4, "Prints the haul"],
  total: [SCORES, 4, "Adds up the scores"],
  anyScore: [SCORES, 2, "A score can be 0 or negative"],
  ascending: ["Sorting", 4, "Sorts in ascending order"],
  descending: ["Sorting", 4, "Sorts in descending order"],
  equalScores: ["Sorting", 3, "Equal scores keep their order"],
  ends: ["Sorting", 1, "Then ends without an error"],
  treasureLimit: ["Limits", 4, "Allows only 2 to 15 treasures"],
  robotLimit: ["Limits", 4, "Refuses 0 robots, or more than 2"],
  wishlist: ["The wishlist", 9, "Collects only what is wanted"],
  wishTooLarge: ["The wishlist", 4, "Refuses a wish for more than the field has"],
  wishEmpty: ["The wishlist", 2, "Refuses a wishlist that asks for nothing"],
  timeout: ["The time limit", 6, "Stops when the time is over"],
  wishTimeout: ["The time limit", 2, "Level 2 has the time limit too"],
  timeLimit: ["The time limit", 3, "Allows only 1 second to 60 minutes"],
  emptyHaul: ["The time limit", 4, "Does not sort an empty haul"],
  twoRobots: ["Two robots", 7, "Two robots share the treasures"],
  twoRobotsWish: ["Two robots", 3, "Two robots share the wishlist"],
  walls: ["Walls", 6, "Takes a shortest way around walls"],
  exhausted: ["Walls", 2, "Stops when no treasure can be reached"],
  wishUnreachable: ["Walls", 2, "Refuses a wish that cannot be reached"],
} as const satisfies Scheme<string>;

export type Check = keyof typeof HUNT_SCHEME;
