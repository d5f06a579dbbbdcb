// How far treasures are for a robot that may enter only so many traps. A set of goals is a bit mask.
import { DIRECTIONS, NO_CELL, neighbour } from "../../../core/grid.ts";
import { distancesFrom, UNREACHABLE } from "../../../routing/distances.ts";
import { lowestBit, TOO_FAR } from "../../../routing/subset-table.ts";
import type { Field } from "../field.ts";
import { bitCount } from "../plan.ts";
import { STALL_STEPS } from "../rules.ts";

/** This many losses stand for any number of them. */
export const MANY = 4;

const tableNumber = (losses: number, type: number) => (losses === 0 ? 0 : (type + 1) * MANY + losses);

export class Legs {
  /** By goal and cell: the steps with empty hands, when traps do not matter. */
  readonly free: readonly Int32Array[];
  /** By goal, losses allowed and cell: the steps with a haul, stalls included. */
  readonly laden: readonly (readonly Int32Array[])[];
  /** Sets of goals between which there is a way with no trap. */
  private readonly regions: readonly number[];
  private readonly tours: Int32Array[] = [];

  constructor(
    field: Field,
    readonly cells: readonly number[],
    /** The goals of each type. */
    readonly typeSets: readonly number[],
  ) {
    this.free = cells.map((cell) =>
      distancesFrom(field.grid, cell).map((steps) => (steps === UNREACHABLE ? TOO_FAR : steps)),
    );
    const isTrap = field.grid.walls.map((_, cell) => Number(field.traps.has(cell)));
    this.laden = cells.map((cell) => ladenDistances(field, isTrap, cell));
    const regionOf = ([clear]: readonly Int32Array[]) =>
      cells.reduce((set, cell, goal) => set | (Number(clear[cell] < TOO_FAR) << goal), 0);
    this.regions = [...new Set(this.laden.map(regionOf))];
  }

  /**
   * At `set * cells.length + from`: no robot that keeps the goal `from` goes on to keep all of `set` in fewer steps,
   * if it may lose only `spare`. For each trap that it enters, it must first walk to a goal that could be spare.
   */
  toursFor(spare: number): Int32Array {
    return this.toursWith(Math.min(bitCount(spare), MANY), this.onlyTypeOf(spare));
  }

  /** Sets of spare goals with the same number here have the same tours. */
  kindOf(spare: number): number {
    return tableNumber(Math.min(bitCount(spare), MANY), this.onlyTypeOf(spare));
  }

  private onlyTypeOf(spare: number): number {
    return this.typeSets.findIndex((set) => (spare & set) === spare);
  }

  /** A `type` of -1 is any. */
  private toursWith(losses: number, type: number): Int32Array {
    const number = tableNumber(losses, type);
    this.tours[number] ??= this.makeTours(losses, type);
    return this.tours[number];
  }

  /** One goal of `set` from each part of the field that traps close off. */
  onePerRegion(set: number): number {
    return this.regions.reduce((chosen, region) => chosen | (set & region & -(set & region)), 0);
  }

  private makeTours(most: number, type: number): Int32Array {
    const count = this.cells.length;
    const tours = new Int32Array(count << count).fill(TOO_FAR, count);
    const firstLegs = this.cells.map((_, to) => this.firstLegs(to, most, type, tours));
    for (let set = 1; set < 1 << count; set++) {
      for (let nexts = set; nexts; nexts &= nexts - 1) {
        const next = lowestBit(nexts);
        for (const { lengths, starts, onward } of firstLegs[next]) {
          const rest = onward[(set ^ (1 << next)) * count + next];
          if (rest >= TOO_FAR) continue;
          for (let froms = starts & ~set; froms; froms &= froms - 1) {
            const from = lowestBit(froms);
            const length = lengths[from] + rest;
            if (length < tours[set * count + from]) tours[set * count + from] = length;
          }
        }
      }
    }
    return tours;
  }

  /** For each number of losses: the legs to a goal that it shortens, and the tours with the losses that are left. */
  private firstLegs(to: number, most: number, type: number, tours: Int32Array) {
    let before = Int32Array.from(this.cells, () => TOO_FAR);
    return (most === MANY ? [MANY] : [...Array(most + 1).keys()]).map((losses) => {
      const lengths = before.map((_, from) => this.leg(from, to, losses, this.typeSets[type] ?? ~0));
      const starts = lengths.reduce((set, length, from) => set | (Number(length < before[from]) << from), 0);
      before = lengths;
      return { lengths, starts, onward: losses % MANY === 0 ? tours : this.toursWith(most - losses, type) };
    });
  }

  private leg(from: number, to: number, losses: number, spares: number): number {
    const { cells, laden } = this;
    const ways = cells.map((cell, spare) =>
      spare === from || !((spares >> spare) & 1)
        ? TOO_FAR
        : laden[spare][0][cells[from]] + laden[to][losses][cell],
    );
    return Math.min(laden[to][0][cells[from]], ...ways);
  }
}

/** Dijkstra's search outward from the goal, once for each number of losses. */
function ladenDistances({ grid }: Field, isTrap: Uint8Array, goal: number): Int32Array[] {
  const layers: Int32Array[] = [];
  for (let losses = 0; losses <= MANY; losses++) {
    const distances = new Int32Array(isTrap.length).fill(TOO_FAR);
    const rings: number[][] = [];
    const reach = (cell: number, steps: number) => {
      if (cell === NO_CELL || steps >= distances[cell]) return;
      distances[cell] = steps;
      rings[steps] ??= [];
      rings[steps].push(cell);
    };
    const reachAround = (cell: number, steps: number) => {
      for (const direction of DIRECTIONS) reach(neighbour(grid, cell, direction), steps);
    };
    reach(goal, 0);
    for (const [cell, steps] of layers.at(-1)?.entries() ?? [])
      if (isTrap[cell]) reachAround(cell, steps + 1 + STALL_STEPS);
    for (let steps = 0; steps < rings.length; steps++) {
      for (const cell of rings[steps] ?? []) {
        if (distances[cell] < steps) continue;
        if (!isTrap[cell]) reachAround(cell, steps + 1);
        else if (losses === MANY) reachAround(cell, steps + 1 + STALL_STEPS);
      }
    }
    layers.push(distances);
  }
  return layers;
}
