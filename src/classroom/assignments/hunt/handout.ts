import { unwrap } from "../../../core/problem.ts";
import { parseField } from "../../../games/hunt/field.ts";
import { type HuntSetUp, huntLevel, LIMITS, STEPS_PER_SECOND } from "../../../games/hunt/level.ts";
import { nearestRun } from "../../../games/hunt/nearest.ts";
import { huntRules, STALL_STEPS, scoreOf } from "../../../games/hunt/rules.ts";
import { mergeSort } from "../../../games/hunt/sort.ts";
import { byType, DEFAULT_SCORES } from "../../../games/hunt/treasure.ts";
import type { Language } from "../../languages.ts";
import type { Handout, Terms } from "../../marking/assignment.ts";
import { filesIn, fillSheet } from "../sheet.ts";
import { questionsFor, SORT_QUESTION, stepLine, typesOf } from "./dialogue.ts";
import { LARGEST_SIDE } from "./fields.ts";
import SHEET from "./sheet.md?raw";

const STARTERS = import.meta.glob<string>("./starter/*/*", { query: "?raw", import: "default", eager: true });

const sample = (rows: string[], changes: Partial<HuntSetUp> = {}): HuntSetUp => ({
  ...unwrap(parseField(rows)),
  ...{ number: 1, seconds: 10, sort: "descending", scores: DEFAULT_SCORES, wishlist: byType(() => 0) },
  ...changes,
});

export const SAMPLE_GAMES = {
  firstGame: sample(["R.s..", "....c", "t...."]),
  emptyGame: sample(["R.......sc"], { seconds: 1 }),
  lastGame: sample(["R.c.s..", ".**....", "t..s..R"], {
    number: 2,
    sort: "ascending",
    wishlist: { square: 1, triangle: 1, circle: 1 },
  }),
};

/** The whole dialogue, as the engine plays it. */
function screenOf(setUp: HuntSetUp): string {
  const level = unwrap(huntLevel(setUp));
  const screen = questionsFor(setUp).map(([question, answer]) => question + answer);
  let state = huntRules.start(level);
  for (const move of nearestRun(level).moves) {
    state = unwrap(huntRules.step(level, state, move));
    screen.push(
      stepLine(
        level.grid,
        state.step,
        state.robots.map(({ cell }) => cell),
      ),
    );
  }
  const { haul } = state;
  screen.push(
    `Result: ${huntRules.outcome(level, state)}`,
    `Haul: ${typesOf(haul)}`,
    `Total: ${scoreOf(state)}`,
  );
  if (haul.length > 0)
    screen.push(SORT_QUESTION + level.sort, `Sorted: ${typesOf(mergeSort(haul, level.sort))}`);
  return screen.join("\n");
}

export async function huntHandout(terms: Terms, language: Language = "python"): Promise<Handout> {
  const games = Object.entries(SAMPLE_GAMES).map(([name, setUp]) => [name, screenOf(setUp)]);
  const values = { ...LIMITS, ...Object.fromEntries(games), STEPS_PER_SECOND, STALL_STEPS, LARGEST_SIDE };
  return {
    sheet: fillSheet(SHEET, terms, language, values),
    files: filesIn(STARTERS, `./starter/${language}/`),
  };
}
