// The quickest way to a haul by the real rules: an A* search, in which the robots take turns within a step.
import { TOO_FAR } from "../../../routing/subset-table.ts";
import type { HuntLevel } from "../level.ts";
import { bitCount } from "../plan.ts";
import { type HuntMove, type HuntState, haulOf, moveRobot, ROBOT_MOVES, WAIT } from "../rules.ts";
import { TREASURE_TYPES, type Treasure } from "../treasure.ts";
import type { Aim } from "./aims.ts";
import { type Errand, Errands, UNLADEN } from "./errands.ts";
import { Legs, MANY } from "./legs.ts";

/** A position, with what each robot has undertaken to keep. All else that it picks up must end in a trap. */
interface Position {
  readonly aim: Aim;
  readonly state: HuntState;
  /** The robot that moves next. */
  readonly turn: number;
  readonly toKeep: readonly number[];
  /** How many treasures at the bottom of each robot's haul are kept. */
  readonly held: readonly number[];
  /** The goals on the field that no robot keeps. */
  readonly spare: number;
  readonly before?: Position;
  readonly letter?: string;
}

/** An aim whose goals have been shared out between the robots in all ways that are bounded below `from`. */
interface Unshared {
  readonly aim: Aim;
  readonly from: number;
}

export interface Finding {
  readonly moves?: HuntMove[];
  /** None of the aims is reached in fewer steps. */
  readonly bound: number;
}

/** A position takes about as long as this many errands. */
const POSITION_WORK = 8;
const WORK_BETWEEN_ASKING = 10_000;

export class TrapSearch {
  readonly typeSets: readonly number[];
  private readonly goals: readonly Treasure[];
  private readonly legs: Legs;
  private readonly errands: Errands;
  private readonly roughSteps = new Map<number, Int32Array>();
  private mostWork = 0;
  private nextAsking = 0;
  isStopped = false;

  constructor(
    readonly level: HuntLevel,
    readonly from: HuntState,
    private readonly shouldStop?: () => boolean,
  ) {
    this.goals = from.treasures.filter((goal) => level.wishlist[goal.type] > 0 && level.reachable.has(goal));
    this.typeSets = TREASURE_TYPES.map((type) =>
      this.goals.reduce((set, goal, index) => set | (Number(goal.type === type) << index), 0),
    );
    this.legs = new Legs(
      level,
      this.goals.map(({ cell }) => cell),
      this.typeSets,
    );
    this.errands = new Errands(this.legs, () => this.isSpent());
  }

  get work(): number {
    return this.errands.work;
  }

  /** The shortest plan of at most `most` steps for any of the aims. Any that takes `enough` or fewer will do. */
  find(
    aims: readonly Aim[],
    { enough, most, work }: { enough: number; most: number; work: number },
  ): Finding {
    this.mostWork = this.work + work;
    const waiting: (Position | Unshared)[][] = [];
    const earliest = new Map<string, number>();
    const add = (item: Position | Unshared, bound: number) => {
      if (bound > most) return;
      waiting[bound] ??= [];
      waiting[bound].push(item);
    };
    for (const aim of aims) add({ aim, from: 0 }, enough);
    for (let limit = enough; limit < waiting.length; limit++) {
      for (let item = waiting[limit]?.pop(); item; item = waiting[limit].pop()) {
        if (this.isSpent()) return { bound: limit };
        if (!("state" in item)) {
          this.shareOut(item, limit, add);
          continue;
        }
        const bound = this.boundOf(item, limit);
        if (bound > limit) add(item, bound);
        else if (item.turn === 0 && item.toKeep.every((set) => set === 0))
          return { moves: movesTo(item), bound: limit };
        else if (isEarliest(item, earliest)) for (const next of this.after(item)) add(next, limit);
      }
    }
    return { bound: most + 1 };
  }

  private isSpent(): boolean {
    if (this.work >= this.nextAsking) {
      this.nextAsking = this.work + WORK_BETWEEN_ASKING;
      this.isStopped ||= this.shouldStop?.() ?? false;
    }
    return this.isStopped || this.work > this.mostWork;
  }

  private shareOut(
    { aim, from }: Unshared,
    limit: number,
    add: (item: Position | Unshared, bound: number) => void,
  ) {
    const { goals, held } = aim;
    const spare = ((1 << this.goals.length) - 1) ^ goals;
    const [first, second] = held.map((kept, robot) => this.roughStepsOf(robot, kept, spare));
    let later = TOO_FAR;
    for (let share = goals; ; share = (share - 1) & goals) {
      const bound = Math.max(first[share], second?.[goals ^ share] ?? 0);
      if (bound > limit) later = Math.min(later, bound);
      else if (bound >= from) {
        const toKeep = second ? [share, goals ^ share] : [share];
        add({ aim, state: this.from, turn: 0, toKeep, held, spare }, limit);
      }
      if (!second || share === 0) break;
    }
    this.errands.work += 1 + (second ? (2 ** bitCount(goals)) >> 5 : 0);
    add({ aim, from: later }, later);
  }

  /** For each set of goals that the robot might keep. */
  private roughStepsOf(robot: number, held: number, spare: number): Int32Array {
    const key = (this.legs.kindOf(spare) * 16 + held) * 2 + robot;
    const { cell } = this.from.robots[robot];
    const toLose = held === 0 ? UNLADEN : haulOf(this.from, robot).length - held;
    const steps =
      this.roughSteps.get(key) ??
      new Int32Array(1 << this.goals.length).map((_, set) =>
        this.errands.roughSteps(cell, toLose, set, spare),
      );
    this.roughSteps.set(key, steps);
    return steps;
  }

  /** True as a bound on the plan's length, but only worked out as far as it takes to compare it with `limit`. */
  private boundOf(position: Position, limit: number): number {
    const { state, turn, spare, before } = position;
    this.errands.work += POSITION_WORK;
    const made = state.step - this.from.step;
    const boundWith = (robot: number, spare: number) => {
      const { errand, losses } = this.errandOf(position, robot, spare);
      if (errand.toKeep === 0) return made;
      const start = made + state.robots[robot].stall - (turn > 0 && robot >= turn ? 1 : 0);
      const least = losses > 0 ? start + this.errands.stepsAfterLosing(losses, errand) : 0;
      return least > limit ? least : start + this.errands.steps(errand, limit - start);
    };
    let bound = made;
    for (let robot = 0; robot < state.robots.length && bound <= limit; robot++)
      bound = Math.max(bound, boundWith(robot, spare));
    if (bound > limit || before || state.robots.length === 1 || bitCount(spare) > MANY) return bound;
    // With few treasures to spare, it matters that only one robot can lose each.
    let least = TOO_FAR;
    for (let share = spare; least > limit; share = (share - 1) & spare) {
      const first = boundWith(0, share);
      least = Math.min(least, first > limit ? first : boundWith(1, spare ^ share));
      if (share === 0) break;
    }
    return least;
  }

  private errandOf({ aim, state, toKeep, held }: Position, robot: number, spare: number) {
    const others = toKeep[1 - robot] ?? 0;
    const openTypes = TREASURE_TYPES.reduce((open, type, index) => {
      const isOpen = aim.counts[index] < this.level.wishlist[type] || (others & this.typeSets[index]) !== 0;
      return open | (Number(isOpen) << index);
    }, 0);
    const losses = haulOf(state, robot).length - held[robot];
    const toLose = held[robot] === 0 ? UNLADEN : losses;
    const errand: Errand = {
      cell: state.robots[robot].cell,
      toLose,
      toKeep: toKeep[robot],
      spare,
      openTypes,
    };
    return { errand, losses };
  }

  /** The positions after the next robot's move, in which it holds to what it has undertaken. */
  private *after(before: Position): Iterable<Position> {
    const { aim, turn: robot } = before;
    const turn = (robot + 1) % before.toKeep.length;
    const start = robot === 0 ? { ...before.state, step: before.state.step + 1 } : before.state;
    for (const letter of start.robots[robot].stall > 0 ? [WAIT] : ROBOT_MOVES) {
      const moved = moveRobot(this.level, start, robot, letter);
      if (!moved.ok) continue;
      const state = moved.value;
      let { toKeep, held, spare } = before;
      if (state.treasures !== start.treasures) {
        const goal = 1 << this.goals.findIndex(({ cell }) => cell === state.robots[robot].cell);
        if (spare & goal) spare ^= goal;
        else if (toKeep[robot] & goal && haulOf(start, robot).length === held[robot]) {
          toKeep = toKeep.with(robot, toKeep[robot] ^ goal);
          held = held.with(robot, held[robot] + 1);
        } else continue;
      } else if (state.lost !== start.lost && haulOf(state, robot).length < held[robot]) continue;
      yield { aim, state, turn, toKeep, held, spare, before, letter };
    }
  }
}

/** Notes the position, unless one with the same future has been reached as soon. */
function isEarliest(
  { aim, state, turn, toKeep, held, spare }: Position,
  earliest: Map<string, number>,
): boolean {
  const robots = state.robots.map(({ cell, stall }, robot) => {
    const toLose = haulOf(state, robot).slice(held[robot]);
    return `${cell} ${stall} ${toKeep[robot]} ${held[robot] > 0} ${toLose.map(({ type }) => type)}`;
  });
  const key = `${aim.counts} ${turn} ${spare} ${robots}`;
  if ((earliest.get(key) ?? TOO_FAR) <= state.step) return false;
  earliest.set(key, state.step);
  return true;
}

function movesTo(end: Position): HuntMove[] {
  const letters: string[] = [];
  for (let at: Position | undefined = end; at?.letter; at = at.before) letters.push(at.letter);
  return (
    letters
      .reverse()
      .join("")
      .match(new RegExp(`.{${end.toKeep.length}}`, "g")) ?? []
  );
}
