import { afterAll, beforeAll, vi } from "vitest";
import * as hunts from "../../src/classroom/assignments/hunt/hunts.ts";
import { Planner } from "../../src/classroom/assignments/pacman/scripts.ts";

/**
 * For the tests of one file, these pure functions or methods work out each result once. Drawing the maps for a seed
 * takes longer than marking a program on them, and many programs are marked with the same seed.
 */
function rememberResults(owner, ...names) {
  const spies = [];
  beforeAll(() => {
    for (const name of names) {
      const [original, results] = [owner[name], new Map()];
      const spy = vi.spyOn(owner, name).mockImplementation(function (...given) {
        const key = JSON.stringify([this === owner ? undefined : this, given]);
        if (!results.has(key)) results.set(key, original.apply(this, given));
        return results.get(key);
      });
      spies.push(spy);
    }
  });
  afterAll(() => {
    for (const spy of spies) spy.mockRestore();
  });
}

export const rememberPacmanPlans = () =>
  rememberResults(Planner.prototype, "firstGame", "straight", "larger", "walls", "touch", "corners", "win");

export const rememberHunts = () => rememberResults(hunts, "huntsFor");
