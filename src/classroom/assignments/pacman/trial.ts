import { DIRECTION_NAMES, describeCell, isDirection } from "../../../core/grid.ts";
import { cellsWith, WALL } from "../../../core/map-rows.ts";
import { counted, quote } from "../../../core/text.ts";
import { DEGHOST, FLOOR, GHOST, PACMAN } from "../../../games/pacman/level.ts";
import { pacmanRules } from "../../../games/pacman/rules.ts";
import { drawMap } from "../../../games/pacman/text.ts";
import { causeOfNotText, causeOfStop, endedBadly } from "../../marking/causes.ts";
import type { Run } from "../../marking/runner.ts";
import type { Finding } from "../../marking/scheme.ts";
import { findMaps, type Printout, type ShownMap, textBefore } from "./find-maps.ts";
import type { Plan } from "./scripts.ts";

/** A map that the game should come to show. */
export interface Stage {
  readonly rows: readonly string[];
  /** The keys since the previous stage: any that change nothing, then the one that leads here. */
  readonly keys: string;
}

/** The engine's maps for a plan, each differing from the one before. */
function stagesOf({ level: first, keys, edited = first }: Plan): Stage[] {
  let level = first;
  let state = pacmanRules.start(level);
  const stages = [{ rows: drawMap(level), keys: "" }];
  let pending = "";
  for (const key of keys.split("E")[0]) {
    const step = isDirection(key) ? pacmanRules.step(level, state, key) : undefined;
    pending += key;
    if (key !== "S" && !step?.ok) continue;
    if (key === "S") level = edited;
    state = step?.ok ? step.value : pacmanRules.start(level);
    stages.push({ rows: drawMap(level, state), keys: pending });
    pending = "";
  }
  return stages;
}

/** Cells that an earlier check found wrong, and that later ones therefore do not compare. */
export interface Leniency {
  readonly border?: boolean;
  readonly ghostCells?: boolean;
}

/**
 * A run beside what the engine makes of its plan. Programs differ on when they print the map, so only the
 * changes count: the same map twice in a row is one.
 */
export class Trial {
  readonly printout: Printout;
  readonly stages: readonly Stage[];
  readonly shown: readonly ShownMap[];
  /** How many stages, from the first, were shown as they should be. */
  readonly reached: number;

  constructor(
    readonly plan: Plan,
    readonly run: Run,
    private readonly leniency: Leniency = {},
  ) {
    this.stages = stagesOf(plan);
    this.printout = findMaps(run.output, this.stages[0].rows);
    const { maps } = this.printout;
    const texts = maps.map((map) => this.textOf(map));
    this.shown = maps.filter((_, index) => texts[index] !== texts[index - 1]);
    const firstWrong = this.stages.findIndex((_, index) => !this.isStage(this.shown.at(index), index));
    this.reached = firstWrong < 0 ? this.stages.length : firstWrong;
  }

  /** Every stage was shown, and nothing after them. */
  get isRight(): boolean {
    return this.reached === this.stages.length && this.shown.length === this.reached;
  }

  /** The text from the first print of the `index`th map shown, or from its second if it has one, up to the next map. */
  textWith(index: number, fromSecondPrint = false): string[] {
    const { maps, lines } = this.printout;
    const first = maps.indexOf(this.shown[index]);
    const next = this.shown.at(index + 1);
    const skipsFirst = fromSecondPrint && maps.at(first + 1) !== next;
    const from = maps.at(first + Number(skipsFirst))?.from ?? lines.length;
    return textBefore(this.printout, next?.from ?? lines.length, from);
  }

  /** What `textWith` has that was printed before that map too. */
  repeatedWith(index: number, fromSecondPrint: boolean): string[] {
    const before = new Set(textBefore(this.printout, this.shown[index].from));
    const after = this.textWith(index, fromSecondPrint);
    // What is typed is not in the output, so a prompt shares its line with whatever comes next.
    const next = this.shown.at(index + 1);
    const places = next ? [...after, this.printout.lines[next.from]] : after;
    const prompts = [...before].flatMap(
      (line) => /^(.*?[^*\s])\s*(\* ?){8,}$/.exec(line.slice(0, 1000))?.[1] ?? [],
    );
    return [
      ...after.filter((line) => before.has(line)),
      ...prompts.filter((prompt) => places.some((line) => line.includes(prompt))),
    ];
  }

  timesShown(stage: number): number {
    return this.printout.maps.filter((map) => this.isStage(map, stage)).length;
  }

  isStage(map: ShownMap | undefined, stage: number): boolean {
    const { rows } = this.stages[stage];
    return map !== undefined && this.textOf(map) === this.textOf({ rows, inside: rows.slice(1, -1) });
  }

  private textOf({ rows, inside }: Pick<ShownMap, "rows" | "inside">): string {
    const { border, ghostCells } = this.leniency;
    if (!border && !ghostCells) return rows.join("\n");
    const { grid, ghosts } = this.plan.level;
    const cells = [...inside.join("")];
    for (const cell of ghostCells ? ghosts : []) {
      if (cells[cell - grid.columns] !== "@") cells[cell - grid.columns] = "?";
    }
    if (!border) return [rows[0], ...cells, rows.at(-1), rows.length].join("");
    return cells.filter((_, cell) => (cell + 1) % grid.columns > 1).join("");
  }
}

const LINES_OF_A_TRY = 6;

/** A finding about the text, with the screen up to a line of the output. */
export function findingOf({ run, printout }: Trial, cause: string, end = printout.lines.length): Finding {
  return { run, cause, screen: printout.lines.slice(0, end).join("\n") };
}

/** The first map that is wrong, missing or one too many. */
export function wrongMap(trial: Trial): Finding {
  const { stages, shown, reached } = trial;
  const expected = stages[Math.min(reached, stages.length - 1)].rows;
  const actual = isHeldUp(trial) ? undefined : shown.at(reached);
  const key =
    stages.at(reached)?.keys ?? trial.plan.keys.slice(stages.map(({ keys }) => keys).join("").length);
  const before =
    reached > 0 ? { map: stages[reached - 1].rows.join("\n"), key: [...key].join(" ") } : undefined;
  const unchanged = shown.at(reached - 1)?.rows ?? [];
  // Once a game is under way, an exit code with no error is only the program's way to leave.
  const ending = reached === 0 || endedBadly(trial.run) ? causeOfStop(trial.run) : undefined;
  const stop = shown.length > reached ? undefined : (causeOfNotText(trial.run.output) ?? ending);
  const doubled = actual && key.endsWith("S") ? withMapBelow(trial, actual) : undefined;
  const cause =
    stop ??
    (doubled && DOUBLED) ??
    (actual ? causeInMap(trial, expected, actual.rows, key) : causeOfNoMap(trial, key));
  return {
    ...findingOf(trial, cause, shown.at(reached)?.from ?? (reached === 0 ? endOfFirstTry(trial) : undefined)),
    difference: {
      kind: "map",
      expected: expected.join("\n"),
      actual: (doubled ?? actual?.rows ?? unchanged).join("\n"),
      before,
    },
  };
}

const DOUBLED =
  "After S the new map is printed below the old one. Empty your list of rows before you add the file's rows to it.";

/** Two maps with nothing between them and one Pacman are one map that has grown. */
function withMapBelow({ printout: { maps } }: Trial, upper: ShownMap): string[] | undefined {
  const lower = maps.find(({ from }) => from === upper.to);
  const rows = lower && [...upper.rows, ...lower.rows];
  return rows && cellsWith(rows, PACMAN).length === 1 ? rows : undefined;
}

/** What lies where Pacman should have stepped. */
function targetOf({ stages, reached }: Trial): string {
  const to = stages.at(reached)?.rows;
  return to ? stages[reached - 1].rows.join("")[cellsWith(to, PACMAN)[0]] : FLOOR;
}

/** Whether a ghost or a de-ghost stopped Pacman, so that the next map shown is a later key's doing. */
function isHeldUp(trial: Trial): boolean {
  const { stages, shown, reached } = trial;
  if (reached === 0 || !isDirection(stages.at(reached)?.keys.slice(-1) ?? "")) return false;
  const [pacman, ...others] = cellsWith(shown.at(reached)?.rows ?? [], PACMAN);
  const isElsewhere = [reached - 1, reached].every(
    (stage) => cellsWith(stages[stage].rows, PACMAN)[0] !== pacman,
  );
  return targetOf(trial) !== FLOOR && pacman !== undefined && others.length === 0 && isElsewhere;
}

/** Where the screen shows best what the program printed in place of the map. */
function endOfFirstTry({ printout }: Trial): number {
  const firstWall = printout.lines.findIndex((line) => line.includes(WALL));
  return Math.max(0, firstWall) + LINES_OF_A_TRY;
}

export function isTransposed({ run, stages: [{ rows }] }: Trial): boolean {
  const columns = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
  return findMaps(run.output, columns).maps.length > 0;
}

/** Of a stage's keys, only the last changes the map. */
const followsBlockedMove = (keys: string) => [...keys.slice(0, -1)].some(isDirection);

function causeOfNoMap(trial: Trial, keys: string): string {
  const { reached, stages, plan, run } = trial;
  const key = keys.slice(-1);
  if (reached === 0) {
    if (run.output.trim() === "") return "The program prints nothing.";
    if (isTransposed(trial)) return "The map is printed with its rows and columns swapped.";
    return "The map is not in the output. Print each row of the file on its own line, and keep its spaces.";
  }
  if (!isDirection(key)) return "S does not bring back the map as it was at the start.";
  if (followsBlockedMove(keys))
    return "After a move into a wall, Pacman stops moving. Such a move must change nothing, and the game must go on.";
  const target = targetOf(trial);
  const left = cellsWith(stages[reached - 1].rows, GHOST).length;
  const movesLater = trial.shown.length > reached;
  if (!movesLater && plan.level.ghosts.length - left > (target === DEGHOST ? 1 : 0)) {
    return `Pacman stops moving with ${counted(left, "ghost")} left: the game seems to be won too early. Check how you count the ghosts. Each $ counts once, and a # does not count.`;
  }
  if (target !== FLOOR) return `Pacman does not step on to the ${target}, though only walls stop him.`;
  return `${key} does not move Pacman ${DIRECTION_NAMES[key]}, though nothing is in the way.`;
}

function causeInMap(
  trial: Trial,
  expected: readonly string[],
  actual: readonly string[],
  keys: string,
): string {
  const { grid } = trial.plan.level;
  if (actual.length !== expected.length) {
    return followsBlockedMove(keys)
      ? "After a move into a wall, the border is broken. Check for the wall before you change anything."
      : "The map's first or last row is missing.";
  }
  const [right, printed] = [expected.join(""), actual.join("")];
  const [pacman, pacmen] = [right.indexOf(PACMAN), cellsWith(actual, PACMAN)];
  const key = keys.slice(-1) || "P";
  if (trial.reached > 0) {
    if (key === "S") return "S does not bring back the map as it was at the start: read the file again.";
    if (trial.reached === trial.stages.length && !right.includes(GHOST))
      return "The map still changes after the last ghost is touched. After a win, U, D, L and R must not move Pacman.";
    if (pacmen.some((cell) => grid.walls[cell])) return "Pacman walks into a wall.";
    if (followsBlockedMove(keys) && pacmen.join() !== String(pacman))
      return "After a move into a wall, Pacman is in the wrong place. Check for the wall before you change his position.";
    if (pacmen.length > 1) return "Pacman is drawn more than once: clear the cell that he leaves.";
    if (printed[pacman] === DEGHOST && pacmen.length === 0)
      return "The # hides Pacman. Show the # only after he leaves that cell.";
    if (pacmen.length === 0) return "Pacman is gone from the map.";
    if (pacmen[0] !== pacman) {
      const [should, is] = [pacman, pacmen[0]].map((cell) => describeCell(grid, cell));
      return `After ${key} Pacman should be at ${should}, not at ${is}.`;
    }
  }
  const cell = [...right].findIndex((symbol, at) => symbol !== printed[at]);
  const place = `${describeCell(grid, cell)} shows ${quote(printed[cell])}`;
  if (right[cell] === DEGHOST)
    return `A ghost that Pacman has touched must become a # and stay a #, but ${place}. Each time Pacman leaves that cell, put a # there.`;
  return `The map is wrong: ${place} where ${quote(right[cell])} belongs.`;
}
