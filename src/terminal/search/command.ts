import { type Command, InvalidArgumentError, Option } from "commander";
import type { Position } from "../../core/grid.ts";
import { ESTIMATES, METHODS, TIES, USUAL_STRATEGY } from "../../routing/search/strategy.ts";
import { examples, onDemand } from "../io/arguments.ts";

export function defineSearch(program: Command): void {
  const choice = (flags: string, help: string, choices: readonly string[], usual: string) =>
    new Option(flags, help).choices(choices).default(usual);
  const { method, estimate, ties } = USUAL_STRATEGY;
  program
    .command("search")
    .description("watch a search find its way from Pacman to a ghost")
    .argument("<file>", "a Pacman map, a layout or a game file")
    .addOption(choice("--method <name>", "the search method", METHODS, method))
    .addOption(
      choice(
        "--estimate <name>",
        "how greedy and astar estimate the moves that are left",
        ESTIMATES,
        estimate,
      ),
    )
    .addOption(
      choice("--ties <rule>", "which cell greedy and astar take when several are equally good", TIES, ties),
    )
    .option("--to <row,column>", "the goal, counted from 1 (default: the first ghost)", position)
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples([
        ["trove search rings --method bfs", "watch breadth-first search spread"],
        ["trove search maze.txt --to 3,12 --json", "the path of A* to row 3, column 12"],
      ]),
    )
    .action(onDemand(() => import("./run.ts")));
}

function position(text: string): Position {
  // PowerShell passes an unquoted 3,12 to a script as "3 12".
  const match = /^\s*(\d+)\s*[,\s]\s*(\d+)\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError("It must be a row and a column, such as 3,12.");
  return { row: Number(match[1]) - 1, column: Number(match[2]) - 1 };
}
