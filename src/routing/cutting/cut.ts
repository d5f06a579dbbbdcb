import { scramble } from "../../core/random.ts";

/** Two sets of nodes that share none, and leave some out. */
export type Domino = readonly [readonly number[], readonly number[]];

/**
 * A quantity that is even for every tour: how often it crosses the borders of `sets`, plus 2 if its last
 * stop is one of `lastStops`, plus the `surcharge` on links within `dominoes`. Every tour keeps it from `least` to `most`.
 */
export interface Cut {
  readonly sets: readonly (readonly number[])[];
  readonly lastStops: readonly number[];
  /** If there are any, the first of `sets` is their handle. */
  readonly dominoes: readonly Domino[];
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

/**
 * Letchford's domino parity inequality: a comb whose teeth may overlap and lie anywhere about the handle.
 * As in a comb, a tour's crossings of a domino and its links between the halves come to at least 3. The
 * surcharge makes up for such links where the handle does not count them, and is even like all the rest.
 */
export function dominoCut(handle: readonly number[], dominoes: readonly Domino[], size: number): Cut {
  const teeth = dominoes.map(([one, other]) => one.concat(other));
  const least = 3 * teeth.length + (teeth.length % 2);
  const { sets, most, key } = crossings([handle, ...teeth], least, size);
  const mostSurcharge = dominoes.reduce((sum, [one]) => sum + 4 * one.length, 0);
  return { sets, lastStops: [], dominoes, least, most: most + mostSurcharge, key };
}

/** What a link that joins the halves of `joined` dominoes counts for, besides its crossings. */
export function surcharge(joined: number, crossesHandle: boolean): number {
  return (crossesHandle ? joined : joined + 1) & ~1;
}

export function endingCut(lastStops: readonly number[]): Cut {
  return { sets: [], lastStops, dominoes: [], least: 0, most: 2, key: -keyOf(lastStops) - 1 };
}

function crossings(sides: readonly (readonly number[])[], least: number, size: number): Cut {
  const sets = sides.map((nodes) => smallerSide(nodes, size));
  const most = sets.reduce((sum, nodes) => sum + 2 * nodes.length, 0);
  return {
    sets,
    lastStops: [],
    dominoes: [],
    least,
    most,
    key: sets.reduce((sum, nodes) => sum + keyOf(nodes), 0),
  };
}

function smallerSide(nodes: readonly number[], size: number): readonly number[] {
  return 2 * nodes.length <= size ? nodes : otherNodes(nodes, size);
}

export function otherNodes(nodes: readonly number[], size: number): number[] {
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
