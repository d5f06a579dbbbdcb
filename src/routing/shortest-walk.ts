import { BranchAndCut } from "./cutting/branch-and-cut.ts";
import { Flood } from "./flood.ts";
import { proveBySweep, sweepDirectLinks } from "./frontier/frontier.ts";
import { type Core, Forest, movesCallingAt, peelDeadEnds } from "./reduce/dead-ends.ts";
import { MOST_SUBSET_TARGETS, subsetWalk } from "./subset-table.ts";
import { finish, Meter, type Runner, type Task, together } from "./task.ts";
import { greedyTour } from "./tour/greedy-tour.ts";
import { keepImproving, LocalSearch } from "./tour/local-search.ts";
import { keepBreeding } from "./tour/population.ts";
import { findNeighbours, neighbourPairs, Standing, TourProblem } from "./tour/tour-problem.ts";
import { cheapestTreeLength, raiseTreeBound } from "./tour/tree-bound.ts";
import { closestTarget, type SearchControl, type Walk, WalkBuilder, type WalkProblem } from "./walk.ts";

/** About two milliseconds. */
const WORK_PER_POLL = 100_000;

/**
 * The shortest walk that touches every target. It ends on the step that touches the last of them.
 * A proof may take for ever on a large map, so a caller that takes any map should pass `shouldStop`.
 */
export function shortestWalk(problem: WalkProblem, control: SearchControl = {}): Walk {
  const { grid, targets } = problem;
  if (targets.length > MOST_SUBSET_TARGETS || targets.length * grid.walls.length > WORK_PER_POLL) {
    return watch(new WalkSearch(problem), control);
  }
  const moves = finish(subsetWalk(problem, new Flood(grid)));
  const walk = { moves, bound: moves.length };
  control.onProgress?.(walk);
  return walk;
}

function watch(search: WalkSearch, { shouldStop, onProgress }: SearchControl): Walk {
  const task = search.run();
  let reported: Walk | undefined;
  let nextPoll = WORK_PER_POLL;
  let isStopped = false;
  for (;;) {
    const isOver = task.next().done || (isStopped && search.best !== undefined);
    if (isOver) search.close();
    const { best, meter } = search;
    if (best && best !== reported) onProgress?.(best);
    reported = best;
    if (best && isOver) return best;
    if (isStopped || meter.work < nextPoll) continue;
    nextPoll = meter.work + WORK_PER_POLL;
    isStopped = shouldStop?.() ?? false;
  }
}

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

  /** With `showsEveryTour`, `best` follows each better tour at once, whatever that costs. */
  constructor(
    private readonly problem: WalkProblem,
    private readonly showsEveryTour = false,
  ) {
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
      if (standing.order !== laidOut && (this.showsEveryTour || meter.work >= nextLayout)) yield* catchUp();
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

/** The first answer cannot be cut short, so its work is capped. */
const MOST_NEAREST_FIRST_WORK = 25_000_000;

/** The nearest-first walk, or a cruder one on the rare map where that takes long to find. */
export function* firstWalk(problem: WalkProblem, flood: Flood): Task<Walk> {
  flood.startAt(problem.start);
  const distances = problem.targets.map((target) => flood.distanceTo(target));
  // The farthest target must be reached; and after the first target, each other one takes a step.
  const bound = Math.max(
    distances.reduce((most, distance) => Math.max(most, distance)),
    distances.reduce((least, distance) => Math.min(least, distance)) + distances.length - 1,
  );
  const walk = new WalkBuilder(problem, flood);
  while (!walk.isComplete) {
    yield;
    if (flood.meter.work > MOST_NEAREST_FIRST_WORK) walk.follow(roundTheTree(problem, walk, flood));
    else walk.goTo(closestTarget(problem.grid, walk, flood));
  }
  return { moves: walk.moves, bound };
}

/** Steps round the tree of shortest paths to the waiting targets, which takes one search in all. */
function roundTheTree(problem: WalkProblem, walk: WalkBuilder, flood: Flood): number[] {
  const targets = problem.targets.filter((target) => walk.isWaiting(target));
  const tree = new Forest({ ...problem, targets });
  flood.startAt(walk.cell);
  for (const target of targets) flood.distanceTo(target);
  for (let index = flood.size - 1; index > 0; index--) {
    const cell = flood.cells[index];
    if (tree.isNeeded(cell)) tree.hang(cell, flood.closerNeighbour(cell));
  }
  return tree.roundTrip(walk.cell);
}

const MOST_NODES_FOR_CUTS = 1500;
/** Below this, branch and cut has a better bound just as soon. */
const FEWEST_NODES_FOR_TREES = 300;
const MOST_NODES_FOR_BREEDING = 2000;
/** Shares of the work, against 1 for each other method. */
const KICKING_BESIDE_BREEDING = 0.1;
const SWEEP_SHARES = { filledMaze: 3, filledRoom: 0.3, scattered: 0.05 };
/** In a filled maze the sweep runs alone for this much work, which is all that most of them need. */
const HEAD_START = 1_000_000;

/** Improves the standing by every method that suits the map, in turns. The caller ends it once it is proven. */
function* searchTours(core: Core, problem: TourProblem, standing: Standing): Task {
  const { meter, size } = problem;
  const isLarge = size >= FEWEST_NODES_FOR_TREES;
  if (isLarge) standing.raiseBound(yield* cheapestTreeLength(core, meter));
  const neighbours = yield* findNeighbours(problem);
  const pairs = neighbourPairs(problem, neighbours);
  standing.offer(yield* greedyTour(problem, pairs));
  const sweep = proveBySweep(core, problem, pairs, standing);
  const kind = kindOf(core);
  if (kind === "filledMaze") {
    const limit = meter.work + HEAD_START;
    while (meter.work < limit && !sweep.next().done) yield;
    // A pause here lets the caller end a proven search.
    yield;
  }
  yield* new LocalSearch(problem, neighbours, standing, standing.order).settle();

  const sweeping = { task: sweep, share: () => SWEEP_SHARES[kind] };
  const kicking = keepImproving(problem, neighbours, standing);
  const bounding: Runner[] = [];
  if (isLarge) bounding.push({ task: raiseTreeBound(problem, standing), share: () => 1 });
  if (size <= MOST_NODES_FOR_CUTS) {
    bounding.push({ task: new BranchAndCut(problem, neighbours, standing).run(), share: () => 1 });
  }
  for (const _ of together(meter, [sweeping, kicking, ...bounding])) {
    if (meter.isLongSearch) break;
    yield;
  }

  const breeds = kind === "scattered" && isLarge && size <= MOST_NODES_FOR_BREEDING;
  yield* together(meter, [
    sweeping,
    sweepDirectLinks(core, problem, pairs, standing),
    breeds ? { ...kicking, share: () => KICKING_BESIDE_BREEDING } : kicking,
    ...(breeds ? [keepBreeding(problem, neighbours, pairs, standing)] : []),
    ...bounding,
  ]);
}

function kindOf({ stops, floor, loops }: Core): keyof typeof SWEEP_SHARES {
  if (stops.length < floor / 4) return "scattered";
  return loops < floor / 5 ? "filledMaze" : "filledRoom";
}
