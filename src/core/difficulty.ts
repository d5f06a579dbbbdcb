export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const MEDIUM_UP_TO_PERCENT = 15;

/** The lengths of a level's nearest-first route and of its shortest one. */
export interface Lengths {
  readonly nearest: number;
  readonly par: number;
}

/** By how much longer the nearest-first route is than par: not at all, up to 15%, or more. */
export function difficultyOf({ nearest, par }: Lengths): Difficulty {
  if (nearest <= par) return "easy";
  return nearest <= longestMedium(par) ? "medium" : "hard";
}

function longestMedium(par: number): number {
  return Math.floor((par * (100 + MEDIUM_UP_TO_PERCENT)) / 100);
}

/** How far a level is from a difficulty, as a share of par. 0 when it is of that difficulty. */
function shortfall(lengths: Lengths | undefined, wanted: Difficulty | undefined): number {
  if (!lengths) return Number.POSITIVE_INFINITY;
  if (!wanted || difficultyOf(lengths) === wanted) return 0;
  const { nearest, par } = lengths;
  if (wanted === "easy") return (nearest - par) / par;
  return Math.max(1, Math.abs(nearest - longestMedium(par))) / par;
}

export interface Tuning<Candidate> {
  readonly first: Candidate;
  /** A slightly different candidate. */
  vary(candidate: Candidate): Candidate;
  /** Nothing for a candidate that will not do at any difficulty. */
  measure(candidate: Candidate): Lengths | undefined;
  /** Counted, not timed, so that a seed gives the same level on every machine. */
  readonly tries: number;
}

/** Varies a level, keeping each change that leads no further from the difficulty, until it is met. */
export function tune<Candidate>(
  wanted: Difficulty | undefined,
  { first, vary, measure, tries }: Tuning<Candidate>,
): Candidate | undefined {
  let best = first;
  let least = shortfall(measure(first), wanted);
  for (let tried = 1; tried < tries && least > 0; tried++) {
    const candidate = vary(best);
    const miss = shortfall(measure(candidate), wanted);
    if (miss <= least) [best, least] = [candidate, miss];
  }
  return least === 0 ? best : undefined;
}
