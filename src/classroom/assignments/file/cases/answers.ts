// Looks for a case's `lines` and `pattern`. A question such as "odd or even?" holds the words of an answer, and is none.
import { quote } from "../../../../core/text.ts";
import { CannotTell } from "../../../marking/remarks.ts";
import type { Run } from "../../../marking/runner.ts";
import { firstMissing } from "../compare.ts";
import { cutAt } from "../prompts.ts";
import type { Case } from "../read.ts";

/** The size of a pattern times the length of the output. */
const MOST_PATTERN_WORK = 20_000_000;
/** A question offers a few answers, so a few are enough to know it by. */
const MOST_RIVALS = 50;
const MOST_QUESTION_LINES = 200;
const TOO_SOON = "only in a prompt, or before it has read the input. That does not count as an answer.";

type Wanted = string | NonNullable<Case["pattern"]>;

const wantedBy = ({ lines, pattern }: Case): Wanted[] => [...(lines ?? []), ...(pattern ? [pattern] : [])];
const wordsOf = (wanted: Wanted) => (typeof wanted === "string" ? wanted : wanted.pattern());

function holds(text: string, wanted: Wanted, { comparison, title }: Case): boolean {
  if (typeof wanted === "string") return firstMissing([wanted], text, comparison) === undefined;
  if (wanted.programSize() * text.length > MOST_PATTERN_WORK)
    throw new CannotTell(`The output of ${quote(title, 200)} is too long to search for its pattern.`);
  return wanted.test(text);
}

const expects = (one: Case, wanted: Wanted) =>
  wantedBy(one).some((own) => wordsOf(own) === wordsOf(wanted)) ||
  (typeof one.expect === "string" && holds(one.expect, wanted, one));

/** The last thing that one case looks for and the other does not. All before it may be a greeting or a menu. */
const answerOf = (one: Case, other: Case): Wanted | undefined =>
  wantedBy(one).findLast((wanted) => wordsOf(wanted).trim() !== "" && !expects(other, wanted));

/** A stretch of the output that cannot stand for one thing that the case looks for. */
interface Barred {
  readonly wanted: Wanted;
  readonly start: number;
  readonly end: number;
}

function barredIn(one: Case, { output, typedAt }: Run): Barred[] {
  if (!typedAt || !one.input?.length || wantedBy(one).length === 0) return [];
  const lines = cutAt(output, typedAt).flatMap((text, turn) =>
    [...text.matchAll(/.+/g)].map(({ 0: line, index }) => ({
      line,
      turn,
      start: (typedAt[turn - 1] ?? 0) + index,
    })),
  );
  const alike = one.siblings().filter((other) => other.input?.join("\n") !== one.input?.join("\n"));
  const rivals = [
    ...alike.filter(({ task }) => task === one.task),
    ...alike.filter(({ task }) => task !== one.task),
  ];
  const questions = new Map<Wanted, Set<string>>();
  const barred: Barred[] = [];
  for (const other of rivals.slice(0, MOST_RIVALS)) {
    const [wanted, theirs] = [answerOf(one, other), answerOf(other, one) ?? other.expect?.trim()];
    if (wanted === undefined || !theirs) continue;
    // Another task may well be about the greeting itself.
    if (other.task === one.task) barred.push({ wanted, start: 0, end: typedAt[0] ?? output.length });
    // Until the inputs part, both cases see the same text. A line of it with both answers is a question.
    const parting = one.input.findIndex((line, index) => line !== other.input?.[index]);
    const shared = lines.filter(({ turn }) => turn <= (parting < 0 ? (one.input?.length ?? 0) - 1 : parting));
    for (const { line } of shared.slice(-MOST_QUESTION_LINES))
      if (holds(line, wanted, one) && holds(line, theirs, other))
        questions.set(wanted, (questions.get(wanted) ?? new Set()).add(line));
  }
  for (const [wanted, texts] of questions)
    for (const { line, start } of lines)
      if (texts.has(line)) barred.push({ wanted, start, end: start + line.length });
  return barred;
}

/** Why the run lacks the case's `lines` or its `pattern`. */
export function missingAnswers(one: Case, run: Run): string[] {
  const barred = barredIn(one, run);
  return [missingLine(one, run, barred), missingPattern(one, run, barred)].flatMap((cause) => cause ?? []);
}

function missingLine({ lines, comparison }: Case, run: Run, barred: readonly Barred[]): string | undefined {
  const texts = lines ?? [];
  const isBarred = (index: number, offset: number) =>
    barred.some(
      ({ wanted, start, end }) =>
        offset >= start && offset < end && typeof wanted === "string" && texts.lastIndexOf(wanted) === index,
    );
  const turns = cutAt(run.output, run.typedAt);
  const missing = firstMissing(texts, turns, comparison, isBarred);
  if (missing === undefined) return undefined;
  const words = quote(missing, 160);
  if (firstMissing([missing], turns, comparison) === undefined)
    return firstMissing(texts, turns, comparison) === undefined
      ? `The program prints ${words} ${TOO_SOON}`
      : `${words} comes too early, or too few times.`;
  return firstMissing([missing], run.errorOutput, comparison) === undefined
    ? `The program prints ${words} on standard error, but this case looks for it on standard output.`
    : `The program does not print ${words}.`;
}

function missingPattern(one: Case, { output, typedAt }: Run, barred: readonly Barred[]): string | undefined {
  const { pattern } = one;
  if (!pattern) return undefined;
  // On the screen, Enter ends the prompt's line. A pattern may also be written for the bare output.
  const matches = (text: string) =>
    holds(
      cutAt(text, typedAt)
        .map((turn, at) => (at < (typedAt?.length ?? 0) ? turn.replace(/(?<=.)$/, "\n") : turn))
        .join(""),
      pattern,
      one,
    ) || holds(text, pattern, one);
  const words = quote(pattern.pattern(), 160);
  if (!matches(output)) return `Nothing in the output matches the pattern ${words}.`;
  // A pattern may begin in a prompt, but there has to be more to it than that.
  const own = barred.filter(({ wanted }) => wanted === pattern);
  const blanked = own.reduce(
    (text, { start, end }) =>
      matches(text.slice(start, end))
        ? text.slice(0, start) + "\n".repeat(end - start) + text.slice(end)
        : text,
    output,
  );
  return blanked === output || matches(blanked) ? undefined : `The pattern ${words} matches ${TOO_SOON}`;
}
