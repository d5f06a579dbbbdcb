import type { Command } from "commander";
import { examples, onDemand } from "../io/arguments.ts";

export function defineReplay(program: Command): void {
  program
    .command("replay")
    .description("play a saved game's moves back")
    .argument("<file>", "a game file")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples([["trove replay game.json", "watch it; space pauses, the arrows step"]]))
    .action(onDemand(() => import("./run.ts")));
}
