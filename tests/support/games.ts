import fc from "fast-check";
import { unwrap } from "../../src/core/problem.ts";
import { parseGameFile, readGame } from "../../src/games/catalogue.ts";

export const pacmanFile = (map, moves = undefined) => ({ game: "pacman", version: 1, map, moves });

export const stonesFile = (fields = {}) => ({
  game: "stones",
  version: 1,
  combination: 6,
  maxMoves: 100,
  name: "Jack",
  ...fields,
});

export const huntFile = (map, fields = {}) => ({
  game: "hunt",
  version: 1,
  level: 1,
  seconds: 60,
  map,
  ...fields,
});

export const load = (file) => unwrap(typeof file === "string" ? readGame(file) : parseGameFile(file));

export function problemOf(file) {
  const result =
    typeof file === "string" || file instanceof Uint8Array ? readGame(file) : parseGameFile(file);
  if (result.ok) throw new Error("The file was accepted.");
  return result.problem;
}

/** Rows with each of `pieces` on a cell of its own, and the rest drawn from `ground`. */
function mapsOf(pieces, ground, mostRows, mostColumns) {
  return fc
    .record({
      pieces,
      rows: fc.integer({ min: 2, max: mostRows }),
      columns: fc.integer({ min: 4, max: mostColumns }),
    })
    .chain(({ pieces, rows, columns }) => {
      const size = rows * columns;
      const places = fc.shuffledSubarray([...Array(size).keys()], {
        minLength: pieces.length,
        maxLength: pieces.length,
      });
      const cells = fc.array(fc.constantFrom(...ground), { minLength: size, maxLength: size });
      return fc.tuple(places, cells).map(([places, cells]) => {
        const text = cells.map((symbol, cell) => pieces[places.indexOf(cell)] ?? symbol).join("");
        return Array.from({ length: rows }, (_, row) => text.slice(row * columns, (row + 1) * columns));
      });
    });
}

export const anyPacman = mapsOf(
  fc.integer({ min: 0, max: 6 }).map((ghosts) => `@${"$".repeat(ghosts)}`),
  "       **#",
  6,
  7,
).map((map) => load(pacmanFile(map)));

export const anyStones = fc
  .record({
    combination: fc.integer({ min: 5, max: 10 }),
    maxMoves: fc.nat(200),
    name: fc.string({ unit: "binary" }),
  })
  .map((fields) => load(stonesFile(fields)));

/** Small hunts of the given levels, with scores of any sign and a time that is often too short. */
export function anyHunt(levels = [1, 2, 3], { mostSeconds = 3, mostTreasures = 5 } = {}) {
  const perType = (value) => fc.record({ square: value, circle: value, triangle: value });
  const pieces = fc
    .tuple(
      fc.constantFrom("R", "RR"),
      fc.string({ unit: fc.constantFrom(..."sct"), minLength: 2, maxLength: mostTreasures }),
    )
    .map((parts) => parts.join(""));
  return fc
    .constantFrom(...levels)
    .chain((level) =>
      fc.record({
        level: fc.constant(level),
        map: mapsOf(pieces, level === 3 ? ".....*xx" : "......*", 3, 6),
        seconds: fc.integer({ min: 1, max: mostSeconds }),
        scores: perType(fc.integer({ min: -3, max: 5 })),
        wishlist: perType(fc.nat(3)),
      }),
    )
    .map(({ map, wishlist, ...fields }) => {
      const within = Object.entries(wishlist).map(([type, count]) => [
        type,
        Math.min(count, map.join("").split(type[0]).length - 1),
      ]);
      return parseGameFile(huntFile(map, { ...fields, wishlist: Object.fromEntries(within) }));
    })
    .filter((result) => result.ok)
    .map(unwrap);
}

/** Makes those of the moves that are legal, and gives them with every state on the way. */
export function wander(rules, level, tries) {
  const states = [rules.start(level)];
  const moves = tries.filter((move) => {
    const next = rules.step(level, states.at(-1), move);
    return next.ok && states.push(next.value);
  });
  return { moves, states };
}

export const anyMoves = (letters) => fc.array(fc.constantFrom(...letters), { maxLength: 80, size: "max" });
export const anyHuntMoves = fc.array(
  fc.string({ unit: fc.constantFrom(..."UDLR."), minLength: 2, maxLength: 2 }),
  {
    maxLength: 60,
    size: "max",
  },
);

/** Plain breadth-first search over a game's states: each layer holds those first reached at that move. */
export function* layers(rules, level, moves, keyOf, from = rules.start(level)) {
  const seen = new Set([keyOf(from)]);
  for (let layer = [from]; layer.length > 0; ) {
    yield layer;
    layer = layer
      .flatMap((state) => moves.map((move) => rules.step(level, state, move)))
      .filter((next) => next.ok && !seen.has(keyOf(next.value)) && seen.add(keyOf(next.value)))
      .map(unwrap);
  }
}
