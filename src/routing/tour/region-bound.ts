import { DisjointSets } from "../disjoint-sets.ts";
import { Flood } from "../flood.ts";
import type { Core } from "../reduce/dead-ends.ts";
import type { Meter, Task } from "../task.ts";

/**
 * The length of the cheapest tree that joins the stops, which no tour can beat, from one search in all.
 *
 * Each cell goes to the region of its nearest stop. A cheapest tree needs only links between regions
 * that touch, by the shortest way across their border (Mehlhorn).
 */
export function* cheapestTreeLength({ grid, stops }: Core, meter: Meter): Task<number> {
  const flood = new Flood(grid, meter);
  const regions = new Uint16Array(grid.walls.length);
  stops.forEach((cell, stop) => {
    regions[cell] = stop;
  });
  flood.startAtAll(new Set(stops));
  while (flood.spread()) {
    for (let index = flood.ringStart; index < flood.size; index++) {
      regions[flood.cells[index]] = regions[flood.closerNeighbour(flood.cells[index])];
    }
    yield;
  }

  const { columns, walls } = grid;
  const links = new Map<number, number>();
  const cross = (cell: number, other: number) => {
    if (regions[cell] === regions[other] || walls[cell] || walls[other]) return;
    const pair = regions[cell] * stops.length + regions[other];
    const length = flood.distances[cell] + 1 + flood.distances[other];
    links.set(pair, Math.min(length, links.get(pair) ?? length));
  };
  for (let first = 0; first < walls.length; first += columns) {
    for (let cell = first; cell < first + columns; cell++) {
      if (cell > first) cross(cell, cell - 1);
      if (first > 0) cross(cell, cell - columns);
    }
    meter.work += columns;
    yield;
  }

  const trees = new DisjointSets(stops.length);
  let total = 0;
  for (const [pair, length] of [...links].sort((a, b) => a[1] - b[1])) {
    if (trees.merge(Math.floor(pair / stops.length), pair % stops.length)) total += length;
  }
  return total;
}
