import { unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { isGame, type SavedGame, withoutMoves, writeGame } from "../../games/catalogue.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import { generatePacman, type PacmanRequest } from "../../games/pacman/generate.ts";
import type { PlayResult } from "../play/result.tsx";
import { dayBefore, idOfDay, localDay } from "./day.ts";
import { MOST_STARS } from "./progress-file.ts";

/** From Sunday, as `getUTCDay` counts. The week starts gently on Monday. */
const WEEK: readonly Omit<PacmanRequest, "seed">[] = [
  { style: "maze", rows: 17, columns: 17, ghosts: 12, difficulty: "hard" },
  { style: "rooms", rows: 13, columns: 13, ghosts: 6, difficulty: "medium" },
  { style: "maze", rows: 13, columns: 13, ghosts: 7, difficulty: "medium" },
  { style: "cave", rows: 13, columns: 15, ghosts: 7, difficulty: "hard" },
  { style: "rooms", rows: 13, columns: 15, ghosts: 8, difficulty: "hard" },
  { style: "maze", rows: 13, columns: 15, ghosts: 8, difficulty: "hard" },
  { style: "cave", rows: 15, columns: 17, ghosts: 10, difficulty: "hard" },
];

export function dailyPuzzle(day: string): SavedPacman {
  return unwrap(generatePacman({ ...WEEK[new Date(day).getUTCDay()], seed: idOfDay(day) }));
}

/** The day of the last seven whose puzzle this is. */
export function dayOfPuzzle(saved: SavedGame, today = localDay()): string | undefined {
  if (!isGame(saved, "pacman")) return undefined;
  const { grid } = saved.level;
  for (let day = today, back = 0; back < WEEK.length; day = dayBefore(day), back++) {
    const { rows, columns, ghosts } = WEEK[new Date(day).getUTCDay()];
    // Making a puzzle takes a moment, so only a day of the right size is tried.
    if (rows !== grid.rows || columns !== grid.columns || ghosts !== saved.level.ghosts.length) continue;
    if (writeGame(dailyPuzzle(day)) === writeGame(withoutMoves(saved))) return day;
  }
  return undefined;
}

/** `Trovekit 2027-03-09 ★★☆ 47 moves, par 45`. It gives away nothing of the route. */
export function resultLine(day: string, { stars, moves, par, usedHint }: PlayResult): string {
  const figures = [counted(moves, "move"), par && `par ${par}`, usedHint && "with a hint"].filter(Boolean);
  return `Trovekit ${day} ${"★".repeat(stars).padEnd(MOST_STARS, "☆")} ${figures.join(", ")}`;
}
