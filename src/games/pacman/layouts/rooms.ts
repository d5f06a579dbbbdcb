import type { Grid } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";

/** Rows or columns from `first` to `last`, and how far apart two neighbours among them are as cells. */
interface Span {
  readonly first: number;
  readonly last: number;
  readonly stride: number;
}

const LEAST_ROOM_SIDE = 2;

/** Divides the inside in two again and again, and gives each dividing wall a door or two. */
export function digRooms({ rows, columns, walls }: Grid, random: Random): void {
  const mostRoomSide = Math.min(rows, columns) < 20 ? 5 : 8;
  const lines = ({ first, last, stride }: Span) =>
    Array.from({ length: last - first + 1 }, (_, index) => (first + index) * stride);

  function divide(a: Span, b: Span): void {
    const [long, short] = a.last - a.first + random.between(0, 1) > b.last - b.first ? [a, b] : [b, a];
    if (long.last - long.first < mostRoomSide) {
      for (const along of lines(long)) for (const across of lines(short)) walls[along + across] = 0;
      return;
    }
    const wall = random.between(long.first + LEAST_ROOM_SIDE, long.last - LEAST_ROOM_SIDE);
    divide({ ...long, last: wall - 1 }, short);
    divide({ ...long, first: wall + 1 }, short);
    // Doors come last, so that no later wall can stand in front of one.
    const doors = lines(short)
      .map((across) => wall * long.stride + across)
      .filter((cell) => !walls[cell - long.stride] && !walls[cell + long.stride]);
    for (const door of random.shuffled(doors).slice(0, 1 + Math.floor(doors.length / 6))) walls[door] = 0;
  }

  divide({ first: 1, last: rows - 2, stride: columns }, { first: 1, last: columns - 2, stride: 1 });
}
