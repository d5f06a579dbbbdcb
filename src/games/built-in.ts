import { EXAMPLE_HUNTS } from "./hunt/built-in.ts";
import { BUILT_IN_MAPS } from "./pacman/built-in.ts";

/** The text of each built-in level, by the name that stands for it in place of a file. */
export const BUILT_IN_LEVELS: ReadonlyMap<string, string> = new Map([
  ...BUILT_IN_MAPS.map(({ name, text }) => [name, text] as const),
  ...Object.entries(EXAMPLE_HUNTS).map(([number, text]) => [`hunt-${number}`, text] as const),
]);
