import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Seeded randomness in whole numbers only, so that a seed means the same on every machine. */
export interface Random {
  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number;
  pick<Item>(items: ArrayLike<Item>): Item;
  shuffled<Item>(items: Iterable<Item>): Item[];
}

export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(`${lane}:${seed}`)));
  const between = (least: number, most: number) => uniformInt(generator, least, most);
  return {
    between,
    pick: (items) => items[between(0, items.length - 1)],
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = between(0, last);
        [result[last], result[other]] = [result[other], result[last]];
      }
      return result;
    },
  };
}

/** Stirs after every character, so that seeds such as `class-1` and `class-2` share nothing. */
function hash(text: string): number {
  let value = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x85ebca6b);
    value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
    value ^= value >>> 16;
  }
  return value;
}

/** A 32-bit number that looks random, and is always the same for the same value. */
export function scramble(value: number): number {
  const once = Math.imul(value + 1, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 13);
}
