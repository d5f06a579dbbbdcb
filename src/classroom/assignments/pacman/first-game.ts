import { positionOf } from "../../../core/grid.ts";
import { listed } from "../../../core/text.ts";
import { MENU } from "../../../games/pacman/text.ts";
import { causeOfStop } from "../../marking/causes.ts";
import { blockedBy, failed, PASSED, type Verdicts } from "../../marking/scheme.ts";
import { textBefore } from "./find-maps.ts";
import { type Keys, listsKeys, offeredKeys } from "./menu.ts";
import { findPositions } from "./positions.ts";
import type { Check } from "./scheme.ts";
import { stalePacman } from "./stale.ts";
import { findingOf, Trial, wrongMap } from "./trial.ts";

/** The first game presses P at least this often before it moves. */
const PRINTS = 5;
const LINES_OF_POSITIONS = 8;

/** Judges loading, P, the positions and the menu. `trial` is lenient about the border; `keys` are the program's. */
export function judgeFirstGame(trial: Trial, keys: Keys): Verdicts<Check> {
  const strict = new Trial(trial.plan, trial.run);
  const end = trial.shown.at(1)?.from ?? trial.printout.lines.length;
  const text = textBefore(trial.printout, end);
  const verdicts: Verdicts<Check> = { load: strict.reached > 0 ? PASSED : failed(wrongMap(strict)) };
  const isMapShown = trial.shown.length > 0;
  const [launch, next] = trial.printout.maps;
  const unless = (cause: string | undefined, screenEnd: number) => {
    if (cause === undefined) return PASSED;
    return isMapShown ? failed(findingOf(trial, cause, screenEnd)) : blockedBy("load" as const);
  };
  // The positions usually follow the first map, and the menu comes just before the second.
  const menuEnd = next?.from ?? end;
  const positionsEnd = Math.min(menuEnd, (launch?.to ?? 0) + LINES_OF_POSITIONS);
  if (isMapShown) verdicts.print = unless(printFault(trial), end);

  const { grid, start, ghosts } = trial.plan.level;
  const ghostPlaces = ghosts.map((cell) => positionOf(grid, cell));
  const shown = findPositions(text.join("\n"), positionOf(grid, start), ghostPlaces, grid);
  const absent = (whose: string, { row, column } = positionOf(grid, start)) =>
    `${whose} position (row ${row + 1}, column ${column + 1}) is not printed, or is not counted like the others. Count every position from the same number (0 or 1), and always give the row and the column in the same order.`;
  const [ghost] = shown.missingGhosts;
  verdicts.ghostPositions = unless(ghost && absent("A ghost's", ghost), positionsEnd);
  // Two numbers alone could be chance.
  const isBelievable = isMapShown || ghost === undefined;
  verdicts.pacmanPosition = unless(
    shown.pacman && isBelievable ? undefined : absent("Pacman's"),
    positionsEnd,
  );
  const stale = shown.pacman ? stalePacman(trial, text, shown) : undefined;
  if (stale) verdicts.pacmanPosition = failed(stale);

  const allText = textBefore(trial.printout, trial.printout.lines.length);
  const offered = offeredKeys(allText);
  const advice = listsKeys(allText) ? " A list of the keys alone does not say what each does." : "";
  for (const [check, wanted] of [
    ["gameMenu", "SPE"],
    ["moveMenu", "UDLR"],
  ] as const) {
    const entries = MENU.filter(({ key }) => wanted.includes(key));
    const others = entries.flatMap(({ key }) =>
      (keys[key] ?? key).toUpperCase() === key ? [] : `${keys[key]} for ${key}`,
    );
    const missing = entries.flatMap(({ key, label }) => (offered.includes(key) ? [] : `${label} (${key})`));
    const lack = missing.length > 0 ? `The menu does not show ${listed(missing)}.${advice}` : undefined;
    const cause =
      others.length > 0
        ? `The program uses different keys from the assignment: it has ${listed(others)}.`
        : lack;
    verdicts[check] = isBelievable ? unless(cause, menuEnd) : blockedBy("load");
  }
  return verdicts;
}

function printFault({ printout, shown, stages, run }: Trial): string | undefined {
  const unchanged = printout.maps.filter(
    ({ from }) => from < (shown.at(1)?.from ?? Number.POSITIVE_INFINITY),
  );
  if (unchanged.length < PRINTS) return causeOfStop(run) ?? "P does not print the map.";
  const comebacks = shown.filter(({ inside }) => inside.join() === shown[0].inside.join()).length - 1;
  const isStale = comebacks > 1 && shown.length > stages.length;
  return isStale ? "P prints the map as it was at the start, not as it is now." : undefined;
}
