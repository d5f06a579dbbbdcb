import fc from "fast-check";
import { DIRECTIONS, NO_CELL, neighbour } from "../../src/core/grid.ts";
import { distancesFrom } from "../../src/routing/distances.ts";

/** `#` is a wall, `S` the start and `o` a target. */
export function drawn(...rows) {
  const cells = [...rows.join("")];
  const walls = Uint8Array.from(cells, (cell) => Number(cell === "#"));
  return {
    grid: { rows: rows.length, columns: rows[0].length, walls },
    start: cells.indexOf("S"),
    targets: cells.flatMap((cell, index) => (cell === "o" ? [index] : [])),
  };
}

/** Borderless maps of any shape, from bare to crowded with walls or targets. */
export function anyProblem(longestSide, mostTargets) {
  const side = fc.integer({ min: 1, max: longestSide });
  const weight = fc.integer({ min: 0, max: 4 });
  return fc
    .tuple(fc.noBias(side), fc.noBias(side), weight, weight, fc.nat())
    .chain(([rows, columns, wallWeight, floorWeight, place]) => {
      const cell = fc.noBias(
        fc.constantFrom(..."#".repeat(wallWeight), ...".".repeat(floorWeight ** 2), ..."ooooo"),
      );
      return fc.array(cell, { minLength: rows * columns, maxLength: rows * columns }).map((cells) => {
        const text = cells.with(place % cells.length, "S").join("");
        const { grid, start, targets } = drawn(...text.match(new RegExp(`.{${columns}}`, "g")));
        const distances = distancesFrom(grid, start);
        return { grid, start, targets: targets.filter((cell) => distances[cell] > 0).slice(0, mostTargets) };
      });
    });
}

/** Breadth-first search over every pair of a cell and a set of touched targets. */
export function fewestMoves({ grid, start, targets }) {
  const cells = grid.walls.length;
  const seen = new Set([start]);
  for (let ring = [start], moves = 0; ; moves++) {
    const nextRing = [];
    for (const state of ring) {
      const touched = Math.floor(state / cells);
      if (touched === 2 ** targets.length - 1) return moves;
      for (const direction of DIRECTIONS) {
        const cell = neighbour(grid, state % cells, direction);
        if (cell === NO_CELL) continue;
        const next =
          (targets.includes(cell) ? touched | (1 << targets.indexOf(cell)) : touched) * cells + cell;
        if (!seen.has(next)) nextRing.push(next);
        seen.add(next);
      }
    }
    ring = nextRing;
  }
}
