import type { Command } from "commander";
import { DEFAULT_TIMEOUT_SECONDS } from "../../classroom/marking/assignment.ts";
import { examples, onDemand, seconds } from "../io/arguments.ts";

export function defineAssignment(program: Command): void {
  const assignment = program
    .command("assignment")
    .description("start an assignment of your own, and hand it out")
    .addHelpText(
      "after",
      examples([
        ["trove assignment new greeter.yaml", "write an example, and edit it"],
        ["trove record greeter.yaml -- python3 model.py", "fill in what your answer prints"],
        ["trove assignment students greeter.yaml out.yaml", "the copy without hidden cases"],
        ["trove assignment gradescope greeter.yaml a.zip", "an autograder to upload"],
        ["trove mark greeter.yaml --each class.zip", "mark the class here"],
      ]),
    );
  assignment
    .command("new")
    .description("write a commented example, with a JSON Schema for your editor")
    .argument("[file]", "where to write it", "assignment.yaml")
    .action(onDemand(() => import("./new.ts")));
  assignment
    .command("students")
    .description("write the students' copy, without hidden cases and comments")
    .argument("<file>", "the assignment file")
    .argument("<copy>", "where to write the copy")
    .action(onDemand(() => import("./students.ts")));
  assignment
    .command("gradescope")
    .description("write a Gradescope autograder")
    .argument("<assignment>", "an assignment file, stones or pacman")
    .argument("[zip]", "where to write it", "autograder.zip")
    .option("--seed <text>", "for stones and pacman (default: a new one)")
    .option("--timeout <seconds>", "the time limit of each answer", seconds, DEFAULT_TIMEOUT_SECONDS)
    .action(onDemand(() => import("./gradescope/pack.ts")));
  assignment
    .command("autograde", { hidden: true })
    .description("what the autograder's run_autograder starts")
    .argument("<private>", "the folder with the assignment")
    .argument("<submission>")
    .argument("<results>")
    .action(onDemand(() => import("./gradescope/grade.ts")));
}
