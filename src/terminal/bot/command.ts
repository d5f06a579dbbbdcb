import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import { DEFAULT_SOLVE_SECONDS, MAX_MOVES } from "../../core/limits.ts";
import { GENERATED_GAMES, LEVEL_COUNT } from "../generate/command.ts";
import { examples, onDemand, seconds, wholeNumber } from "../io/arguments.ts";
import { TERMINAL_GAMES } from "../views.ts";

export function defineBot(program: Command): void {
  program
    .command("bot")
    .description("let your program play levels, and score it against par")
    .usage("[options] [file...] -- COMMAND...")
    .argument("[file...]", "the levels to play, then -- and the command that starts your bot")
    .addOption(
      new Option("--suite <name>", "play a built-in set of levels").choices([
        ...Object.keys(TERMINAL_GAMES),
        "all",
      ]),
    )
    .option("--generate <n>", "play so many fresh levels", wholeNumber(LEVEL_COUNT))
    .addOption(new Option("--game <name>", "of the fresh levels (default: pacman)").choices(GENERATED_GAMES))
    .option("--difficulty <name>", "of the fresh levels: easy, medium or hard (default: any)")
    .option("--seed <text>", "of the fresh levels (default: a new one)")
    .option("--watch", "animate each game in the terminal")
    .option("--save <folder>", "keep a replay of each level")
    .option(
      "--max-moves <n>",
      "bumps included (default: 1,000 + 20 × par)",
      wholeNumber({ least: 1, most: MAX_MOVES }),
    )
    .option("--timeout <seconds>", "for each answer", seconds, 5)
    .option("--time-limit <seconds>", "for finding each par", seconds, DEFAULT_SOLVE_SECONDS)
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      () =>
        `${examples([
          ["trove bot --suite pacman -- python3 starter.py", "from a corridor to a full maze"],
          ["trove bot maze.txt --watch -- java Starter.java", "see what it does"],
          ["trove bot --generate 20 --seed 7b -- ./bot", "levels that it has never seen"],
        ])}\n\nStarter bots to copy are in ${packagePath("bots")}\nThe tutorial is ${packagePath("docs/bots.md")}`,
    )
    .action(onDemand(() => import("./run.ts")));
}

/** This code runs from `dist/node`. */
function packagePath(path: string): string {
  return join(fileURLToPath(import.meta.url), "../../..", path);
}
