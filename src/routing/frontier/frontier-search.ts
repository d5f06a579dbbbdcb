import type { Meter, Task } from "../task.ts";
import { START } from "../tour/tour-problem.ts";
import { Groupings, SLOTS } from "./groupings.ts";
import { Layer } from "./layer.ts";
import { endsInside, type Passage, type Step } from "./steps.ts";

/** A state's flags: a bit for each slot where an odd number of steps meet, and this one once the end is placed. */
const ENDED = 1 << SLOTS;
/** An origin is the earlier state's index, then this many bits for the passage. */
const PASSAGE_BITS = 3;
const MOST_STATES_AT_ONCE = 1_000_000;
const MOST_STATES = 25_000_000;
const BATCH = 2048;
const UNKNOWN = -1;
/** How many of the cheapest states with the same flags each other one is held against. */
const RIVALS = 2;

export interface Sweeping {
  /** The walk's steps outside the dead ends, less what its end saves. */
  readonly cost: number;
  /** The passage through each step's corridor. */
  readonly passages: readonly Passage[];
}

/**
 * The cheapest choice of passages that makes a walk, or `undefined` if memory would run out.
 *
 * Steps form a walk exactly when they hang together, and an odd number of them meet only at its two ends
 * (Euler). Here they may also fall into pieces, at `mendingCost` for each piece after the first. That is
 * enough to join any piece to another, so the least cost is still that of the shortest walk.
 *
 * What the corridors still to come can add depends only on the frontier: which of its junctions are
 * joined, which are odd, and whether the end is placed. So keeping the cheapest way to each such state
 * loses nothing.
 */
export function* sweep(
  steps: readonly Step[],
  mendingCost: number,
  meter: Meter,
): Task<Sweeping | undefined> {
  let groupings = Groupings.empty();
  let layer = new Layer(1);
  layer.offer(0, 0, -mendingCost, 0);
  const champions = new Int32Array(2 * ENDED).fill(UNKNOWN);
  const history: Int32Array[] = [];
  let stored = 0;
  for (const step of steps) {
    const advance = new Advance(layer, groupings, step, mendingCost);
    for (let first = 0; first < layer.size; first += BATCH) {
      meter.work += advance.take(first, Math.min(layer.size, first + BATCH));
      if (advance.layer.size > MOST_STATES_AT_ONCE) return undefined;
      yield;
    }
    ({ layer, groupings } = advance);
    yield* dropOutclassed(layer, groupings, champions, mendingCost, meter);
    history.push(layer.origins.slice(0, layer.size));
    stored += layer.size;
    if (stored > MOST_STATES) return undefined;
  }
  // The frontier is empty now. Odd junctions come in pairs, so the end is placed: one state is left.
  const passages: Passage[] = [];
  for (let step = steps.length - 1, state = 0; step >= 0; step--) {
    const origin = history[step][state];
    passages.push(steps[step].passages[origin % (1 << PASSAGE_BITS)]);
    state = origin >> PASSAGE_BITS;
  }
  return { cost: layer.costs[0], passages: passages.reverse() };
}

/** The states after one more corridor. */
class Advance {
  readonly layer: Layer;
  readonly groupings = new Groupings();
  /** What becomes of each earlier grouping, without the corridor joining its junctions and with. */
  private readonly sequels: Int32Array;
  private readonly finishedPieces: Uint8Array;

  constructor(
    private readonly earlier: Layer,
    private readonly earlierGroupings: Groupings,
    private readonly step: Step,
    private readonly mendingCost: number,
  ) {
    this.layer = new Layer(2 * earlier.size);
    this.sequels = new Int32Array(2 * earlierGroupings.size).fill(UNKNOWN);
    this.finishedPieces = new Uint8Array(this.sequels.length);
  }

  /** Tries every passage from some of the earlier states, and returns the work done. */
  take(first: number, end: number): number {
    const { passages } = this.step;
    const known = this.groupings.size;
    for (let choice = 0; choice < passages.length; choice++) this.takePassage(choice, first, end);
    return 200 + 2 * (end - first) * passages.length + 30 * (this.groupings.size - known);
  }

  private takePassage(choice: number, first: number, end: number): void {
    const { earlier, step } = this;
    const passage = step.passages[choice];
    const [from, to] = step.sides;
    const ending = endsInside(passage) ? ENDED : 0;
    // The start counts as a step of its own, so that only the end is left odd.
    const flipsFrom = passage.oddAtFrom !== (from.isStart && from.closes);
    const flipsTo = passage.oddAtTo !== (to.isStart && to.closes);
    const flips = (Number(flipsFrom) << from.slot) | (Number(flipsTo) << to.slot) | ending;
    const closing = (Number(from.closes) << from.slot) | (Number(to.closes) << to.slot);
    for (let state = first; state < end; state++) {
      if (earlier.flags[state] & ending) continue;
      let flags = earlier.flags[state] ^ flips;
      let cost = earlier.costs[state] + passage.cost;
      const odd = flags & closing;
      if (odd) {
        const last = odd === 1 << from.slot ? from : to;
        if (flags & ENDED || odd !== 1 << last.slot || last.stop <= START) continue;
        flags ^= odd | ENDED;
        cost -= last.saving;
      }
      const sequel = this.findSequel(earlier.groupings[state], passage.joins);
      cost += this.finishedPieces[sequel] * this.mendingCost;
      this.layer.offer(this.sequels[sequel], flags, cost, (state << PASSAGE_BITS) | choice);
    }
  }

  /** Its place in `sequels`. */
  private findSequel(grouping: number, joins: boolean): number {
    const at = 2 * grouping + (joins ? 1 : 0);
    if (this.sequels[at] === UNKNOWN) {
      this.sequels[at] = this.groupings.follow(this.earlierGroupings, grouping, this.step, joins);
      this.finishedPieces[at] = this.groupings.finishedPieces;
    }
    return at;
  }
}

/**
 * Drops each state that the cheapest one with the same flags outclasses. Whatever completes the state
 * also completes that champion, bar some extra pieces; if it can pay for those, the state is not needed.
 */
function* dropOutclassed(
  layer: Layer,
  groupings: Groupings,
  champions: Int32Array,
  mendingCost: number,
  meter: Meter,
): Task {
  const { size, costs, flags } = layer;
  const isDropped = new Uint8Array(size);
  const hasServed = new Uint8Array(size);
  for (let round = 0; round < RIVALS; round++) {
    for (let state = 0; state < size; state++) {
      const champion = champions[flags[state]];
      if (isDropped[state] || hasServed[state]) continue;
      if (champion === UNKNOWN || costs[state] < costs[champion]) champions[flags[state]] = state;
    }
    for (let state = 0; state < size; state++) {
      if (state % BATCH === 0) yield;
      if (isDropped[state] || hasServed[state]) continue;
      const champion = champions[flags[state]];
      const extra = groupings.extraPieces(layer.groupings[state], layer.groupings[champion]);
      if (state === champion) hasServed[state] = 1;
      else if (costs[champion] + extra * mendingCost <= costs[state]) isDropped[state] = 1;
      meter.work += 8;
    }
    for (let state = 0; state < size; state++) champions[flags[state]] = UNKNOWN;
  }
  layer.drop(isDropped);
}
