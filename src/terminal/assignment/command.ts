import type { Command } from "commander";
import { BUILT_IN } from "../../classroom/assignments/built-in.ts";
import { examples, onDemand, timeoutOption } from "../io/arguments.ts";

const NAME_OR_FILE = `${[...BUILT_IN.keys()].join(", ")} or an assignment file`;

export function defineAssignment(program: Command): void {
  const assignment = program
    .command("assignment")
    .description("hand out a built-in assignment, or write your own")
    .addHelpText(
      "after",
      examples([
        ["trove assignment start stones handout", "the task sheet and the starter files"],
        ["trove assignment model stones answer", "the model answer, for the teacher"],
        ["trove assignment new greeter.yaml", "write an example, and edit it"],
        ["trove record greeter.yaml -- python3 model.py", "fill in what your answer prints"],
        ["trove assignment check greeter.yaml", "try it before you hand it out"],
        ["trove assignment students greeter.yaml out.yaml", "the copy without hidden cases"],
        ["trove assignment gradescope greeter.yaml a.zip", "an autograder to upload"],
        ["trove mark greeter.yaml --each class.zip", "mark the class here"],
      ]),
    );
  assignment
    .command("start")
    .description("write the task sheet and the starter files")
    .argument("<assignment>", NAME_OR_FILE)
    .argument("<folder>", "where to write them")
    .option("--language <name>", "the language of the starter files (default: the assignment's usual one)")
    .action(onDemand(() => import("./start.ts")));
  assignment
    .command("model")
    .description("write the model answer, which is for the teacher only")
    .argument("<assignment>", NAME_OR_FILE)
    .argument("<folder>", "where to write it")
    .action(onDemand(() => import("./model.ts")));
  assignment
    .command("new")
    .description("write a commented example, with a JSON Schema for your editor")
    .argument("[file]", "where to write it", "assignment.yaml")
    .action(onDemand(() => import("./new.ts")));
  assignment
    .command("check")
    .description("try an assignment file before you hand it out")
    .usage("FILE [options] [-- COMMAND...]")
    .argument("<file>", "the assignment file")
    .argument("[command...]", 'a command that starts the model answer, if the file has no "model"')
    .option("--from <path>", 'the model answer, if the file has no "model": a folder, a zip or a source file')
    .addOption(timeoutOption())
    .action(onDemand(() => import("./check.ts")));
  assignment
    .command("bundle")
    .description("write an assignment and the files that it names as one file, for the server")
    .argument("<file>", "the assignment file")
    .argument("<new-file>", "where to write it")
    .action(onDemand(() => import("./bundle.ts")));
  assignment
    .command("students")
    .description("write the students' copy, without hidden cases, the model answer and comments")
    .argument("<file>", "the assignment file")
    .argument("<copy>", "where to write the copy")
    .action(onDemand(() => import("./students.ts")));
  assignment
    .command("gradescope")
    .description("write a Gradescope autograder")
    .argument("<assignment>", "an assignment file, stones, pacman or hunt")
    .argument("[zip]", "where to write it", "autograder.zip")
    .option("--seed <text>", "for stones, pacman and hunt (default: a new one)")
    .addOption(timeoutOption())
    .action(onDemand(() => import("./gradescope/pack.ts")));
  assignment
    .command("autograde", { hidden: true })
    .description("what the autograder's run_autograder starts")
    .argument("<private>", "the folder with the assignment")
    .argument("<submission>")
    .argument("<results>")
    .action(onDemand(() => import("./gradescope/grade.ts")));
}
