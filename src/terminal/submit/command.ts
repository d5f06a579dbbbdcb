import type { Command } from "commander";
import { examples, onDemand } from "../io/arguments.ts";

export function defineSubmit(program: Command): void {
  program
    .command("submit")
    .description("hand in to a class's server, and print the report")
    .argument("<assignment-url>", "the address of the assignment's page")
    .argument("[paths...]", "a folder, a zip or JAR file, or source files (default: this folder)")
    .option("--login <login>", "sign in again, with this login")
    .option("--late", "hand in without asking, even if being late may lower the mark")
    .option("--no-wait", "print the receipt, and do not wait for the report")
    .option("--json", "print the report as JSON")
    .addHelpText(
      "after",
      `${examples([
        ['trove submit "https://marks.example.org/#/assignments/ID"', "hand in this folder"],
        ['trove submit "https://marks.example.org/#/assignments/ID" Stones.jar', "hand in one file"],
      ])}

It asks for your login and password the first time. A token in the variable
TROVE_TOKEN is used instead, if there is one.`,
    )
    .action(onDemand(() => import("./run.ts")));
}
