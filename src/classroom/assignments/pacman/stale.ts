// A program need not give the positions again after a move, but if it does, they must be right.
import { positionOf } from "../../../core/grid.ts";
import { cellsWith } from "../../../core/map-rows.ts";
import { DEGHOST, PACMAN } from "../../../games/pacman/level.ts";
import type { Finding } from "../../marking/scheme.ts";
import { findPositions, type PositionsShown, placesIn } from "./positions.ts";
import { findingOf, type Trial } from "./trial.ts";

const OF_THE_START = /start|initial|began|origin/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour may be what marks a ghost as touched
const COLOURED_NUMBER = /\x1b\[[\d;]*[1-9]\d*m[^\n\x1b]{0,40}\d/;
const MOST_LINES = 100;

const wordsOf = (line: string) => line.replace(/\b(0x)?[\da-f]*\d[\da-f]*h?\b|\d+/gi, "").replace(/\s/g, "");

export function stalePacman(trial: Trial, firstText: readonly string[], shown: PositionsShown) {
  const [finding, ...others] = [shown.notation, ...(shown.rivals ?? [])].map((notation) =>
    staleIn(trial, firstText, { ...shown, notation }),
  );
  return others.includes(undefined) ? undefined : finding;
}

function staleIn(trial: Trial, firstText: readonly string[], { notation, missingGhosts }: PositionsShown) {
  const { grid, start, ghosts } = trial.plan.level;
  const tellsStart = (line: string) => placesIn(line, notation, positionOf(grid, start)).length > 0;
  const telling = firstText.filter(tellsStart);
  // In a list of ghosts, one's column and the next one's row may pass for his position.
  const own = telling.filter((line) =>
    ghosts.every((cell) => placesIn(line, notation, positionOf(grid, cell)).length === 0),
  );
  const wordings = (own.length > 0 ? own : telling).filter((line) => !OF_THE_START.test(line)).map(wordsOf);
  // Lines worded like his may be the ghosts'. Without the ghosts, the notation itself may be chance.
  const isHisAlone = (line: string) =>
    missingGhosts.length === 0 &&
    firstText.every((first) => wordsOf(first) !== wordsOf(line) || tellsStart(first));
  for (let stage = 1; stage < trial.reached; stage++) {
    const lines = trial.textWith(stage);
    const place = positionOf(grid, cellsWith(trial.stages[stage].rows, PACMAN)[0]);
    const told = lines.filter((line) => wordings.includes(wordsOf(line)));
    // What has not changed, such as the list of ghosts, could hold his numbers only by chance.
    const fresh = lines.filter((line) => told.includes(line) || !firstText.includes(line));
    if (told.length === 0 || placesIn(fresh.join("\n"), notation, place).length > 0) continue;
    const line = told.find(tellsStart) ?? told.find(isHisAlone);
    if (line === undefined) continue;
    const fault = tellsStart(line)
      ? "his position is printed as it was at the start"
      : "another position is printed";
    const cause = `Pacman has moved to row ${place.row + 1}, column ${place.column + 1}, but ${fault}.`;
    const screenEnd = trial.printout.lines.indexOf(line, trial.shown[stage].from) + 1 || undefined;
    return findingOf(trial, cause, screenEnd);
  }
  return undefined;
}

/** In a game that steps on to a ghost and back: the whole list again, with nothing to set that ghost apart. */
export function staleGhost(trial: Trial): Finding | undefined {
  const back = 2;
  if (trial.reached <= back || COLOURED_NUMBER.test(trial.run.output)) return undefined;
  const { grid, start, ghosts } = trial.plan.level;
  const [first, later] = [0, back].map((stage) => trial.textWith(stage).slice(0, MOST_LINES));
  const places = ghosts.map((cell) => positionOf(grid, cell));
  const { notation } = findPositions(first.join("\n"), positionOf(grid, start), places, grid);
  const hasAll = (lines: string[]) =>
    places.every((place) => placesIn(lines.join("\n"), notation, place).length > 0);
  const end = first.findIndex((_, line) => hasAll(first.slice(0, line + 1))) + 1;
  if (end === 0) return undefined;
  const from = first.findLastIndex((_, line) => hasAll(first.slice(line, end)));
  const list = first.slice(from, end);
  const at = later.findIndex((_, line) => list.every((text, index) => later[line + index] === text));
  if (at < 0 || [first[from - 1], ...list].some((line = "") => OF_THE_START.test(line))) return undefined;
  const touched = positionOf(grid, cellsWith(trial.stages[back].rows, DEGHOST)[0]);
  const isSetApart =
    wordsOf(later[at + list.length] ?? "") !== wordsOf(first[end] ?? "") ||
    later.some((line) => !list.includes(line) && placesIn(line, notation, touched).length > 0);
  if (isSetApart) return undefined;
  const cause = `The ghost at row ${touched.row + 1}, column ${touched.column + 1} has been touched, but is still listed like the others.`;
  return findingOf(trial, cause, trial.shown.at(back + 1)?.from);
}
