// A day is written `2027-03-09`. Only `localDay` knows of time zones, so a day means the same everywhere.
import { unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import { generatePacman, type PacmanRequest } from "../../games/pacman/generate.ts";
import { MOST_STARS, type Progress } from "../course/progress-file.ts";
import type { PlayResult } from "../play/setting.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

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

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);
const dayBefore = (day: string) => dayAt(Date.parse(day) - DAY_MS);

/** The date on the player's own calendar. */
export function localDay(now = new Date()): string {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** `Tuesday 9 March`. */
export function nameOfDay(day: string): string {
  const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString("en-GB", format);
}

/** Both the puzzle's seed and its place in the player's progress. */
export const idOfDay = (day: string) => `daily/${day}`;

export function dailyPuzzle(day: string): SavedPacman {
  return unwrap(generatePacman({ ...WEEK[new Date(day).getUTCDay()], seed: idOfDay(day) }));
}

/** Days solved in a row. A run is not broken until today is over. */
export function streakOn(today: string, progress: Progress): number {
  const isSolved = (day: string) => progress.has(idOfDay(day));
  let days = 0;
  for (let day = isSolved(today) ? today : dayBefore(today); isSolved(day); day = dayBefore(day)) days++;
  return days;
}

/** `Trovekit 2027-03-09 ★★☆ 47 moves, par 45`. It gives away nothing of the route. */
export function resultLine(day: string, { stars, moves, par, usedHint }: PlayResult): string {
  const figures = [counted(moves, "move"), par && `par ${par}`, usedHint && "with a hint"].filter(Boolean);
  return `Trovekit ${day} ${"★".repeat(stars).padEnd(MOST_STARS, "☆")} ${figures.join(", ")}`;
}
