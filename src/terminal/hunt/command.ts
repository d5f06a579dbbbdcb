import { type Command, Option } from "commander";
import { STRATEGIES } from "../../games/hunt/level.ts";
import { SORT_ORDERS } from "../../games/hunt/sort.ts";
import { ECHO_HELP, examples, onDemand, withSaving } from "../io/arguments.ts";

export function defineHunt(program: Command): void {
  const command = program
    .command("hunt")
    .description("run a robot hunt: collect treasures against the clock")
    .argument("[file]", "a hunt's file, or hunt-1, hunt-2 or hunt-3; without one, you set a hunt up")
    .addOption(
      new Option("--strategy <name>", "how the robots choose").choices(STRATEGIES).default("nearest"),
    )
    .addOption(new Option("--sort <order>", "how to sort the haul").choices(SORT_ORDERS))
    .option("--json", "print the result as JSON");
  withSaving(command)
    .option("--seed <text>", "make the set-up's random placing repeatable")
    .option("--echo", ECHO_HELP)
    .addHelpText(
      "after",
      examples([
        ["trove hunt", "answer the set-up questions"],
        ["trove hunt hunt-3", "watch the example with traps"],
        ["trove hunt field.json --strategy optimal --json", "the best haul, for a script"],
      ]),
    )
    .action(onDemand(() => import("./run.ts")));
}
