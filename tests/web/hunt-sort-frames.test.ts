import fc from "fast-check";
import { expect, test } from "vitest";
import { sortFrames } from "../../src/web/games/hunt/result/sort-frames.ts";

const hauls = fc.array(fc.record({ score: fc.integer({ min: -3, max: 3 }) }), {
  minLength: 1,
  maxLength: 15,
});

test("the sort's frames keep each treasure on a spot of its own in a tray, and end in stable order", () => {
  fc.assert(
    fc.property(hauls, fc.constantFrom("ascending", "descending"), (haul, order) => {
      const frames = sortFrames(haul, order);
      for (const { spots, trays, traces } of frames) {
        const taken = [...spots, ...traces];
        expect(new Set(taken.map(({ depth, index }) => `${depth} ${index}`)).size).toBe(taken.length);
        const isInTray = ({ depth, index }) =>
          trays.some((tray) => tray.depth === depth && tray.start <= index && index < tray.end);
        expect(taken.every(isInTray)).toBe(true);
      }
      const sorted = haul.toSorted((a, b) => (order === "ascending" ? a.score - b.score : b.score - a.score));
      expect(frames.at(-1).spots).toEqual(haul.map((item) => ({ depth: 0, index: sorted.indexOf(item) })));
    }),
    { numRuns: 30 },
  );
});
