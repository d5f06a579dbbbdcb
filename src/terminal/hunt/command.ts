import { type Command, Option } from "commander";
import { STRATEGIES } from "../../games/hunt/level.ts";
import { SORT_ORDERS } from "../../games/hunt/sort.ts";
import { ECHO_HELP, examples, onDemand, withSaving } from "../io/arguments.ts";

export function defineHunt(program: Command): void {
  const command = program
    .command("hunt")
    .description("run a robot hunt: collect treasures before the time runs out")
    .argument("[file]", "a hunt file, or hunt-1, hunt-2 or hunt-3; leave it out to set up your own")
    .addOption(
      new Option("--strategy <name>", "how the robots choose their route")
        .choices(STRATEGIES)
        .default("nearest"),
    )
    .addOption(new Option("--sort <order>", "how to sort the collected treasures").choices(SORT_ORDERS))
    .option("--json", "print the result as JSON");
  withSaving(command)
    .option("--seed <text>", "the same seed gives the same random places in the set-up")
    .option("--echo", ECHO_HELP)
    .addHelpText(
      "after",
      examples([
        ["trove hunt", "answer the set-up questions"],
        ["trove hunt hunt-3", "watch the example with traps"],
        ["trove hunt field.json --strategy optimal --json", "print the best result as JSON"],
      ]),
    )
    .action(onDemand(() => import("./run.ts")));
}
