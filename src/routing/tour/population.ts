import { type Random, seededRandom } from "../../core/random.ts";
import type { Runner, Task } from "../task.ts";
import { type Change, Crossover, cycleOf, type Links, linksOf, relink } from "./crossover.ts";
import { greedyTour } from "./greedy-tour.ts";
import { LocalSearch } from "./local-search.ts";
import type { Neighbours, Pair, Standing, TourProblem, UsedLink } from "./tour-problem.ts";

/** How many changes are tried for each pair of tours. */
const TRIES = 20;
/** Breeding ends after this many generations without a better tour. */
const PATIENCE = 20;

/** The first population must vary widely. Later ones start from the linear programme's links, and can be small. */
const MEMBERS = { first: 50, later: 20, most: 1000 };
const GROWTH = 1.3;
const LATER_SHARE = 0.25;

/** Breeds one population after another, and crosses each with the best tour. */
export function keepBreeding(
  problem: TourProblem,
  neighbours: Neighbours,
  pairs: readonly Pair[],
  standing: Standing,
): Runner {
  const random = seededRandom("breeding");
  let share = 1;
  function* breed(count: number, likely: readonly UsedLink[]): Task {
    const population = new Population(problem, neighbours, standing, random);
    for (let member = 0; member < count; member++) {
      const favoured = roughlySorted(likely, ({ use }) => 1 / use, random).map(
        ({ from, to }): Pair => [from, to],
      );
      const others =
        likely.length > 0 ? pairs : roughlySorted(pairs, (pair) => problem.cost(...pair), random);
      problem.meter.work += 15 * (likely.length || pairs.length);
      const order = yield* greedyTour(problem, [...favoured, ...others]);
      const search = new LocalSearch(problem, neighbours, standing, order);
      yield* search.settle();
      population.add(search.order);
    }
    yield* population.breed();
    population.add(standing.order);
    yield* population.breed();
  }
  function* breedAll(): Task {
    yield* breed(MEMBERS.first, []);
    share = LATER_SHARE;
    for (let count = MEMBERS.later; count < MEMBERS.most; count *= GROWTH)
      yield* breed(count, standing.likelyLinks);
  }
  return { task: breedAll(), share: () => share };
}

/** Lowest first, but an item may come before one that is a third as high. */
function roughlySorted<Item>(items: readonly Item[], rankOf: (item: Item) => number, random: Random): Item[] {
  return items
    .map((item) => ({ item, rank: rankOf(item) * random.between(100, 300) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/**
 * Tours that improve by taking links from each other. Kicks change a tour in one small place, while this
 * finds gains that span the map. It proves nothing.
 */
export class Population {
  private readonly members: { readonly links: Links; cost: number }[] = [];
  /** How many members use each link. */
  private readonly users: Uint16Array;
  /** What one more user of a link costs in variety, by the number that it has: about the logarithm. */
  private readonly crowding = [0];
  private readonly crossover: Crossover;

  constructor(
    private readonly problem: TourProblem,
    neighbours: Neighbours,
    private readonly standing: Standing,
    private readonly random: Random,
  ) {
    this.users = new Uint16Array(problem.size ** 2);
    this.crossover = new Crossover(problem, neighbours, random);
  }

  add(order: readonly number[]): void {
    const { problem, members, crowding } = this;
    const links = linksOf([...order, problem.end]);
    members.push({ links, cost: problem.costOf(order) });
    crowding.push(crowding[members.length - 1] + 1 / members.length);
    links.forEach((other, at) => {
      this.users[(at >> 1) * problem.size + other]++;
    });
  }

  /** Breeds until the best member stops improving, and offers each best tour. */
  *breed(): Task {
    const { problem, standing, users } = this;
    let least = Number.POSITIVE_INFINITY;
    for (let stale = 0; stale < PATIENCE; stale++) {
      const members = this.random.shuffled(this.members);
      for (const [index, member] of members.entries()) {
        const donor = members[(index + 1) % members.length];
        const change = this.bestOf(this.crossover.changes(member.links, donor.links, TRIES));
        yield;
        if (!change) continue;
        const { cut, added, saving } = change;
        relink(member.links, cut, added);
        for (let at = 0; at < cut.length; at++) {
          users[cut[at] * problem.size + cut[at ^ 1]]--;
          users[added[at] * problem.size + added[at ^ 1]]++;
        }
        member.cost -= saving;
        if (member.cost < least) [least, stale] = [member.cost, 0];
        if (member.cost < standing.cost) standing.offer(cycleOf(member.links).slice(0, -1));
      }
    }
  }

  /** The change that saves most for the variety that it loses, if any is a gain. */
  private bestOf(changes: readonly Change[]): Change | undefined {
    const { users, crowding } = this;
    const { size } = this.problem;
    let best: Change | undefined;
    let most = 0;
    for (const change of changes) {
      const { cut, added, saving } = change;
      if (saving < 0) continue;
      let loss = 0;
      for (let at = 0; at < cut.length; at += 2) {
        loss += crowding[users[added[at] * size + added[at + 1]]];
        loss -= crowding[users[cut[at] * size + cut[at + 1]] - 1];
      }
      // On a grid many changes tie. They are worth making where they add variety.
      const merit = saving > 0 ? saving / Math.max(loss, 1e-6) : -1e-6 * loss;
      if (merit > most) [best, most] = [change, merit];
    }
    return best;
  }
}
