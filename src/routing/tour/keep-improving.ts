import { seededRandom } from "../../core/random.ts";
import type { Runner, Task } from "../task.ts";
import { LocalSearch } from "./local-search.ts";
import type { Neighbours } from "./neighbours.ts";
import type { Standing, TourProblem } from "./tour-problem.ts";

/** Counted in kicks for each node without a gain: when to turn to a suggested tour, and when to end. */
const RESTLESS_AFTER = 1;
const HOPELESS_AFTER = 500;
/** Its share of the work falls once the best tour has stood for this many kicks for each node. */
const SLOWER_AFTER = 3;
const SLOW_SHARE = 0.25;

/** Local search from the best tour, and from each suggested one when it gets stuck. */
export function keepImproving(problem: TourProblem, neighbours: Neighbours, standing: Standing): Runner {
  let kicksSinceBest = 0;
  function* improve(): Task {
    const random = seededRandom("kicks");
    let search = new LocalSearch(problem, neighbours, standing, standing.order);
    let kicksSinceGain = 0;
    while (kicksSinceBest < HOPELESS_AFTER * problem.size) {
      if (standing.suggestion && kicksSinceGain > RESTLESS_AFTER * problem.size) {
        search = new LocalSearch(problem, neighbours, standing, standing.suggestion);
        standing.suggestion = undefined;
        kicksSinceGain = 0;
        yield* search.settle();
      }
      const [own, best] = [search.cost, standing.cost];
      yield* search.shake(random);
      kicksSinceGain = search.cost < own ? 0 : kicksSinceGain + 1;
      kicksSinceBest = standing.cost < best ? 0 : kicksSinceBest + 1;
    }
  }
  return { task: improve(), share: () => (kicksSinceBest < SLOWER_AFTER * problem.size ? 1 : SLOW_SHARE) };
}
