/** In order of priority. A job starts only when no job of an earlier lane can. */
export const LANES = ["hand-in", "practice", "again"] as const;
export type Lane = (typeof LANES)[number];

export interface Queued {
  readonly key: string;
  /** The student or the team. */
  readonly owner: string;
  readonly lane: Lane;
}

/**
 * Owners take turns, and each has one job under way at most. So twenty attempts wait behind each other and not in
 * front of anyone else, and programs that never end hold one marker.
 */
export class FairQueue<Item extends Queued> {
  /** For each lane, the owners in the order of their turns, each with their jobs in order of arrival. */
  private readonly lanes = new Map(LANES.map((lane) => [lane, new Map<string, Item[]>()]));
  private readonly busy = new Set<string>();
  private places?: Map<string, number>;

  add(item: Item, where: "first" | "last" = "last"): void {
    const owners = this.lanes.get(item.lane);
    const own = owners?.get(item.owner) ?? [];
    owners?.set(item.owner, where === "first" ? [item, ...own] : [...own, item]);
    this.places = undefined;
  }

  /** Its owner gets no other turn until `finish`. */
  take(): Item | undefined {
    for (const owners of this.lanes.values()) {
      for (const [owner, [next, ...rest]] of owners) {
        if (this.busy.has(owner)) continue;
        if (rest.length > 0) owners.set(owner, rest);
        else owners.delete(owner);
        this.busy.add(owner);
        this.places = undefined;
        return next;
      }
    }
    return undefined;
  }

  /** The owner goes behind all who are waiting now. */
  finish({ owner, lane }: Item): void {
    const owners = this.lanes.get(lane);
    const rest = owners?.get(owner);
    owners?.delete(owner);
    if (rest) owners?.set(owner, rest);
    this.busy.delete(owner);
    this.places = undefined;
  }

  /** From 1, if nobody else arrives. */
  placeOf(key: string): number | undefined {
    this.places ??= new Map([...this.inOrder()].map((item, index) => [item.key, index + 1]));
    return this.places.get(key);
  }

  private *inOrder(): Iterable<Item> {
    for (const owners of this.lanes.values()) {
      const isBusy = ([{ owner }]: Item[]) => Number(this.busy.has(owner));
      let waiting = [...owners.values()].sort((one, other) => isBusy(one) - isBusy(other));
      for (let round = 0; waiting.length > 0; round++) {
        for (const own of waiting) yield own[round];
        waiting = waiting.filter((own) => own.length > round + 1);
      }
    }
  }
}
