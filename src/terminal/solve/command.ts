import type { Command } from "commander";
import { DEFAULT_SOLVE_SECONDS } from "../../core/limits.ts";
import { examples, onDemand, seconds } from "../io/arguments.ts";

export function defineSolve(program: Command): void {
  program
    .command("solve")
    .description("find par: the best route from a level's start")
    .argument("<file>", "a map, a layout or a game file")
    .option(
      "--time-limit <seconds>",
      "stop after this time, with the best route found so far",
      seconds,
      DEFAULT_SOLVE_SECONDS,
    )
    .option("--save <file>", "write the route as a game file")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples([
        ["trove solve courtyard", "draw the shortest route on a built-in map"],
        ["trove solve maze.txt --save best.json", "keep the route for trove replay"],
      ]),
    )
    .action(onDemand(() => import("./run.ts")));
}
