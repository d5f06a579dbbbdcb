import { counted, formatNumber } from "../../../../core/text.ts";
import type { Pickup } from "../../../../games/hunt/rules.ts";
import { mergeSort, type SortEvent, type SortOrder } from "../../../../games/hunt/sort.ts";

/** A place in the diagram: how many splits down, and how far along. */
export interface Spot {
  readonly depth: number;
  readonly index: number;
}

/** A part of the haul that the sort deals with, from `start` up to, but not including, `end`. */
interface Tray {
  readonly depth: number;
  readonly start: number;
  readonly end: number;
}

/** One moment of the animation. A treasure is known by its index in pickup order. */
export interface SortFrame {
  /** Where each treasure is. */
  readonly spots: readonly Spot[];
  /** The trays opened so far. */
  readonly trays: readonly Tray[];
  /** The spots that treasures have been merged out of. */
  readonly traces: readonly (Spot & { readonly treasure: number })[];
  /** The tray being split or merged into. */
  readonly active?: Tray;
  readonly compared: readonly number[];
  readonly comparisons: number;
  readonly verb: "Start" | "Split" | "Compare" | "Merge" | "Sorted";
  readonly caption: string;
}

export function sortFrames(haul: readonly Pickup[], order: SortOrder): SortFrame[] {
  let frame: SortFrame = {
    spots: haul.map((_, index) => ({ depth: 0, index })),
    trays: [{ depth: 0, start: 0, end: haul.length }],
    traces: [],
    compared: [],
    comparisons: 0,
    verb: "Start",
    caption: "The haul, in the order it was collected.",
  };
  const frames = haul.length > 1 ? [frame] : [];
  mergeSort(haul, order, (event) => {
    frame = { ...frame, active: event, compared: [], ...changeBy(event, frame, haul, order) };
    frames.push(frame);
  });
  const caption =
    haul.length > 1
      ? `${counted(haul.length, "treasure")}, ${order}, in ${counted(frame.comparisons, "comparison")}.`
      : "There is only one treasure, so it is already sorted.";
  return [...frames, { ...frame, active: undefined, verb: "Sorted", caption }];
}

function changeBy(
  event: SortEvent<Pickup>,
  before: SortFrame,
  haul: readonly Pickup[],
  order: SortOrder,
): Partial<SortFrame> {
  const { start, end, depth } = event;
  switch (event.kind) {
    case "split": {
      const { middle } = event;
      const below = depth + 1;
      return {
        spots: before.spots.map((spot) =>
          spot.index >= start && spot.index < end ? { ...spot, depth: below } : spot,
        ),
        trays: [...before.trays, { depth: below, start, end: middle }, { depth: below, start: middle, end }],
        verb: "Split",
        caption: `${end - start} treasures into ${middle - start} and ${end - middle}.`,
      };
    }
    case "compare": {
      const { left, right } = event;
      const winner = order === "ascending" ? "the lower goes first" : "the higher goes first";
      const rule = left.score === right.score ? "equal, so the earlier pickup goes first" : winner;
      return {
        compared: [haul.indexOf(left), haul.indexOf(right)],
        comparisons: before.comparisons + 1,
        verb: "Compare",
        caption: `${formatNumber(left.score)} and ${formatNumber(right.score)}: ${rule}.`,
      };
    }
    case "place": {
      const treasure = haul.indexOf(event.item);
      const reason = before.verb === "Compare" ? "takes the next place" : "follows: the other half is empty";
      return {
        spots: before.spots.with(treasure, { depth, index: event.index }),
        traces: [...before.traces, { ...before.spots[treasure], treasure }],
        verb: "Merge",
        caption: `${formatNumber(event.item.score)} ${reason}.`,
      };
    }
  }
}
