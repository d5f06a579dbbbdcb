import { scramble } from "../../core/random.ts";

/**
 * A quantity that is even for every tour: how often it crosses the borders of `sets`, plus 2 if its last
 * stop is one of `lastStops`. Every tour keeps it from `least` to `most`.
 */
export interface Cut {
  readonly sets: readonly (readonly number[])[];
  readonly lastStops: readonly number[];
  readonly least: number;
  readonly most: number;
  /** Equal for equal quantities, and almost never otherwise. A clash only costs a cut its use. */
  readonly key: number;
}

/** A tour enters and leaves any set that holds some nodes but not all. */
export function borderCut(nodes: readonly number[], size: number): Cut {
  return crossings([nodes], 2, size);
}

/**
 * Each tooth is two sets, one inside the handle and one outside, and no link joins the halves of two
 * teeth. A tour crosses the borders of both halves and of the whole tooth at least twice each, so its
 * crossings of the tooth and its links between the halves come to at least 3. Those links all cross the
 * handle. The sum is thus at least 3 a tooth; and being even, one more for an odd number of teeth.
 */
export function combCut(handle: readonly number[], teeth: readonly (readonly number[])[], size: number): Cut {
  return crossings([handle, ...teeth], 3 * teeth.length + 1, size);
}

export function endingCut(lastStops: readonly number[]): Cut {
  return { sets: [], lastStops, least: 0, most: 2, key: -keyOf(lastStops) - 1 };
}

function crossings(sides: readonly (readonly number[])[], least: number, size: number): Cut {
  const sets = sides.map((nodes) => smallerSide(nodes, size));
  const most = sets.reduce((sum, nodes) => sum + 2 * nodes.length, 0);
  return { sets, lastStops: [], least, most, key: sets.reduce((sum, nodes) => sum + keyOf(nodes), 0) };
}

function smallerSide(nodes: readonly number[], size: number): readonly number[] {
  if (2 * nodes.length <= size) return nodes;
  const isInside = new Uint8Array(size);
  for (const node of nodes) isInside[node] = 1;
  const others: number[] = [];
  for (let node = 0; node < size; node++) if (!isInside[node]) others.push(node);
  return others;
}

function keyOf(nodes: readonly number[]): number {
  let sum = 0;
  for (const node of nodes) sum = (sum + scramble(node)) | 0;
  return scramble(sum) >>> 0;
}
