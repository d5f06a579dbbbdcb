// A game on a course level or a daily puzzle opens at that level's address, where a win earns stars.
import type { SavedGame } from "../../games/catalogue.ts";
import { navigate } from "../platform/router.ts";
import { bringTo } from "../play/bring.ts";
import { gamePlace, isSameLevel, type StoredGame } from "../play/stored-game.ts";
import { COURSE, type CourseLevel, pathOfLevel } from "./course.ts";
import { dayOfPuzzle } from "./daily-puzzle.ts";
import { openedDay } from "./day.ts";

export function courseLevelOf(saved: SavedGame): CourseLevel | undefined {
  return COURSE.find((level) => isSameLevel(level.saved, saved));
}

/** Returns whether it is such a game. */
export function openScored(game: StoredGame): boolean {
  const level = courseLevelOf(game.saved);
  const day = level ? undefined : dayOfPuzzle(game.saved);
  if (!level && !day) return false;
  bringTo(gamePlace(level ? `course/${level.id}` : "daily"), { ...game, warnings: undefined });
  openedDay.value = day;
  navigate(level ? pathOfLevel(level) : "/daily");
  return true;
}
