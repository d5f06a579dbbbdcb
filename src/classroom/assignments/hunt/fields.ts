// Draws fields from a seed, until one can show the mistake that it is for.
import { DIRECTIONS, type Grid, NO_CELL, neighbour, positionOf, withWalls } from "../../../core/grid.ts";
import { unwrap } from "../../../core/problem.ts";
import type { Random } from "../../../core/random.ts";
import { emptyField, freeCells, scatter } from "../../../games/hunt/field.ts";
import { type HuntLevel, type HuntSetUp, huntLevel } from "../../../games/hunt/level.ts";
import { type HuntRun, nearestRun } from "../../../games/hunt/nearest.ts";
import { type HuntState, huntRules } from "../../../games/hunt/rules.ts";
import { SORT_ORDERS } from "../../../games/hunt/sort.ts";
import { byType, TREASURE_TYPES, type Treasure } from "../../../games/hunt/treasure.ts";
import { rightAims } from "./route.ts";

export const LARGEST_SIDE = 12;

export interface Shape
  extends Partial<Pick<HuntSetUp, "number" | "seconds" | "sort" | "scores" | "wishlist">> {
  readonly treasures?: number;
  readonly robots?: number;
  /** The percentage of the free cells. */
  readonly walls?: number;
  readonly traps?: number;
}

/** The engine's own run of a hunt. It is made only when it is needed, as most fields are turned down before. */
export class Trial {
  readonly start: HuntState;
  private run?: HuntRun;

  constructor(readonly level: HuntLevel) {
    this.start = huntRules.start(level);
  }

  private get played(): HuntRun {
    this.run ??= nearestRun(this.level);
    return this.run;
  }

  get end(): HuntState {
    return this.played.end;
  }

  /** Whether this holds before some step. */
  meets(holds: (state: HuntState) => boolean): boolean {
    let state = this.start;
    for (const move of this.played.moves) {
      if (holds(state)) return true;
      state = unwrap(huntRules.step(this.level, state, move));
    }
    return false;
  }
}

export function draw(
  random: Random,
  { treasures = 9, robots = 1, walls = 0, traps, ...rest }: Shape,
): HuntSetUp {
  const [rows, columns] = random.shuffled([random.between(6, 8), random.between(9, LARGEST_SIDE)]);
  const field = scatter(emptyField(rows, columns), { treasures, robots, traps }, random);
  const grid = withWalls(
    field.grid,
    freeCells(field).filter(() => random.between(1, 100) <= walls),
  );
  // Compared as text, these would stand in another order.
  const sizes = random.shuffled([random.between(6, 9), random.between(20, 59), random.between(100, 199)]);
  const scores = byType((type) => sizes[TREASURE_TYPES.indexOf(type)]);
  const sort = random.pick(SORT_ORDERS);
  // No other check may depend on the minutes.
  return { ...field, grid, number: 1, seconds: 59, sort, scores, wishlist: byType(() => 0), ...rest };
}

export function drawUntil(random: Random, shape: Shape, suits: (trial: Trial) => boolean): HuntSetUp {
  for (;;) {
    const setUp = draw(random, shape);
    const level = huntLevel(setUp);
    if (level.ok && level.value.reachable.size > 0 && suits(new Trial(level.value))) return setUp;
  }
}

/** Then every right program collects the same treasures in the same steps. */
export const hasNoTies = (trial: Trial) =>
  !trial.meets(
    (state) => state.step === (state.haul.at(-1)?.step ?? 0) && rightAims(trial.level, state).length > 1,
  );
export const isAllReachable = ({ level }: Trial) => level.reachable.size === level.treasures.length;

/** Whether a robot that chooses by this wrong measure must go the wrong way in its very first step. */
export const misleads = (measure: (grid: Grid, from: number, to: number) => number) => (trial: Trial) => {
  const { level, start } = trial;
  const [robot] = level.robots;
  const far = ({ cell }: Treasure) => measure(level.grid, robot, cell);
  const least = Math.min(...level.treasures.map(far));
  const around = DIRECTIONS.map((way) => neighbour(level.grid, robot, way)).filter(
    (cell) => cell !== NO_CELL,
  );
  const firstSteps = (treasures: readonly Treasure[]) =>
    rightAims(level, { ...start, treasures }).flatMap(([aim]) =>
      around.filter((cell) => aim.distances[cell] < aim.steps),
    );
  if (!isAllReachable(trial)) return false;
  const right = firstSteps(level.treasures);
  return level.treasures.every(
    (one) => far(one) > least || !firstSteps([one]).some((cell) => right.includes(cell)),
  );
};

export function stepsWithoutWalls(grid: Grid, from: number, to: number): number {
  const [a, b] = [positionOf(grid, from), positionOf(grid, to)];
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** Each type comes again after another one, which a sort must put right or leave alone. */
export const isMixed = (trial: Trial) =>
  trial.end.haul.every(({ type }, at, haul) => at > 4 || type !== haul[at + 1].type) && hasNoTies(trial);

export const endsIn = (outcome: string, trial: Trial) =>
  huntRules.outcome(trial.level, trial.end) === outcome;

export const picksLast = ({ end }: Trial) => end.haul.at(-1)?.step === end.step;

export const isCutShort = (trial: Trial) =>
  hasNoTies(trial) && endsIn("timeout", trial) && trial.end.haul.length > 0;

export const passesUnwanted = (trial: Trial) =>
  trial.meets(({ robots, treasures }) => treasures.some(({ cell }) => cell === robots[0].cell));

/** The robot that is second in the field must choose first, or both would go for the same treasure. */
export const competes = ({ level, start }: Trial) => {
  const [aims, tie] = rightAims(level, start);
  const [[alone]] = rightAims(level, { ...start, robots: start.robots.slice(0, 1) });
  const own = aims.find(({ robot }) => robot === 0);
  return !tie && (!own || own.steps > alone.steps + 2);
};
