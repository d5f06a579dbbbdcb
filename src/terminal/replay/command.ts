import type { Command } from "commander";
import { examples, onDemand } from "../io/arguments.ts";

export function defineReplay(program: Command): void {
  program
    .command("replay")
    .description("show the moves of a saved game again")
    .argument("<file>", "a game file")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples([["trove replay game.json", "Space pauses, and the arrow keys step"]]))
    .action(onDemand(() => import("./run.ts")));
}
