import { type Command, InvalidArgumentError, Option } from "commander";
import { BUILT_IN } from "../../classroom/assignments/built-in.ts";
import { USUAL_FORMULA } from "../../classroom/marking/formula.ts";
import { examples, onDemand, timeoutOption, wholeNumber } from "../io/arguments.ts";

const upTo = (most: number) => (text: string) => {
  const value = /^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
  if (value <= most) return value;
  throw new InvalidArgumentError(`It must be a number from 0 to ${most}.`);
};

export function defineMark(program: Command): void {
  const [names, entries] = [[...BUILT_IN.keys()], [...BUILT_IN.values()]];
  const { mostForDesign, mostBonus, percentOffADay } = USUAL_FORMULA;
  const mark = program
    .command("mark")
    .description("mark one program or a whole class, for a built-in assignment or a teacher's own")
    .usage(`${names.join("|")}|FILE [options] [-- COMMAND...]`)
    .argument(
      "<assignment>",
      `an assignment file, or a built-in assignment (choices: ${names.map((name) => `"${name}"`).join(", ")})`,
    )
    .argument(
      "[command...]",
      "a command that starts the program (default: the marker finds and builds it); in Pacman, {map} stands for the map's path",
    )
    .option(
      "--seed <text>",
      "test with other names, combinations, routes and maps (default: 1, or a private seed for a class)",
    )
    .addOption(timeoutOption())
    .option(
      "--jobs <number>",
      "how many programs run at the same time (default: one for each core, or 1.5 on Linux, up to 8)",
      wholeNumber({ least: 1, most: 64 }),
    )
    .option("--from <path>", "the submission: a folder, a zip, a JAR or a source file (default: this folder)")
    .option("--settings <file>", "a YAML file that overrides what the marker detects")
    .addOption(
      new Option("--run <name>", "show one whole run instead of the report").conflicts(["each", "json"]),
    );
  for (const { title, flags } of entries)
    for (const [flag, help] of Object.entries(flags)) mark.optionsGroup(`${title}:`).option(flag, help);
  mark
    .optionsGroup("For teachers:")
    .option("--design <marks>", `the design mark, 0 to ${mostForDesign}`, upTo(mostForDesign))
    .option("--bonus <marks>", `bonus marks, 0 to ${mostBonus}`, upTo(mostBonus))
    .option("--suggested", "use the suggested design mark and bonus if you do not give your own")
    .option(
      "--days-late <days>",
      `how late the work is; each day costs ${percentOffADay}%, or what the assignment file says`,
      wholeNumber({ least: 0, most: 10_000 }),
    )
    .addOption(
      new Option("--each <path>", "mark a class, from a folder or a zip, and print a CSV").conflicts([
        "from",
        "gradescope",
      ]),
    )
    .option("--show-hidden", "show the details of hidden cases; do not give this report to students")
    .option("--sandbox", "run nothing unless the sandbox works (the default with --each)")
    .option("--no-sandbox", "let programs reach your files and the network, if you trust them")
    .option(
      "--roster <file>",
      "the list of students as CSV: your own, or from Canvas, Moodle, Blackboard or GitHub Classroom",
    )
    .addOption(new Option("--due <time>", 'the deadline, such as "2027-10-03 11:00"').conflicts("daysLate"))
    .addOption(new Option("--dates <order>", "how to read a date such as 03/10/2027").choices(["dmy", "mdy"]))
    .option("--gradebook <file>", "write a copy of the roster, with the marks filled in")
    .option("--column <heading>", "the gradebook's column for the marks")
    .option("--fresh", "mark every submission again, even if it has not changed")
    .optionsGroup("Reports:")
    .option("--json", "print the result as JSON")
    .option("--reports <folder>", "also write a web page for each student, and index.html for the teacher")
    .option("--sources <folder>", "with --each, also write everyone's source there, for Dolos or JPlag")
    .option("--junit <file>", "also write JUnit XML")
    .option("--gradescope <file>", "also write Gradescope's results.json")
    .option("--csv <file>", "with --each, write the CSV here")
    .addHelpText(
      "after",
      examples([
        ["trove mark stones", "see what is wrong before you hand in"],
        ["trove mark stones --from a1.jar", "check the file that you will hand in"],
        ["trove mark pacman --each submissions.zip", "a whole class, as CSV"],
        ["trove mark pacman -- ruby pacman.rb {map}", "start the program with your own command"],
      ]),
    )
    .action(onDemand(() => import("./run.ts")));
}
