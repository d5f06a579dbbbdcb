// A lower bound on one robot's steps: it is alone on the field, and may pass a treasure without picking it up.
import { lowestBit, TOO_FAR } from "../../../routing/subset-table.ts";
import { bitCount } from "../plan.ts";
import { STALL_STEPS } from "../rules.ts";
import { type Legs, MANY } from "./legs.ts";

/** As `toLose`: the robot holds nothing that it means to keep, so no trap can stop it. */
export const UNLADEN = -1;

const ALL_TYPES = 0b111;
const MOST_PART_GOALS = 7;
const ANY_TIME = 2 ** 24;

/** What is left for one robot to do. Sets of goals are bit masks. */
export interface Errand {
  readonly cell: number;
  /** How many treasures lie on top of those that it keeps, or `UNLADEN`. */
  readonly toLose: number;
  readonly toKeep: number;
  /** The goals that it may pick up in order to lose them. */
  readonly spare: number;
  /** A bit for each type that may still be wanted once this robot has kept its last one of it. */
  readonly openTypes: number;
}

export class Errands {
  /** How many errands and positions have been looked at. */
  work = 0;
  private readonly known = new Map<number, { least: number; enough: number }>();

  constructor(
    private readonly legs: Legs,
    private readonly isSpent: () => boolean,
  ) {}

  /** A number within `limit` if the errand may be done in that many steps, or else a true bound above it. */
  steps({ cell, toLose, toKeep, spare: all, openTypes }: Errand, limit: number): number {
    if (toKeep === 0) return 0;
    const { typeSets } = this.legs;
    let spare = all;
    for (let type = 0; type < typeSets.length; type++)
      if (!(toKeep & typeSets[type]) && !((openTypes >> type) & 1)) spare &= ~typeSets[type];
    const key = ((cell * 17 + toLose + 1) * 8 + openTypes) * 2 ** 30 + ((toKeep << 15) | spare);
    this.work++;
    let known = this.known.get(key);
    if (!known) {
      known = { least: this.roughSteps(cell, toLose, toKeep, spare), enough: TOO_FAR };
      if (known.least > limit) return known.least;
      if (!this.canDoPartOf({ cell, toLose, toKeep, spare, openTypes })) known.least = TOO_FAR;
      this.known.set(key, known);
    }
    if (known.least > limit || known.enough <= limit || this.isSpent()) return known.least;
    const steps = this.tryNextGoals({ cell, toLose, toKeep, spare, openTypes }, limit);
    if (steps <= limit) known.enough = limit;
    else known.least = steps;
    return known.least;
  }

  /** Quick and weaker, since it counts the spare goals but hardly asks where they are. */
  roughSteps(cell: number, toLose: number, toKeep: number, spare: number): number {
    const { cells, free, laden } = this.legs;
    const tours = this.legs.toursFor(spare);
    const losses = Math.min(toLose + bitCount(spare), MANY);
    let least = toKeep ? TOO_FAR : 0;
    for (let nexts = toKeep; nexts; nexts &= nexts - 1) {
      const next = lowestBit(nexts);
      const leg = (toLose === UNLADEN ? free[next] : laden[next][losses])[cell];
      least = Math.min(least, leg + tours[(toKeep ^ (1 << next)) * cells.length + next]);
    }
    return least;
  }

  /** The bound for a robot that must get rid of so many treasures before it keeps another. */
  stepsAfterLosing(losses: number, { cell, toKeep, spare }: Errand): number {
    return losses * STALL_STEPS + this.roughSteps(cell, UNLADEN, toKeep, spare);
  }

  /** A small part of the errand shows at little cost whether the spare goals can be had where they are needed. */
  private canDoPartOf(errand: Errand): boolean {
    const { toKeep, spare, openTypes } = errand;
    const regions = this.legs.onePerRegion(toKeep);
    // These decide how long the spare goals of their types are wanted.
    const closing = this.legs.typeSets.reduce(
      (goals, set, type) => (spare & set && !((openTypes >> type) & 1) ? goals | (toKeep & set) : goals),
      0,
    );
    const withClosing = closing | this.legs.onePerRegion(toKeep & ~closing);
    const part =
      bitCount(withClosing) <= MOST_PART_GOALS
        ? { ...errand, toKeep: withClosing }
        : { ...errand, toKeep: regions, openTypes: ALL_TYPES };
    return part.toKeep === toKeep || this.steps(part, ANY_TIME) <= ANY_TIME;
  }

  private tryNextGoals({ cell, toLose, toKeep, spare, openTypes }: Errand, limit: number): number {
    const { cells, free, laden } = this.legs;
    const tours = this.legs.toursFor(spare);
    const most = Math.min(toLose, MANY);
    let least = TOO_FAR;
    for (let nexts = toKeep; nexts && least > limit; nexts &= nexts - 1) {
      const next = lowestBit(nexts);
      const rest = toKeep ^ (1 << next);
      const leg = (toLose === UNLADEN ? free[next] : laden[next][most])[cell];
      let steps = leg + tours[rest * cells.length + next];
      if (steps <= limit)
        steps =
          leg + this.steps({ cell: cells[next], toLose: 0, toKeep: rest, spare, openTypes }, limit - leg);
      least = Math.min(least, steps);
    }
    for (let nexts = spare; nexts && least > limit; nexts &= nexts - 1) {
      const next = lowestBit(nexts);
      for (let losses = 0, before = TOO_FAR; losses <= most; losses++) {
        const leg = laden[next][losses][cell];
        if (leg >= before) continue;
        before = leg;
        const onward = {
          cell: cells[next],
          toLose: toLose - losses + 1,
          toKeep,
          spare: spare ^ (1 << next),
          openTypes,
        };
        least = Math.min(least, leg + this.steps(onward, limit - leg));
      }
    }
    return least;
  }
}
