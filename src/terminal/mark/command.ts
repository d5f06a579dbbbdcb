import { type Command, InvalidArgumentError, Option } from "commander";
import { BUILT_IN } from "../../classroom/assignments/built-in.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../../classroom/marking/assignment.ts";
import { USUAL_FORMULA } from "../../classroom/marking/formula.ts";
import { examples, onDemand, seconds, wholeNumber } from "../io/arguments.ts";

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
    .description(
      `mark your own ${entries.map(({ title }) => title).join(" or ")} program, or one that a teacher set`,
    )
    .usage(`${names.join("|")}|FILE [options] [-- COMMAND...]`)
    .argument(
      "<assignment>",
      `an assignment file, or one of ours (choices: ${names.map((name) => `"${name}"`).join(", ")})`,
    )
    .argument(
      "[command...]",
      "what starts the program, if the marker is not to find and build it; in Pacman, {map} stands for the map's path",
    )
    .option(
      "--seed <text>",
      "vary the names, combinations, routes and maps (default: 1, or a private one for a class)",
    )
    .option("--timeout <seconds>", "the time limit of each answer", seconds, DEFAULT_TIMEOUT_SECONDS)
    .option(
      "--jobs <number>",
      "runs at a time (default: one for each core, up to 8)",
      wholeNumber({ least: 1, most: 64 }),
    )
    .option("--from <path>", "the submission: a folder, a zip, a JAR or a source file (default: this folder)")
    .option("--settings <file>", "a YAML file that overrides what the marker detects")
    .addOption(
      new Option("--run <name>", "show one run in full, in place of the report").conflicts(["each", "json"]),
    );
  for (const { title, flags } of entries)
    for (const [flag, help] of Object.entries(flags)) mark.optionsGroup(`${title}:`).option(flag, help);
  mark
    .optionsGroup("For teachers:")
    .option("--design <marks>", `the design mark, 0 to ${mostForDesign}`, upTo(mostForDesign))
    .option("--bonus <marks>", `bonus marks, 0 to ${mostBonus}`, upTo(mostBonus))
    .option("--suggested", "count the suggested design mark and bonus, where you give none")
    .option(
      "--days-late <days>",
      `take ${percentOffADay}% off for each day, or what the assignment file says`,
      wholeNumber({ least: 0, most: 10_000 }),
    )
    .addOption(
      new Option("--each <path>", "mark a class, from a folder or a zip, and print a CSV").conflicts([
        "from",
        "gradescope",
      ]),
    )
    .option("--show-hidden", "report on hidden cases in full, so not for students")
    .option("--sandbox", "run nothing unless the sandbox works (the default with --each)")
    .option("--no-sandbox", "let programs reach your files and the network, if you trust them")
    .option("--roster <file>", "the class as CSV: your own, Canvas's gradebook or Moodle's grading worksheet")
    .addOption(new Option("--due <time>", 'the deadline, such as "2027-10-03 11:00"').conflicts("daysLate"))
    .addOption(new Option("--dates <order>", "how to read a date such as 03/10/2027").choices(["dmy", "mdy"]))
    .option("--gradebook <file>", "write the roster again, with the marks filled in")
    .option("--column <heading>", "the gradebook's column for the marks")
    .option("--fresh", "run unchanged submissions again too")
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
        ["trove mark stones --from a1.jar", "check the very file that you hand in"],
        ["trove mark pacman --each submissions.zip", "a whole class, as CSV"],
        ["trove mark pacman -- ruby pacman.rb {map}", "start the program your own way"],
      ]),
    )
    .action(onDemand(() => import("./run.ts")));
}
