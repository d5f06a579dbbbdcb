import { unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { isGame, type SavedGame, withoutMoves, writeGame } from "../../games/catalogue.ts";
import { generateHunt, type HuntRequest } from "../../games/hunt/generate.ts";
import { generatePacman, type PacmanRequest } from "../../games/pacman/generate.ts";
import { generateStones, type StonesRequest } from "../../games/stones/puzzle/generate.ts";
import type { PlayResult } from "../play/result.tsx";
import {
  addDays,
  DAILY_GAMES,
  DAILY_NAMES,
  type Daily,
  type DailyGame,
  idOfDay,
  localDay,
  starText,
} from "./day.ts";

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

const STONES_WEEK: readonly Required<Pick<StonesRequest, "stones" | "difficulty">>[] = [
  { stones: 6, difficulty: "hard" },
  { stones: 4, difficulty: "easy" },
  { stones: 4, difficulty: "medium" },
  { stones: 5, difficulty: "medium" },
  { stones: 4, difficulty: "hard" },
  { stones: 5, difficulty: "hard" },
  { stones: 6, difficulty: "hard" },
];

const HUNT_WEEK: readonly Omit<HuntRequest, "seed">[] = [
  { level: 2, treasures: 10, difficulty: "hard" },
  { level: 1, treasures: 5, difficulty: "medium" },
  { level: 1, treasures: 6, difficulty: "medium" },
  { level: 2, treasures: 7, difficulty: "medium" },
  { level: 1, treasures: 7, difficulty: "hard" },
  { level: 2, treasures: 8, difficulty: "hard" },
  { level: 2, treasures: 9, difficulty: "hard" },
];

const weekdayOf = (day: string) => new Date(day).getUTCDay();

export function dailyPuzzle(day: string, game: DailyGame = "pacman"): SavedGame {
  const [weekday, seed] = [weekdayOf(day), idOfDay(day, game)];
  if (game === "stones") return unwrap(generateStones({ ...STONES_WEEK[weekday], seed }));
  if (game === "hunt") return unwrap(generateHunt({ ...HUNT_WEEK[weekday], seed }));
  return unwrap(generatePacman({ ...WEEK[weekday], seed }));
}

/** Making a puzzle takes a moment, so only a day of the right size is tried. */
function hasSizeOf(saved: SavedGame, weekday: number): boolean {
  if (isGame(saved, "stones")) return saved.level.stones?.length === STONES_WEEK[weekday].stones;
  if (isGame(saved, "hunt")) {
    const { level, treasures } = HUNT_WEEK[weekday];
    return level === saved.level.number && treasures === saved.level.treasures.length;
  }
  if (!isGame(saved, "pacman")) return false;
  const { rows, columns, ghosts } = WEEK[weekday];
  const { grid } = saved.level;
  return rows === grid.rows && columns === grid.columns && ghosts === saved.level.ghosts.length;
}

/** Which puzzle of the last seven days this is. */
export function dailyOf(saved: SavedGame, today = localDay()): Daily | undefined {
  const game = DAILY_GAMES.find((name) => name === saved.game);
  const day = WEEK.map((_, back) => addDays(today, -back)).find(
    (day) =>
      hasSizeOf(saved, weekdayOf(day)) &&
      writeGame(dailyPuzzle(day, game)) === writeGame(withoutMoves(saved)),
  );
  return game && day ? { game, day } : undefined;
}

/** `Trovekit 2027-03-09 ★★☆ 47 moves, par 45`. It gives away nothing of the route. */
export function resultLine(
  day: string,
  { stars, moves, par, usedHint }: PlayResult,
  game: DailyGame = "pacman",
): string {
  const figures = [counted(moves, "move"), par && `par ${par}`, usedHint && "with a hint"].filter(Boolean);
  const title = game === "pacman" ? "Trovekit" : `Trovekit ${DAILY_NAMES[game]}`;
  return `${title} ${day} ${starText(stars)} ${figures.join(", ")}`;
}
