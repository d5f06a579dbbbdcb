import { DIRECTIONS, NO_CELL, neighbour } from "../../core/grid.ts";
import { Flood } from "../flood.ts";
import type { Meter, Task } from "../task.ts";
import type { Corridor, Network } from "./corridors.ts";
import type { Core } from "./dead-ends.ts";

/** With more links than this at a stop, or on average, no sweep is narrow enough. */
const MOST_AT_A_STOP = 60;
const MOST_ON_AVERAGE = 6;
const MOST_OF_LOOPS = 0.75;

/**
 * The core as its stops alone, with a corridor between two of them where no shortest path passes a third.
 * `undefined` when that has too many corridors, or nearly as many loops as the floor.
 *
 * Every distance between stops is kept: a shortest path that passes a stop is two shorter ones. Where the
 * stops stand in lines few corridors are left, and those that cross on open floor make no junction.
 */
export function* linkDirectly(core: Core, meter: Meter): Task<Network | undefined> {
  const { grid, stops, deadEnds, loops } = core;
  // A start that is also a stop keeps the first place, and takes the stop's number.
  const stopAt = new Map(stops.map((cell, stop) => [cell, stop]));
  const junctions = [...stopAt].map(([cell, stop]) => ({ stop, saving: deadEnds.depths[cell] }));
  const numbers = new Map([...stopAt.keys()].map((cell, junction) => [cell, junction]));
  const mostCorridors = Math.min(
    (MOST_ON_AVERAGE * numbers.size) / 2,
    MOST_OF_LOOPS * loops + numbers.size - 1,
  );
  const flood = new Flood(grid, meter);
  /** Whether some shortest path to the cell has touched a stop since it left. */
  const isPastStop = new Uint8Array(grid.walls.length);
  const corridors: Corridor[] = [];
  for (const [origin, from] of numbers) {
    flood.startAt(origin);
    isPastStop[origin] = 0;
    let links = 0;
    for (let distance = 1, goesOn = true; goesOn && flood.spread(); distance++) {
      goesOn = false;
      for (const cell of flood.cells.subarray(flood.ringStart, flood.size)) {
        const isDirect = DIRECTIONS.every((direction) => {
          const before = neighbour(grid, cell, direction);
          return before === NO_CELL || flood.distances[before] !== distance - 1 || !isPastStop[before];
        });
        const to = numbers.get(cell);
        isPastStop[cell] = Number(!isDirect || to !== undefined);
        goesOn ||= !isPastStop[cell];
        meter.work += 6;
        if (!isDirect || to === undefined) continue;
        links++;
        if (from < to) corridors.push({ from, to, inside: [], gaps: [distance] });
      }
      yield;
    }
    if (links > MOST_AT_A_STOP || corridors.length > mostCorridors) return undefined;
  }
  return { junctions, corridors };
}
