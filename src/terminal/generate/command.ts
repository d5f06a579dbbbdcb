import type { Command } from "commander";
import type { LevelRequest } from "../../games/generate.ts";
import { examples, wholeNumber } from "../io/arguments.ts";
import type { GenerateOptions } from "./run.ts";

export const LEVEL_COUNT = { least: 1, most: 10_000 } as const;

/** What can be asked of each game's generator. */
const REQUEST_OPTIONS: Readonly<Record<LevelRequest["game"], (command: Command) => Command>> = {
  pacman: (command) =>
    command
      .description("write a Pacman map as plain text")
      .option("--rows <n>", "3 to 1,000 (default: 12)", wholeNumber())
      .option("--columns <n>", "3 to 1,000 (default: 12)", wholeNumber())
      .option("--ghosts <n>", "1 to 5,000 (default: 6 to 8)", wholeNumber())
      .option("--style <name>", "maze, rooms or cave (default: maze)"),
  hunt: (command) =>
    command
      .description("write a hunt as a game file")
      .option("--level <n>", "1, 2 or 3 (default: 1)", wholeNumber())
      .option("--treasures <n>", "2 to 15 (default: 9)", wholeNumber())
      .option("--robots <n>", "1 or 2 (default: 1)", wholeNumber()),
  stones: (command) =>
    command
      .description("write a Stones puzzle as a game file")
      .option("--stones <n>", "3 to 6 (default: more in a harder puzzle)", wholeNumber())
      .option("--formula <text>", 'such as "(A+B)*C-D" (default: chosen by the seed)'),
};

export const GENERATED_GAMES = Object.keys(REQUEST_OPTIONS) as LevelRequest["game"][];

export function defineGenerate(program: Command): void {
  const generate = program
    .command("generate")
    .description("make a new map, hunt or puzzle, or a set for a class")
    .addHelpText(
      "after",
      examples([
        ["trove generate pacman --difficulty hard > maze.txt", "a regulation map"],
        ["trove generate hunt --level 3 --robots 2 > hunt.json", "a hunt with traps"],
        ["trove generate stones --difficulty hard > puzzle.json", "a Stones puzzle"],
        ["trove generate pacman --seed 7b --count 30 --out maps", "one map for each student"],
      ]),
    );
  for (const game of GENERATED_GAMES) {
    REQUEST_OPTIONS[game](generate.command(game))
      .option(
        "--difficulty <name>",
        "easy, medium or hard; in a hard level, always going to the nearest piece wastes many moves (default: any)",
      )
      .option("--seed <text>", "the same seed gives the same level (default: a new one)")
      .option(
        "--count <n>",
        "write this many different levels into the --out folder",
        wholeNumber(LEVEL_COUNT),
      )
      .option("--out <folder>", "write the levels and a table of their pars into this folder")
      .action(async (options: GenerateOptions) => (await import("./run.ts")).run(game, options));
  }
}
