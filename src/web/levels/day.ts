// A day is written `2027-03-09`. Only `localDay` knows of time zones, so a day means the same everywhere.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { MOST_STARS, type Progress } from "./progress-file.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);
export const addDays = (day: string, days: number) => dayAt(Date.parse(day) + days * DAY_MS);
export const dayBefore = (day: string) => addDays(day, -1);

/** The date on the player's own calendar. */
export function localDay(now = new Date()): string {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** `Tuesday 9 March`. */
export function nameOfDay(day: string): string {
  const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString("en-GB", format);
}

/** In the order in which they are shown. */
export const DAILY_GAMES = ["pacman", "stones", "hunt"] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];

export const DAILY_NAMES: Readonly<Record<DailyGame, string>> = {
  pacman: "Pacman",
  stones: "Stones",
  hunt: "Hunt",
};

/** Both the puzzle's seed and its place in the player's progress. */
export function idOfDay(day: string, game: DailyGame = "pacman"): string {
  return game === "pacman" ? `daily/${day}` : `daily/${game}-${day}`;
}

/** One day's puzzle in one game. */
export interface Daily {
  readonly game: DailyGame;
  readonly day: string;
}

/** Its address without the first slash, and the slot where its game in progress is kept. */
export const slotOfDaily = ({ game, day }: Daily) => `daily/${game}/${day}`;

export function dailyOfSlot(slot: string): Daily | undefined {
  const [, name, day] = /^daily\/(\w+)\/(.+)$/.exec(slot) ?? [];
  const game = DAILY_GAMES.find((known) => known === name);
  return game && isDay(day) ? { game, day } : undefined;
}

/** `Date` alone would take 30 February for a day in March. */
export function isDay(text: string): boolean {
  return (
    /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text
  );
}

/** The stars of each of the day's puzzles. */
export function starsOn(day: string, progress: Progress): number[] {
  return DAILY_GAMES.map((game) => progress.get(idOfDay(day, game))?.stars ?? 0);
}

/** Days in a row with at least one puzzle solved. A run is not broken until today is over. */
export function streakOn(today: string, progress: Progress): number {
  const isSolved = (day: string) => starsOn(day, progress).some((stars) => stars > 0);
  let days = 0;
  for (let day = isSolved(today) ? today : dayBefore(today); isSolved(day); day = dayBefore(day)) days++;
  return days;
}

/** `★★☆` */
export const starText = (stars: number) => "★".repeat(stars).padEnd(MOST_STARS, "☆");

/** The date, and below it `Pacman ★★★ Stones ★★☆ Hunt ☆☆☆`. It gives away nothing of any puzzle. */
export function dayLine(day: string, progress: Progress): string {
  const results = starsOn(day, progress).map(
    (stars, index) => `${DAILY_NAMES[DAILY_GAMES[index]]} ${starText(stars)}`,
  );
  return `Trovekit ${day}\n${results.join(" ")}`;
}

const LOOK_AT_CLOCK_MS = 30_000;

/** Changes at midnight. */
export function useToday(): string {
  const [day, setDay] = useState(() => localDay());
  useEffect(() => {
    const timer = setInterval(() => setDay(localDay()), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** The day of a game that was opened from a file or from the recent games, while it is on show. */
export const openedDay = signal<string>();
