import type { Task } from "../task.ts";
import { type Support, TINY } from "./link-graph.ts";

/** Finds narrow places in a graph by maximum flows, with each link's use as its capacity. */
export class MinCuts {
  private readonly flows: Float64Array;
  private readonly capacities: Float64Array;
  private readonly arrivals: Int32Array;
  private readonly marks: Int32Array;
  private readonly parents: Int32Array;
  /** For each node, one that no narrow place parts it from. A flow to that one may end here. */
  private readonly twins: Int32Array;
  private mark = 0;
  /** Where the last search ended, if it reached its sink. */
  private arrival?: number;

  constructor(private readonly graph: Support) {
    this.flows = new Float64Array(graph.heads.length);
    this.capacities = this.flows.map((_, arc) => graph.links[arc >> 1].use);
    this.arrivals = new Int32Array(graph.size);
    this.marks = new Int32Array(graph.size);
    this.parents = new Int32Array(graph.size);
    this.twins = this.parents.map((_, node) => node);
  }

  /** Parts of a component whose borders carry less than `limit`, found by Gusfield's method. */
  *within(component: readonly number[], limit: number): Task<number[][]> {
    const { parents } = this;
    const sides: number[][] = [];
    for (const node of component) parents[node] = component[0];
    for (const node of component.slice(1)) {
      const sink = parents[node];
      const side = this.sourceSide(node, sink, limit);
      if (side) sides.push(side);
      else if (this.graph.meter.isLongSearch) this.twins[node] = sink;
      for (const other of side ?? []) if (parents[other] === sink) parents[other] = node;
      if (node % 8 === 0) yield;
    }
    return sides;
  }

  /** The source's side of a least cut, if less than `limit` can flow. */
  private sourceSide(source: number, sink: number, limit: number): number[] | undefined {
    const { flows, capacities, arrivals } = this;
    const { heads } = this.graph;
    flows.fill(0);
    this.graph.meter.work += flows.length >> 5;
    for (let missing = limit; missing > TINY; ) {
      const reached = this.search(source, sink);
      const { arrival } = this;
      if (arrival === undefined) return reached;
      let added = missing;
      for (let node = arrival; node !== source; node = heads[arrivals[node] ^ 1]) {
        added = Math.min(added, capacities[arrivals[node]] - flows[arrivals[node]]);
      }
      for (let node = arrival; node !== source; node = heads[arrivals[node] ^ 1]) {
        flows[arrivals[node]] += added;
        flows[arrivals[node] ^ 1] -= added;
      }
      missing -= added;
    }
    return undefined;
  }

  private search(source: number, sink: number): number[] {
    const { flows, capacities, arrivals, marks, twins } = this;
    const { starts, arcs, heads, meter } = this.graph;
    const mark = ++this.mark;
    const reached = [source];
    marks[source] = mark;
    let arrival: number | undefined;
    for (let index = 0; index < reached.length && arrival === undefined; index++) {
      const node = reached[index];
      for (let at = starts[node]; at < starts[node + 1]; at++) {
        const arc = arcs[at];
        if (marks[heads[arc]] === mark || capacities[arc] - flows[arc] < TINY) continue;
        marks[heads[arc]] = mark;
        arrivals[heads[arc]] = arc;
        reached.push(heads[arc]);
        if (twins[heads[arc]] === sink) arrival = heads[arc];
      }
    }
    this.arrival = arrival;
    meter.work += 20 + 4 * reached.length;
    return reached;
  }
}
