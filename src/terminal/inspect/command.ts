import type { Command } from "commander";
import { examples, onDemand } from "../io/arguments.ts";

export function defineInspect(program: Command): void {
  program
    .command("inspect")
    .description("print a level, where its pieces are, and its warnings")
    .argument("<file>", "a map, a layout or a game file")
    .option("--strict", "exit with code 1 if there is a warning")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples([["trove inspect maze.txt --strict", "check that a map has no warnings"]]))
    .action(onDemand(() => import("./run.ts")));
}
