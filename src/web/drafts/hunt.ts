import { ok, unwrap } from "../../core/problem.ts";
import { haulOfSolution, type Solution } from "../../core/solution.ts";
import { counted } from "../../core/text.ts";
import {
  describeUnreachable as describeTreasure,
  drawField,
  emptyField,
  FIELD_FORMAT,
  type Field,
  parseField,
  reachableTreasures,
  USUAL_FIELD,
} from "../../games/hunt/field.ts";
import type { SavedHunt } from "../../games/hunt/file.ts";
import {
  checkRobots,
  checkTraps,
  checkTreasures,
  checkWishlist,
  type HuntLevel,
  type HuntSetUp,
  huntLevel,
} from "../../games/hunt/level.ts";
import { describeCounts } from "../../games/hunt/text.ts";
import { byType, DEFAULT_SCORES, TREASURE_TYPES } from "../../games/hunt/treasure.ts";
import { HUNT_TOOLS } from "../games/hunt/set-up/placing.ts";
import { type Check, check, type Draft, type Drawable, type GridGame, type Survey } from "./drawable.ts";

export interface HuntDraft extends Draft {
  /** All of a hunt but its field. */
  readonly rules: Omit<HuntSetUp, keyof Field>;
}

export const hasRules = (draft: Draft): draft is HuntDraft => "rules" in draft;

export const drawableHunt: Drawable<SavedHunt, HuntDraft> = {
  title: "Hunt field",
  untitled: "Untitled hunt",
  sprites: ["robot-1", "triangle"],
  verdicts: { met: "Ready to hunt", unmet: "Not ready yet" },
  format: FIELD_FORMAT,
  tools: HUNT_TOOLS,
  blank: () => ({
    game: "hunt",
    map: drawField(emptyField(USUAL_FIELD.rows, USUAL_FIELD.columns)),
    rules: { number: 1, seconds: 60, sort: "descending", scores: DEFAULT_SCORES, wishlist: byType(() => 1) },
  }),
  draftOf: ({ number, seconds, sort, scores, wishlist, ...field }) => ({
    game: "hunt",
    map: drawField(field),
    rules: { number, seconds, sort, scores, wishlist },
  }),
  survey: surveyHunt,
  starts: ({ robots }) => robots,
  checkPar: checkTime,
};

function surveyHunt({ map, rules }: HuntDraft): Survey {
  const setUp = { ...unwrap(parseField(map)), ...rules };
  const { grid, robots, treasures, traps, wishlist } = setUp;
  const reachable = new Set(robots.length > 0 ? reachableTreasures(setUp) : treasures);
  const unreachable = treasures.filter((treasure) => !reachable.has(treasure));
  const checks = [
    check(counted(robots.length, "robot"), checkRobots(setUp)),
    check(counted(treasures.length, "treasure"), checkTreasures(setUp)),
  ];
  if (traps.size > 0) checks.push(check(counted(traps.size, "trap"), checkTraps(setUp)));
  if (rules.number > 1)
    checks.push(check(`Wanted: ${describeCounts(wishlist)}`, checkWishlist(setUp, wishlist)));
  if (robots.length > 0 && treasures.length > 0) {
    checks.push(
      check("Every treasure can be reached", unreachable[0] && describeTreasure(grid, unreachable[0])),
    );
  }
  const level = huntLevel(setUp);
  const saved = level.ok ? ok<GridGame>({ game: "hunt", level: level.value, moves: [] }) : level;
  return { grid, saved, playable: saved, unreachable: unreachable.map(({ cell }) => cell), checks };
}

/** Whether the best plan gets all that is wanted and can be reached. */
function checkTime({ wishlist, reachable, seconds }: HuntLevel, par: Solution): Check[] {
  const haul = haulOfSolution(par);
  if (!haul) return [];
  const wished = TREASURE_TYPES.reduce((sum, type) => sum + wishlist[type], 0);
  const wanted = Math.min(wished, reachable.size);
  const plan = par.status === "optimal" ? "best plan" : "best plan found";
  const miss = `In ${counted(seconds, "second")} the ${plan} collects only ${haul.count} of ${wanted}.`;
  return [check("There is enough time", haul.count < wanted ? miss : undefined)];
}
