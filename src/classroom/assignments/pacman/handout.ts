import { isDirection } from "../../../core/grid.ts";
import { unwrap } from "../../../core/problem.ts";
import { BUILT_IN_MAPS } from "../../../games/pacman/built-in.ts";
import { readMap } from "../../../games/pacman/map/read.ts";
import { REGULATION } from "../../../games/pacman/regulation.ts";
import { type PacmanState, pacmanRules } from "../../../games/pacman/rules.ts";
import { drawMap, openChoices, positionLines } from "../../../games/pacman/text.ts";
import type { Language } from "../../languages.ts";
import type { Handout, Terms } from "../../marking/assignment.ts";
import { filesIn, fillSheet } from "../sheet.ts";
import SHEET from "./sheet.md?raw";

const STARTERS = import.meta.glob<string>("./starter/*/*", { query: "?raw", import: "default", eager: true });

/** Small, so that a whole game fits on the sheet. */
export const SAMPLE_GAME = { map: "******\n*@$ **\n** $ *\n******\n", keys: [..."URRPDE"] };

const menuOf = (state: PacmanState) => openChoices(state).map(({ key, label }) => `${label} (${key})`);

function sampleValues() {
  const { level } = unwrap(readMap(SAMPLE_GAME.map));
  const start = pacmanRules.start(level);
  const screen = [...drawMap(level), ...positionLines(level), ...menuOf(start)];
  let state = start;
  for (const typed of SAMPLE_GAME.keys) {
    const keys = openChoices(state).map(({ key }) => key);
    screen.push(`Choose (${keys.join("/")}): ${typed}`);
    if (typed === "P") screen.push(...drawMap(level, state), ...positionLines(level, state));
    if (!isDirection(typed)) continue;
    const step = pacmanRules.step(level, state, typed);
    if (step.ok) state = step.value;
    screen.push(...drawMap(level, state), ...(step.ok ? [] : ["A wall is in the way."]));
    if (state.ghostsLeft === 0) screen.push("You win!", ...menuOf(state));
  }
  const parts = {
    game: screen,
    positions: positionLines(level),
    menu: menuOf(start),
    winMenu: menuOf(state),
  };
  return Object.fromEntries(Object.entries(parts).map(([name, lines]) => [name, lines.join("\n")]));
}

export async function pacmanHandout(terms: Terms, language: Language = "python"): Promise<Handout> {
  const values = { ...REGULATION, ...sampleValues(), map: BUILT_IN_MAPS[0].text.trimEnd() };
  // The third map is the student's own.
  const maps = BUILT_IN_MAPS.slice(0, 2).map(({ text }, index) => ({ path: `map${index + 1}.txt`, text }));
  const files = [...filesIn(STARTERS, `./starter/${language}/`), ...maps];
  return { sheet: fillSheet(SHEET, terms, language, values), files };
}
