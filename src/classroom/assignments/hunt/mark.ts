import { drawField } from "../../../games/hunt/field.ts";
import type { Assignment, CheckOptions } from "../../marking/assignment.ts";
import { endedBadly, unmetNeed } from "../../marking/causes.ts";
import { USUAL_FORMULA } from "../../marking/formula.ts";
import { CannotTell, EnvironmentFault, type Remarks } from "../../marking/remarks.ts";
import type { Run, Runner } from "../../marking/runner.ts";
import { checksOf, type Finding, failed, PASSED, type Verdicts } from "../../marking/scheme.ts";
import { flagIfSleeping } from "../../marking/sleeping.ts";
import { linesIn, questionsFor } from "./dialogue.ts";
import { type Hunt, huntsFor } from "./hunts.ts";
import { Judgement } from "./judge.ts";
import type { Fault } from "./route.ts";
import { type Check, HUNT_SCHEME } from "./scheme.ts";
import { verdictsOn } from "./verdicts.ts";

export const HUNT_ASSIGNMENT: Assignment = {
  name: "hunt",
  title: "Robot hunt",
  scheme: HUNT_SCHEME,
  formula: USUAL_FORMULA,
  largestTeam: 1,
  starterLanguages: ["python", "java", "javascript"],
  handout: async (terms, language) => (await import("./handout.ts")).huntHandout(terms, language),
  model: { builtIn: "hunt" },
  check: checkHunt,
};

async function checkHunt(runner: Runner, { seed }: CheckOptions, remarks: Remarks): Promise<Verdicts<Check>> {
  const hunts = huntsFor(seed);
  const withMarks = hunts.filter(({ check }) => check !== "traps");
  const judged = await playAll(runner, withMarks);
  const plain = judged.filter(({ hunt }) => hunt.check === "plain");
  const [{ run }] = plain;
  const need = unmetNeed(run);
  if (need) throw new EnvironmentFault(need, run.output);
  const printsNoSteps = ({ run, lines }: Judgement) =>
    !endedBadly(run) && !lines.some(({ keyword, values }) => keyword === "Step" && values.length > 1);
  if (plain.some(printsNoSteps) && judged.every(({ lines }) => lines.length === 0))
    throw new CannotTell(
      'The program prints none of the lines of the task sheet, such as "Step 1: 2 3".',
      run.output,
    );
  if (plain.every(printsNoSteps))
    remarks.flag(
      "The marker found no Step lines. The program may show its steps in another way.",
      run.output,
    );
  const verdicts = verdictsOn(judged, withMarks, (fault) => {
    const finding = findingOf(fault, fault.judgement);
    if (fault.isUnreadable) remarks.flag(`The marker could not read a line. ${fault.cause}`, finding.screen);
    return failed(finding);
  });
  if (judged.length < withMarks.length && verdicts.steps === PASSED)
    remarks.flag("The program timed out so often that the marker did not try the remaining hunts.");
  await flagIfSleeping(runner.program, verdicts, remarks);
  if (checksOf(HUNT_SCHEME).every((check) => verdicts[check] === PASSED))
    remarks.aside(noteOnTraps(await playAll(runner, hunts.slice(withMarks.length))));
  return verdicts;
}

async function playAll(runner: Runner, hunts: readonly Hunt[]): Promise<Judgement[]> {
  const isComplete = (run: Run) =>
    !endedBadly(run) && linesIn(run.output).some(({ keyword }) => /Total|Refused/.test(keyword));
  const scripts = hunts.map(({ check, setUp }, index) => {
    const answers = questionsFor(setUp).map(([, answer]) => String(answer));
    // A program that asks how to sort an empty haul gets no answer.
    const input = check === "emptyHaul" ? answers : [...answers, setUp.sort];
    return { name: `${check === "traps" ? "traps-" : ""}${index + 1}`, input, isComplete };
  });
  const runs = await runner.runAll(scripts);
  return runs.flatMap((run, index) => (run ? [new Judgement(hunts[index], run)] : []));
}

function fieldAt({ state }: Fault, { hunt: { setUp } }: Judgement) {
  const robots = state?.robots.map(({ cell }) => cell) ?? setUp.robots;
  const rows = drawField({ ...setUp, robots, treasures: state?.treasures ?? setUp.treasures });
  return { title: `The field ${state?.step ? `after step ${state.step}` : "at the start"}`, rows };
}

function findingOf(fault: Fault, judgement: Judgement): Finding {
  const { cause, line, expected } = fault;
  const { run, lines } = judgement;
  const { title, rows } = fieldAt(fault, judgement);
  const inColumns = (label: string | number, cells: readonly (string | number)[]) =>
    [label, ...cells].map((cell) => String(cell).padStart(2)).join(" ");
  const picture = [
    inColumns(
      "",
      [...rows[0]].map((_, column) => column + 1),
    ),
    ...rows.map((row, index) => inColumns(index + 1, [...row])),
  ];
  const shown = line ? lines.slice(0, lines.indexOf(line) + 1) : lines;
  return {
    run,
    cause,
    screen: shown.length > 0 ? shown.map(({ text }) => text).join("\n") : run.output,
    difference: expected ? { kind: "text", expected, actual: line?.text ?? "" } : undefined,
    picture: [`${title}:`, ...picture].join("\n"),
  };
}

function noteOnTraps(judged: readonly Judgement[]): string {
  const wrong = judged.find(({ faults }) => faults.length > 0);
  if (!wrong) return "The optional task, Traps, is right too.";
  const [fault] = wrong.faults;
  const { title, rows } = fieldAt(fault, wrong);
  return `The optional task, Traps, does not work yet. This costs no marks. ${fault.cause} ${title}, row by row: ${rows.join(" / ")}`;
}
