import { lstatSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { diffLines } from "diff";
import type { AssignmentFile, Case } from "../../classroom/assignments/file/read.ts";
import {
  type Change,
  type Recording,
  recordingOf,
  withEdits,
  withNewCase,
} from "../../classroom/assignments/file/record.ts";
import { runCases, usesFiles } from "../../classroom/assignments/file/tasks/cases.ts";
import type { Runner } from "../../classroom/marking/runner.ts";
import { clipped, visible } from "../../classroom/reports/display.ts";
import { describeProblem, unwrap, usageError } from "../../core/problem.ts";
import { counted, listed, quote } from "../../core/text.ts";
import { replaceFile } from "../../host/files.ts";
import { refuseOverwrite } from "../../host/overwrite.ts";
import { loadFile, readText } from "../assignment/load.ts";
import { STANDARD_INPUT } from "../io/files.ts";
import { EXIT, paint, print, printStyled, warn, warnOf, withStatus } from "../io/output.ts";
import { type ModelOptions, withModel } from "./model.ts";
import { play } from "./play.ts";

interface RecordOptions extends ModelOptions {
  readonly play?: boolean;
  readonly dialogue?: boolean;
  readonly task?: string;
  readonly name?: string;
  readonly hidden?: boolean;
}

/** A program that seeds its random numbers with the clock repeats itself within the same second. */
const PAUSE_MILLISECONDS = 1000;
const MOST_LINES_SHOWN = 12;

export async function run(path: string, command: readonly string[], options: RecordOptions): Promise<void> {
  if (path === STANDARD_INPUT) throw usageError("trove record needs the name of a file.");
  const text = await readText(path);
  const inputs: string[] = [];
  const opened = await loadFile(path, text, inputs);
  if (opened.fields.base)
    throw usageError(`${path} starts from a built-in assignment, so it has no cases to record.`);
  // An earlier backup may lie in the model answer's folder, but a link to a file there is none.
  const isBackup = (file: string) => !lstatSync(file).isSymbolicLink();
  refuseOverwrite([`${path}.bak`], [...inputs, options.from, ...command], isBackup);
  const ownFolder = usesFiles(opened.cases);
  const task = taskOf(opened, options.task);
  const add = (played: object) =>
    unwrap(withNewCase(opened, task, { name: options.name, hidden: options.hidden, ...played }), path);
  // A name that will not do is refused before the teacher has played.
  if (options.play) add({ input: [] });
  else if (opened.cases.length === 0) throw usageError(`${path} has no cases yet. Write one, or add --play.`);

  const { file, recordings } = await withModel(opened, command, options, async (runner) => {
    const plan = { name: "played", ownFolder, stopsAfterInput: options.dialogue };
    const played = options.play ? add(await play(runner, plan)) : undefined;
    const cases = played ? [played.added] : opened.cases;
    return {
      file: played?.file ?? opened,
      recordings: await withStatus("Recording…", () => record(opened, cases, runner, ownFolder)),
    };
  });

  const changes = recordings.flatMap((recording) => ("changes" in recording ? recording.changes : []));
  const { yaml } = unwrap(
    withEdits(
      file,
      changes.map(({ edit }) => edit),
    ),
    path,
  );
  const replaces = changes.some(({ before }) => before !== undefined);
  if (yaml.text !== opened.yaml.text) {
    if ((await readText(path)) !== text)
      throw usageError(`${path} was changed during the recording, so nothing was written. Record again.`);
    if (replaces) replaceFile(`${path}.bak`, text);
    replaceFile(path, text.includes("\r\n") ? yaml.text.replaceAll("\n", "\r\n") : yaml.text);
  }
  // A played dialogue is whole as it is, so it has no changes to show.
  const [played] = options.play ? recordings : [];
  if (played?.one.dialogue && "changes" in played && played.changes.length === 0)
    return print(
      `${path}: a dialogue of ${counted(played.one.dialogue.length, "step")} is recorded, from line ${yaml.lineOf(played.one.path)}.`,
    );
  report(recordings, ({ path: place }) => ({ line: yaml.lineOf(place) }), path);
  if (replaces) print(`The old version is saved as ${path}.bak.`);
}

function taskOf({ fields: { tasks } }: AssignmentFile, wanted: string | undefined): number {
  if (wanted === undefined) return tasks.length - 1;
  const named = tasks.findIndex(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const index = named >= 0 ? named : Number(wanted) - 1;
  if (index in tasks) return index;
  throw usageError(
    `There is no task ${quote(wanted)}. The tasks are ${listed(tasks.map(({ name }) => quote(name)))}.`,
  );
}

async function record(
  { included }: AssignmentFile,
  cases: readonly Case[],
  runner: Runner,
  ownFolder: boolean,
): Promise<Recording[]> {
  const shown = cases.map((one) => ({ ...one, hidden: false }));
  const first = await runCases(shown, runner, ownFolder);
  await sleep(PAUSE_MILLISECONDS);
  const second = await runCases(shown, runner, ownFolder);
  return shown.map((one) => recordingOf(one, included, first.get(one), second.get(one)));
}

function report(
  recordings: readonly Recording[],
  placeOf: (one: Case) => { line: number },
  path: string,
): void {
  const nameOf = ({ task, title }: Case) => `${task}: ${title}`;
  const changed = recordings.flatMap((recording) =>
    "changes" in recording && recording.changes.length > 0 ? recording : [],
  );
  for (const { one, changes } of changed)
    printStyled([paint(visible(nameOf(one)), "bold"), ...changes.flatMap(changeLines), ""]);
  for (const recording of recordings) {
    if (!("unread" in recording) || recording.unread.length === 0) continue;
    const { one, unread } = recording;
    const message = `In ${quote(nameOf(one), 200)} the model answer ends before ${quote(unread[0])} is typed. If a comma has split a line, put the line in quotes.`;
    warnOf([{ code: "bad-field", message, ...placeOf(one) }], path);
  }
  const refused = recordings.filter((recording) => "refusal" in recording);
  for (const { one, refusal } of refused) {
    const message = `${quote(nameOf(one), 200)} is not recorded. ${refusal}`;
    warn(`error: ${describeProblem({ code: "bad-field", message, ...placeOf(one) }, path)}`);
    process.exitCode = EXIT.negativeVerdict;
  }
  const same = recordings.length - changed.length - refused.length;
  const others = `${same > 0 ? `, ${same} unchanged` : ""}${refused.length > 0 ? `, ${refused.length} refused` : ""}`;
  print(`${path}: ${counted(changed.length, "case")} recorded${others}.`);
}

function changeLines({ title, before = "", after }: Change): string[] {
  const pieces = diffLines(before, after, { maxEditLength: 1000 }) ?? [
    ...diffLines(before, ""),
    ...diffLines("", after),
  ];
  const lines = pieces.flatMap(({ added, removed, value }) => {
    if (!added && !removed) return [];
    const own = value.replace(/\n$/, "").split("\n");
    const shown = own
      .slice(0, MOST_LINES_SHOWN)
      .map((line) => visible(clipped(line)).replace(/ (?= *$)/g, "·"));
    if (own.length > shown.length) shown.push(`(${counted(own.length - shown.length, "more line")})`);
    return shown.map((line) => paint(`  ${added ? "+" : "-"} ${line}`, added ? "green" : "red"));
  });
  return [
    ...(title === "expect" ? [] : [`  ${visible(title)}:`]),
    ...(lines.length > 0 ? lines : ["  (nothing)"]),
  ];
}
