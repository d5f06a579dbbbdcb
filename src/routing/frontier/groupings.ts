import { NO_STOP } from "../reduce/corridors.ts";
import type { Step } from "./steps.ts";

/** The most junctions on the frontier. A grouping of 16 still has an exact key. */
export const SLOTS = 16;

/**
 * The ways in which the pieces of a walk can group the frontier's junctions, numbered from 0.
 * In a grouping each slot has the label of its piece, or 0 if the walk is not there.
 */
export class Groupings {
  size = 0;
  /** How many pieces left the frontier in the last `follow`. */
  finishedPieces = 0;
  private labels = new Uint8Array(16 * SLOTS);
  private readonly numbers = new Map<number, number>();
  private readonly draft = new Uint8Array(SLOTS);
  private readonly scratch = new Uint8Array(SLOTS + 3);

  static empty(): Groupings {
    const groupings = new Groupings();
    groupings.keepDraft();
    return groupings;
  }

  /** Takes in what a step makes of one of the groupings before it. Returns its number. */
  follow(earlier: Groupings, grouping: number, { sides }: Step, joins: boolean): number {
    const { draft } = this;
    for (let slot = 0; slot < SLOTS; slot++) draft[slot] = earlier.labels[grouping * SLOTS + slot];
    for (let side = 0; side < 2; side++) {
      const { slot, stop } = sides[side];
      if (draft[slot] === 0 && (joins || stop !== NO_STOP)) draft[slot] = SLOTS + 1 + side;
    }
    if (joins) {
      const kept = draft[sides[0].slot];
      const joined = draft[sides[1].slot];
      for (let slot = 0; slot < SLOTS; slot++) if (draft[slot] === joined) draft[slot] = kept;
    }
    this.finishedPieces = 0;
    for (let side = 0; side < 2; side++) {
      const { slot, closes } = sides[side];
      const label = draft[slot];
      if (!closes || label === 0) continue;
      draft[slot] = 0;
      if (!draft.includes(label)) this.finishedPieces++;
    }
    return this.keepDraft();
  }

  /** At most how many pieces too many a walk is left in, if it swaps grouping `usual` for `other`. */
  extraPieces(usual: number, other: number): number {
    const { labels, scratch: firstSlots, draft: merged } = this;
    let pieces = 0;
    let met = 0;
    let extra = 0;
    firstSlots.fill(SLOTS);
    for (let slot = 0; slot < SLOTS; slot++) merged[slot] = labels[other * SLOTS + slot];
    for (let slot = 0; slot < SLOTS; slot++) {
      const label = labels[usual * SLOTS + slot];
      const piece = 1 << labels[other * SLOTS + slot];
      pieces |= piece;
      if (label === 0) continue;
      met |= piece;
      if (firstSlots[label] === SLOTS) {
        firstSlots[label] = slot;
        continue;
      }
      const kept = merged[firstSlots[label]];
      const joined = merged[slot];
      if (kept === joined && kept !== 0) continue;
      extra++;
      if (kept !== 0 && joined !== 0)
        for (let at = 0; at < SLOTS; at++) if (merged[at] === joined) merged[at] = kept;
    }
    for (let unmet = pieces & ~met & ~1; unmet; unmet &= unmet - 1) extra++;
    return extra;
  }

  /** Relabels the draft's pieces in order of their first slots, so that equal groupings get one number. */
  private keepDraft(): number {
    const { draft, scratch: renamed } = this;
    let pieces = 0;
    let key = 0;
    renamed.fill(0);
    for (let slot = 0; slot < SLOTS; slot++) {
      if (draft[slot] !== 0) draft[slot] = renamed[draft[slot]] ||= ++pieces;
      key = key * (slot + 2) + draft[slot];
    }
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    if (this.labels.length === this.size * SLOTS) {
      const larger = new Uint8Array(2 * this.labels.length);
      larger.set(this.labels);
      this.labels = larger;
    }
    this.labels.set(draft, this.size * SLOTS);
    this.numbers.set(key, this.size);
    return this.size++;
  }
}
