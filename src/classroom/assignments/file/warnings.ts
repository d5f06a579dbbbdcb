// Where a case is likely to fail a right program or to pass a wrong one, judged from the model answer's runs.
import { listed, quote, splitLines } from "../../../core/text.ts";
import type { Run } from "../../marking/runner.ts";
import { typedIn } from "./cases/dialogue.ts";
import { asExpected, differencesInOutput } from "./cases/output.ts";
import { firstMissing } from "./compare.ts";
import { hasCrashed, mistakesIn } from "./mistakes.ts";
import { onlyPrompts, turnsOf, withPrompts } from "./prompts.ts";
import type { AssignmentFile, Case } from "./read.ts";
import { adviceOn } from "./record.ts";

export interface Warning {
  /** The first case that it is about. */
  readonly one: Case;
  readonly message: string;
  /** How many more cases have the same. */
  readonly others: number;
}

const LONG_DECIMAL = /\d\.\d{7,}/;
const TWO_WORDS = /\p{L}{2}[^\p{L}]+\p{L}{2}/u;

/** `runs` are the model answer's, by their cases' ids. Each warning is given once. */
export function warningsAbout({ fields, tasks }: AssignmentFile, runs: readonly Run[]): Warning[] {
  const told = [
    fields.sheet ?? "",
    ...(fields.starter?.values() ?? []),
    ...(fields.supplied?.values() ?? []),
  ];
  // A sheet wraps its lines where it likes.
  const sheet = told.join("\n").replace(/ *\n\s*/g, (space) => (space.startsWith(" ") ? " " : "\n"));
  const warnings = new Map<string, Warning>();
  for (const { cases } of tasks) {
    for (const one of cases) {
      const run = runs.find(({ name }) => name === one.id);
      const ofRun =
        run && mistakesIn(one, run).length === 0
          ? [aboutPrompts(one, run, sheet), aboutAnswerInPrompt(one, run), aboutUnread(run)]
          : [];
      const words = fields.sheet && run ? aboutWords(one, run, sheet) : undefined;
      for (const message of [...ofRun, words, aboutOverlap(one, cases), aboutDecimals(one)]) {
        const known = warnings.get(message ?? "");
        if (message)
          warnings.set(message, known ? { ...known, others: known.others + 1 } : { one, message, others: 0 });
      }
    }
  }
  return [...warnings.values()];
}

/** The parts of a text that stay the same whatever is typed: all but its numbers and the case's own words. */
function fixedParts(text: string, one: Case): string[] {
  const given = [...typedIn(one), ...(one.args ?? []), ...(one.files?.values() ?? []), one.code ?? ""];
  const own = new Set(
    given
      .join(" ")
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  const marked = text.replace(/\p{L}+|-?\d+(\.\d+)?/gu, (word) =>
    /\d/.test(word) || own.has(word.toLowerCase()) ? "\n" : word,
  );
  return splitLines(marked).filter((part) => /\p{L}/u.test(part));
}

function isIn(sheet: string, part: string, { comparison }: Case): boolean {
  const plain = (text: string) =>
    (comparison.ignoresCase ? text.toLowerCase() : text).replace(/\s+/g, comparison.ignoresSpace ? "" : " ");
  return plain(sheet).includes(plain(part.trim()));
}

/** The case depends on a prompt if the model answer would fail it with that prompt in other words. */
function aboutPrompts(one: Case, run: Run, sheet: string): string | undefined {
  const failsWith = (prompt: string, other: string) =>
    mistakesIn(
      one,
      withPrompts(run, (own) => (own === prompt ? other : own)),
    ).length > 0;
  const prompts = [...new Set(turnsOf(run).map(({ prompt }) => prompt))].filter(
    (prompt) => prompt.trim() !== "",
  );
  const isGiven = (prompt: string) => {
    const parts = fixedParts(prompt, one);
    return (parts.length > 0 ? parts : [prompt]).every((part) => isIn(sheet, part, one));
  };
  const advice =
    typeof one.expect === "string" && !one.comparison.ignoresPrompts
      ? 'add "ignore: prompts" to the file and run trove record'
      : "take it out of the case";
  const unknown = prompts.filter(
    (prompt) => !isGiven(prompt) && failsWith(prompt, prompt.endsWith("\n") ? "…?\n" : "…? "),
  );
  if (unknown.length > 0) {
    const named = listed(unknown.slice(0, 3).map((prompt) => quote(prompt.replace(/\n+$/, ""), 80)));
    return `This case depends on the wording of a prompt that is not in the sheet: ${named}. A correct program that asks in other words will fail. Put the prompt in the sheet, or ${advice}.`;
  }
  const spaced = prompts.find(
    (prompt) => / $/.test(prompt) && !sheet.includes(prompt.slice(-4)) && failsWith(prompt, prompt.trimEnd()),
  );
  return (
    spaced &&
    `This case needs the space at the end of the prompt ${quote(spaced, 80)}, which the sheet does not show. Show a run with its typed answers in the sheet, or ${advice}.`
  );
}

const seenIn = ({ lines, dialogue }: Case) => [
  ...(lines ?? []),
  ...(dialogue ?? []).flatMap(({ see }) => see ?? []),
];

function aboutWords(one: Case, run: Run, sheet: string): string | undefined {
  // Prompts have a warning of their own.
  const prompts = turnsOf(run).map(({ prompt }) => prompt);
  const printed = typeof one.expect === "string" ? withPrompts(run, () => "").output : "";
  const texts = [
    printed,
    ...seenIn(one).filter((text) => !prompts.some((prompt) => prompt.includes(text))),
    ...(one.errors ?? []),
  ];
  const part = texts
    .flatMap((text) => fixedParts(text, one))
    .find((part) => TWO_WORDS.test(part) && !isIn(sheet, part, one));
  return (
    part &&
    `This case expects the words ${quote(part.trim(), 80)}, which are not in the sheet. Put them in the sheet, unless students can work them out.`
  );
}

/** A case may well look for a prompt. It is a slip if its text is in an answer too. */
function aboutAnswerInPrompt(one: Case, run: Run): string | undefined {
  const passes = (other: Run) => mistakesIn(one, other).length === 0;
  const silent = { ...run, output: "", typedAt: run.typedAt?.map(() => 0) };
  if (passes(silent) || !passes(onlyPrompts(run)) || !passes(withPrompts(run, () => ""))) return undefined;
  return "The text that this case looks for is also in a prompt, so a program that only asks will pass. Look for more of the answer.";
}

function aboutUnread({ input, typedAt }: Run): string | undefined {
  const unread = typedAt && input[typedAt.length];
  if (unread === undefined) return undefined;
  return `The model answer ends before ${quote(unread)} is typed. If a comma has split a line, put the line in quotes.`;
}

/** As "prime" is found in "not prime". */
function aboutOverlap(one: Case, cases: readonly Case[]): string | undefined {
  const answer = seenIn(one).at(-1);
  if (!answer || typeof one.expect === "string" || one.pattern || one.dialogue?.some(({ never }) => never))
    return undefined;
  const longer = cases
    .flatMap((other) => seenIn(other).at(-1) ?? [])
    .find(
      (text) =>
        text.trim() !== answer.trim() &&
        /\p{L}/u.test(answer) &&
        !firstMissing([answer], text, one.comparison),
    );
  return (
    longer &&
    `${quote(answer, 80)} is also found in ${quote(longer, 80)}, so a program that always prints that passes this case. Use "expect", or a dialogue with "never".`
  );
}

function aboutDecimals(one: Case): string | undefined {
  if (one.comparison.tolerance || ![one.expect ?? "", ...seenIn(one)].some((text) => LONG_DECIMAL.test(text)))
    return undefined;
  return 'This case expects a number with many decimals, and a correct program may round it differently. Add "tolerance: 0.000001".';
}

/** What the teacher probably meant, where the model answer fails a case. It begins with a space, or is empty. */
export function adviceOnFailure(one: Case, run: Run): string {
  if (hasCrashed(one, run)) return adviceOn(run);
  const { lines, comparison } = one;
  if (
    lines?.some(
      (text) =>
        firstMissing([text], run.output, comparison) && !firstMissing([text], run.errorOutput, comparison),
    )
  )
    return ' To look for it on standard error, use "errors" in place of "lines".';
  if (differencesInOutput(one, run).length === 0) return "";
  const loose = { ...one, comparison: { ...comparison, ignoresPrompts: true } };
  if (asExpected(loose, run).output !== run.output && differencesInOutput(loose, run).length === 0)
    return ' "expect" includes the prompts, unless you add "ignore: prompts" to the file.';
  return " If the model answer is right, run trove record to correct the case.";
}
