import fc from "fast-check";
import { expect, test } from "vitest";
import { aimCamera, drawnArea, isInArea, tilesOf } from "../../src/web/board/camera.ts";

const side = fc.integer({ min: 1, max: 200 });
const pixels = fc.integer({ min: 100, max: 2000 });

test("the camera keeps the followed cell in view, and everything in view is drawn exactly once", () => {
  fc.assert(
    fc.property(side, side, pixels, pixels, fc.nat(), (rows, columns, width, height, pick) => {
      const grid = { rows, columns, walls: new Uint8Array(rows * columns) };
      const focus = pick % (rows * columns);
      const camera = aimCamera(grid, { width, height }, focus);
      const cellAt = (x, y) => Math.floor(y / camera.cellSize) * columns + Math.floor(x / camera.cellSize);
      const first = cellAt(camera.x, camera.y);
      const last = cellAt(camera.x + camera.width - 1, camera.y + camera.height - 1);

      expect(camera.width <= width && camera.height <= height).toBe(true);
      expect(first <= focus && focus <= last).toBe(true);
      expect(first % columns <= focus % columns && focus % columns <= last % columns).toBe(true);
      const tiles = tilesOf(drawnArea(grid, camera));
      for (const cell of [first, focus, last]) {
        expect(tiles.filter((tile) => isInArea(grid, tile, cell))).toHaveLength(1);
      }
    }),
  );
});
