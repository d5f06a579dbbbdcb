import { type Position, positionOf } from "../../../core/grid.ts";
import { listed } from "../../../core/text.ts";
import { MENU } from "../../../games/pacman/text.ts";
import { causeOfStop } from "../causes.ts";
import type { Runner } from "../runner.ts";
import { blockedBy, failed, PASSED, type Verdicts } from "../scheme.ts";
import { textBefore } from "./find-maps.ts";
import type { Check } from "./scheme.ts";
import type { Plan } from "./scripts.ts";
import { type Dialect, findingOf, MAP_PLACEHOLDER, scriptOf, Trial, wrongMap } from "./trial.ts";

/** The first look presses P at least this often before it moves. */
const PRINTS = 5;
const LINES_OF_POSITIONS = 8;

/** Whether the program can have its map without asking for the file's name. */
export function isMapGiven({ program }: Runner, mapName: string | undefined): boolean {
  return mapName !== undefined || program.command.some((word) => word.includes(MAP_PLACEHOLDER));
}

/** Whether the program showed the map, and a key changed it. */
const plays = (trial: Trial) => trial.shown.length > 1;

/** Tries the usual ways to begin a game, until the program plays. */
export async function findDialect(
  runner: Runner,
  plan: Plan,
  { mapName, lowerCase = false }: { mapName?: string; lowerCase?: boolean },
): Promise<{ dialect: Dialect; trial: Trial }> {
  const file = MAP_PLACEHOLDER;
  const isGiven = isMapGiven(runner, mapName);
  const tried: { dialect: Dialect; trial: Trial }[] = [];
  const progress = ({ trial }: (typeof tried)[number]) => Math.min(trial.shown.length, 2);
  for (const start of [...(isGiven ? [[], ["S"]] : []), [file], ["S", file]]) {
    // To a program that has its map, a file's name would be a row of keys.
    if (start.length > 0 && start[0] !== "S" && tried.some(progress)) break;
    const dialect = { start, afterRestart: start.slice(1), looks: true, lowerCase, mapName };
    const [run] = await runner.runAll([
      scriptOf(tried.length === 0 ? "load" : `load-${tried.length + 1}`, plan, dialect),
    ]);
    if (!run) break;
    tried.push({ dialect, trial: new Trial(plan, run) });
    if (tried.some(({ trial }) => plays(trial))) break;
  }
  return tried.reduce((best, one) => (progress(one) > progress(best) ? one : best));
}

/** Why a program takes no notice of the keys, if it does play with those of the other case. */
export async function causeInKeyCase(
  runner: Runner,
  dialect: Dialect,
  trial: Trial,
): Promise<string | undefined> {
  if (plays(trial) || trial.run.output === "") return undefined;
  // One that has shown no map may be waiting for S.
  const start = trial.shown.length === 0 && dialect.start.length === 0 ? ["S"] : dialect.start;
  const other = { ...dialect, start, lowerCase: !dialect.lowerCase };
  const [run] = await runner.runAll([scriptOf("other-case", trial.plan, other)]);
  if (!run || !plays(new Trial(trial.plan, run))) return undefined;
  return dialect.lowerCase
    ? "The program takes only capital letters: accept small ones too, or mark without --lower-case."
    : "The program takes only small letters: accept the menu's capitals too, or mark with --lower-case.";
}

/** Judges loading, P, the positions and the menu. `trial` is lenient about the border. */
export function judgeFirstLook(strict: Trial, trial: Trial): Verdicts<Check> {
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
  const shown = findPositions(
    text,
    positionOf(grid, start),
    ghosts.map((cell) => positionOf(grid, cell)),
  );
  const absent = (whose: string, { row, column } = positionOf(grid, start)) =>
    `${whose} position (row ${row + 1}, column ${column + 1}) is not printed, or not counted like the others: all from 0 or all from 1, all row first or all column first.`;
  const [ghost] = shown.missingGhosts;
  verdicts.ghostPositions = unless(ghost && absent("A ghost's", ghost), positionsEnd);
  // Two numbers alone could be chance.
  const isVouched = isMapShown || ghost === undefined;
  verdicts.pacmanPosition = unless(shown.pacman && isVouched ? undefined : absent("Pacman's"), positionsEnd);

  for (const [check, keys] of [
    ["gameMenu", "SPE"],
    ["moveMenu", "UDLR"],
  ] as const) {
    const missing = missingFromMenu(text, keys);
    verdicts[check] = isVouched
      ? unless(missing.length > 0 ? `The menu lacks ${listed(missing)}.` : undefined, menuEnd)
      : blockedBy("load");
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
  return isStale ? "P prints the map as it was at the start, not as it now stands." : undefined;
}

/** Words that tell each entry of the menu in any wording. */
const WORDS = {
  S: /start|new|again|reset/i,
  P: /print|show|display|view|map/i,
  U: /up|north|move\b/i,
  D: /down|south|move\b/i,
  L: /left|west|move\b/i,
  R: /right|east|move\b/i,
  E: /end|exit|quit|stop|leave/i,
};

/** A prompt such as `(S/P/U/D/L/R/E)` lists the keys, but does not say what they do. */
const LIST_OF_KEYS = /\b[SPUDLRE](?:[\s/,|]{1,3}[SPUDLRE]\b){4,}/gi;

/** No menu is wider, so a flood is not searched to its end. */
const LONGEST_LINE = 500;

/** The entries for these keys that the text does not offer. */
function missingFromMenu(lines: readonly string[], keys: string): string[] {
  const menu = lines.map((line) => line.slice(0, LONGEST_LINE).replace(LIST_OF_KEYS, "").trim());
  const offers = (key: string, words: RegExp) => {
    const alone = new RegExp(`(?<![\\w'])${key}(?!\\w)`, "i");
    // A line of its own is an entry in any language: `S) Nueva partida`, `Nueva partida (S)`.
    const entry = new RegExp(`^\\W*${key} *[-:=.)\\]>] *\\D*[^\\s\\d]$|^\\D{2,}[([]${key}[)\\]]\\W*$`, "i");
    return menu.some(
      (line) => entry.test(line) || (alone.test(line) && words.test(line.replace(/[()[\]<>]/g, ""))),
    );
  };
  return MENU.filter(({ key }) => keys.includes(key) && !offers(key, WORDS[key])).map(
    ({ key, label }) => `${label} (${key})`,
  );
}

/** A flood is not searched to its end. */
const MOST_NUMBERS = 5000;

interface PositionsShown {
  readonly pacman: boolean;
  readonly missingGhosts: readonly Position[];
}

/** Looks for each position as two numbers in a row, in whichever way of counting finds the most. */
function findPositions(
  lines: readonly string[],
  pacman: Position,
  ghosts: readonly Position[],
): PositionsShown {
  const numbers = Array.from(lines.join("\n").matchAll(/\d+/g), Number).slice(0, MOST_NUMBERS);
  const readings = [0, 1].flatMap((base) =>
    [false, true].map((columnFirst) => {
      const placesOf = ({ row, column }: Position) => {
        const [first, second] = columnFirst ? [column, row] : [row, column];
        return numbers.flatMap((number, at) =>
          number === first + base && numbers[at + 1] === second + base ? [at] : [],
        );
      };
      const ghostPlaces = ghosts.map(placesOf);
      // One ghost's column and the next one's row must not pass for Pacman's position.
      const isFree = (at: number) =>
        ghostPlaces.every(
          (places) => places.length === 0 || places.some((other) => Math.abs(other - at) > 1),
        );
      const missingGhosts = ghosts.filter((_, ghost) => ghostPlaces[ghost].length === 0);
      return { pacman: placesOf(pacman).some(isFree), missingGhosts };
    }),
  );
  const misses = (reading: PositionsShown) => reading.missingGhosts.length + Number(!reading.pacman);
  return readings.reduce((best, reading) => (misses(reading) < misses(best) ? reading : best));
}
