import { firstWalk } from "./first-walk.ts";
import { Flood } from "./flood.ts";
import { movesCallingAt, peelDeadEnds } from "./reduce/dead-ends.ts";
import { MOST_SUBSET_TARGETS, subsetWalk } from "./subset-table.ts";
import { Meter, type Task } from "./task.ts";
import { Standing, TourProblem } from "./tour/tour-problem.ts";
import { searchTours } from "./tour-search.ts";
import type { Walk, WalkProblem } from "./walk.ts";

/** Laying a tour out as moves is slow on a huge map, so this many times as much work goes by in between. */
const WORK_PER_LAYOUT = 10;
/** A search that is stopped spends at most this on laying out its best tour. */
const MOST_CLOSING_WORK = 25_000_000;

/** The whole search for one problem with at least one target, as a task that may be left at any pause. */
export class WalkSearch {
  readonly meter = new Meter();
  /** A new object whenever the walk or the bound improves. */
  best?: Walk;
  private readonly flood: Flood;
  /** Brings `best` up to date with the best tour. */
  private catchUp?: () => Task;

  constructor(private readonly problem: WalkProblem) {
    this.flood = new Flood(problem.grid, this.meter);
  }

  *run(): Task {
    const { problem, flood } = this;
    const first = yield* firstWalk(problem, flood);
    this.best = first;
    if (this.isProven) return;
    yield;
    if (problem.targets.length <= MOST_SUBSET_TARGETS) {
      const moves = yield* subsetWalk(problem, flood);
      this.improve({ moves, bound: moves.length });
    } else {
      yield* this.searchAsTour();
    }
  }

  /** To be called after leaving `run` early. */
  close(): void {
    const limit = this.meter.work + MOST_CLOSING_WORK;
    for (const _ of this.catchUp?.() ?? []) if (this.meter.work > limit) return;
  }

  private get isProven(): boolean {
    return this.best !== undefined && this.best.bound === this.best.moves.length;
  }

  private *searchAsTour(): Task {
    const { problem, flood, meter } = this;
    const core = yield* peelDeadEnds(problem, flood);
    const tours = new TourProblem(core, meter);
    const standing = new Standing(tours);
    const improve = this.improve.bind(this);
    let laidOut = standing.order;
    let nextLayout = 0;
    function* catchUp(): Task {
      const { order } = standing;
      if (order === laidOut) return;
      const before = meter.work;
      improve({ moves: yield* movesCallingAt(problem, core, order, flood) });
      laidOut = order;
      nextLayout = meter.work + WORK_PER_LAYOUT * (meter.work - before);
    }
    this.catchUp = catchUp;
    for (const _ of searchTours(core, tours, standing)) {
      improve({ bound: tours.baseLength + standing.bound });
      if (standing.isProven || this.isProven) break;
      if (standing.order !== laidOut && meter.work >= nextLayout) yield* catchUp();
      yield;
    }
    improve({ bound: tours.baseLength + standing.bound });
    yield* catchUp();
  }

  private improve({ moves, bound }: Partial<Walk>): void {
    if (this.best && moves !== undefined && moves.length < this.best.moves.length)
      this.best = { ...this.best, moves };
    if (this.best && bound !== undefined && bound > this.best.bound) this.best = { ...this.best, bound };
  }
}
