import { type Command, Option } from "commander";
import { DEFAULT_SOLVE_SECONDS, MAX_MOVES } from "../../core/limits.ts";
import { GENERATED_GAMES, LEVEL_COUNT } from "../generate/command.ts";
import { examples, onDemand, seconds, wholeNumber } from "../io/arguments.ts";
import { inPackage } from "../io/package.ts";
import { TERMINAL_GAMES } from "../views.ts";

export function defineBot(program: Command): void {
  program
    .command("bot")
    .description("let your program play levels, and compare its moves with par")
    .usage("[options] [file...] -- COMMAND...")
    .argument("[file...]", "the levels to play, then -- and the command that starts your bot")
    .addOption(
      new Option("--suite <name>", "play a built-in set of levels").choices([
        ...Object.keys(TERMINAL_GAMES),
        "all",
      ]),
    )
    .option("--generate <n>", "generate this many new levels and play them", wholeNumber(LEVEL_COUNT))
    .addOption(
      new Option("--game <name>", "the game for --generate (default: pacman)").choices(GENERATED_GAMES),
    )
    .option("--difficulty <name>", "the difficulty for --generate: easy, medium or hard (default: any)")
    .option("--seed <text>", "the seed for --generate (default: a new one)")
    .option("--watch", "animate each game in the terminal")
    .option("--save <folder>", "save a replay of each level in this folder")
    .option(
      "--max-moves <n>",
      "the most moves in a level, including moves into a wall (default: 1,000 + 20 × par)",
      wholeNumber({ least: 1, most: MAX_MOVES }),
    )
    .option("--timeout <seconds>", "the time that the bot has for each answer", seconds, 5)
    .option(
      "--time-limit <seconds>",
      "the time that the solver has to find each par",
      seconds,
      DEFAULT_SOLVE_SECONDS,
    )
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      () =>
        `${examples([
          ["trove bot --suite pacman -- python3 starter.py", "play the built-in Pacman levels"],
          ["trove bot maze.txt --watch -- java Starter.java", "watch the bot play your map"],
          ["trove bot --generate 20 --seed 7b -- ./bot", "play 20 new levels"],
        ])}\n\nStarter bots to copy are in ${inPackage("bots")}\nThe tutorial is ${inPackage("docs/bots.md")}`,
    )
    .action(onDemand(() => import("./run.ts")));
}
