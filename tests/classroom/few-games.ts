import { onTestFinished, vi } from "vitest";
import * as scripts from "../../src/classroom/assignments/stones/scripts.ts";

const KEPT = ["right", "win", "tooLow"];

/**
 * For one test, Stones is marked on a lost game, a won one and one with a refused answer. Each game starts a process,
 * so this suits a program that has the same fault in every game. It cannot then get full marks.
 */
export function playFewGames() {
  const { stonesScripts } = scripts;
  const spy = vi
    .spyOn(scripts, "stonesScripts")
    .mockImplementation((seed) => stonesScripts(seed).filter(({ about }) => KEPT.includes(about)));
  onTestFinished(() => spy.mockRestore());
}
