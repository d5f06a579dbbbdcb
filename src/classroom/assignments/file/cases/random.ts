// Programs that use chance.
import type { CaseKind } from "../kind.ts";
import { lines, optional } from "../values.ts";

export const RANDOM_FIELDS = {
  random: optional("The random numbers that the program gets.", lines),
};

export const RANDOM: CaseKind = { has: () => true };
