import { isDirection } from "../../../core/grid.ts";
import { pacmanRules } from "../../../games/pacman/rules.ts";
import { drawMap } from "../../../games/pacman/text.ts";
import type { Run, Script } from "../runner.ts";
import { findMaps, type Printout, type ShownMap } from "./find-maps.ts";
import type { Plan } from "./scripts.ts";

/** In a command or in a script's input, this stands for the path of the map. */
export const MAP_PLACEHOLDER = "{map}";

/** What this program needs typed, where the assignment leaves it open. */
export interface Dialect {
  /** Before the first move: nothing, or S, or the file's name. */
  readonly start: readonly string[];
  /** After S: nothing, or the file's name. */
  readonly afterRestart: readonly string[];
  /** Whether to press P after every key, for a program that prints the map only then. */
  readonly looks: boolean;
  readonly lowerCase: boolean;
  readonly mapName?: string;
}

export function scriptOf(name: string, { level, keys }: Plan, dialect: Dialect): Script {
  const look = dialect.looks ? ["P"] : [];
  const pressed = [...keys].flatMap((key) => [key, ...(key === "S" ? dialect.afterRestart : []), ...look]);
  // The first line may go to a "Press Enter to begin".
  const lines = [...dialect.start, ...look, ...look, ...pressed, "E"];
  const input = dialect.lowerCase ? lines.map((line) => line.toLowerCase()) : lines;
  const [path, text] = [dialect.mapName ?? "trove-map.txt", `${drawMap(level).join("\n")}\n`];
  return { name, input, files: [{ path, text, title: "Map", placeholder: MAP_PLACEHOLDER }] };
}

/** A map that the game should come to show. */
export interface Stage {
  readonly rows: readonly string[];
  /** The keys since the previous stage: any that change nothing, then the one that leads here. */
  readonly keys: string;
}

/** The engine's maps for a plan, each differing from the one before. */
function stagesOf({ level, keys }: Plan): Stage[] {
  let state = pacmanRules.start(level);
  const stages = [{ rows: drawMap(level), keys: "" }];
  let pending = "";
  for (const key of keys.split("E")[0]) {
    const step = isDirection(key) ? pacmanRules.step(level, state, key) : undefined;
    pending += key;
    if (key !== "S" && !step?.ok) continue;
    state = step?.ok ? step.value : pacmanRules.start(level);
    stages.push({ rows: drawMap(level, state), keys: pending });
    pending = "";
  }
  return stages;
}

/** Cells that an earlier check found wrong, and that later ones therefore do not compare. */
interface Leniency {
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
