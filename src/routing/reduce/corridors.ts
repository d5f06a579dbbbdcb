import { DIRECTIONS, NO_CELL, neighbour } from "../../core/grid.ts";
import type { Meter, Task } from "../task.ts";
import { START } from "../tour/tour-problem.ts";
import { type Core, onwardFrom } from "./dead-ends.ts";

export const NO_STOP = -1;

/** A cell that matters: a junction, a stop, or both. */
export interface Place {
  readonly stop: number;
  /** The steps saved by ending here, which is the depth of its dead end. */
  readonly saving: number;
}

/** A way between two junctions with no turning off it. If it holds stops, both junctions are stops. */
export interface Corridor {
  readonly from: number;
  readonly to: number;
  /** The stops inside, in order. */
  readonly inside: readonly Place[];
  /** The steps from `from` to the first stop, from there to the next, and so on to `to`. */
  readonly gaps: readonly number[];
}

/** The core as junctions and corridors. Junction 0 is the start's cell. No corridor returns to its junction. */
export interface Network {
  readonly junctions: readonly Place[];
  readonly corridors: readonly Corridor[];
}

/** `undefined` when there would be more than `mostJunctions`. */
export function* contractCorridors(
  core: Core,
  mostJunctions: number,
  meter: Meter,
): Task<Network | undefined> {
  const { grid, exits, stops, deadEnds } = core;
  const numbers = new Map([[stops[START], 0]]);
  for (let cell = 0; cell < exits.length; cell++) {
    if (exits[cell] > 2 && !numbers.has(cell)) numbers.set(cell, numbers.size);
    if (numbers.size > mostJunctions) return undefined;
  }
  const stopAt = new Map(stops.map((cell, stop) => [cell, stop]));
  const placeOf = (cell: number): Place => ({
    stop: stopAt.get(cell) ?? NO_STOP,
    saving: deadEnds.depths[cell],
  });
  const junctions = [...numbers.keys()].map(placeOf);
  const corridors: Corridor[] = [];
  const isWalked = new Uint8Array(exits.length);
  for (const [origin, from] of numbers) {
    for (const first of DIRECTIONS.map((direction) => neighbour(grid, origin, direction))) {
      if (first === NO_CELL || isWalked[first]) continue;
      const inside: Place[] = [];
      const gaps = [1];
      let [before, cell] = [origin, first];
      let to = numbers.get(cell);
      for (; to === undefined; to = numbers.get(cell)) {
        isWalked[cell] = 1;
        if (stopAt.has(cell)) gaps[inside.push(placeOf(cell))] = 0;
        gaps[inside.length]++;
        [before, cell] = [cell, onwardFrom(grid, cell, before)];
        meter.work += 10;
      }
      corridors.push(...withStopsAtEnds({ from, to, inside, gaps }, junctions));
    }
    isWalked[origin] = 1;
    yield;
  }
  return { junctions, corridors };
}

/** Splits a corridor where needed, by making junctions of its first or last stops. */
function withStopsAtEnds(corridor: Corridor, junctions: Place[]): Corridor[] {
  const { from, to, inside, gaps } = corridor;
  if (inside.length === 0) return from === to ? [] : [corridor];
  const splitsFirst = from === to || junctions[from].stop === NO_STOP;
  if (!splitsFirst && junctions[to].stop !== NO_STOP) return [corridor];
  const at = splitsFirst ? 0 : inside.length - 1;
  const middle = junctions.push(inside[at]) - 1;
  return [
    { from, to: middle, inside: inside.slice(0, at), gaps: gaps.slice(0, at + 1) },
    { from: middle, to, inside: inside.slice(at + 1), gaps: gaps.slice(at + 1) },
  ].flatMap((part) => withStopsAtEnds(part, junctions));
}
