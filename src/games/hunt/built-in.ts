import level1 from "../../../levels/hunt/level-1.json?raw";
import level2 from "../../../levels/hunt/level-2.json?raw";
import level3 from "../../../levels/hunt/level-3.json?raw";
import type { LevelNumber } from "./level.ts";

/** A ready-made game file for each level. */
export const EXAMPLE_HUNTS: Readonly<Record<LevelNumber, string>> = { 1: level1, 2: level2, 3: level3 };
