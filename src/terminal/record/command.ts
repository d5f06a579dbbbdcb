import { type Command, Option } from "commander";
import { examples, onDemand, timeoutOption } from "../io/arguments.ts";

export function defineRecord(program: Command): void {
  const whenPlaying = (flags: string, description: string) =>
    new Option(flags, description).implies({ play: true });
  program
    .command("record")
    .description("fill in an assignment file from a model answer")
    .usage("FILE [options] [-- COMMAND...]")
    .argument("<file>", "the assignment file")
    .argument(
      "[command...]",
      "a command that starts the model answer (default: Trovekit finds and builds it)",
    )
    .option("--from <path>", "the model answer: a folder, a zip or a source file (default: the file's model)")
    .addOption(timeoutOption())
    .optionsGroup("A new case:")
    .option("--play", "type into the program, and keep that as a new case")
    .addOption(
      whenPlaying("--dialogue", "keep it as a dialogue, which may stop in the middle of the program"),
    )
    .addOption(whenPlaying("--task <name>", "its task, by name or number (default: the last)"))
    .addOption(whenPlaying("--name <text>", "its name"))
    .addOption(whenPlaying("--hidden", "hide it from students"))
    .addHelpText(
      "after",
      examples([
        ["trove record greeter.yaml -- python3 model.py", "fill in every case"],
        ["trove record greeter.yaml --from Model.java", "build the model answer first"],
        ["trove record greeter.yaml --play -- python3 model.py", "add a case by playing it"],
      ]),
    )
    .action(onDemand(() => import("./run.ts")));
}
