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
const [MOST_QUESTION_LINES, LONGEST_QUESTION] = [200, 500];
const MOST_MATCHES_IN_PROMPT = 20;
const BLOT = "\0";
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

/** Where one thing that a case looks for does not count. */
interface Barred {
  /** All that is printed before any input. */
  opening: boolean;
  /** These lines, wherever they are printed. */
  readonly questions: Set<string>;
}

function barredIn(one: Case, { output, typedAt }: Run): Map<Wanted, Barred> {
  const barred = new Map<Wanted, Barred>();
  const input = one.input ?? [];
  if (!typedAt || input.length === 0 || wantedBy(one).length === 0) return barred;
  const turns = cutAt(output, typedAt)
    .slice(0, input.length)
    .map((text) => text.match(/.+/g) ?? []);
  const others = one.siblings().filter((other) => other.input?.join("\n") !== input.join("\n"));
  const isNear = ({ task }: Case) => task === one.task;
  for (const other of [...others.filter(isNear), ...others.filter((other) => !isNear(other))].slice(
    0,
    MOST_RIVALS,
  )) {
    const [wanted, theirs] = [answerOf(one, other), answerOf(other, one) ?? other.expect?.trim()];
    if (wanted === undefined || !theirs) continue;
    const own = barred.get(wanted) ?? { opening: false, questions: new Set() };
    barred.set(wanted, own);
    // Another task may well be about the greeting itself.
    own.opening ||= isNear(other);
    // Until the inputs part, both cases see the same text. A line of it with both answers is a question.
    const parting = input.findIndex((line, index) => line !== other.input?.[index]);
    const shared = turns.slice(0, parting < 0 ? undefined : parting + 1).flat();
    for (const line of new Set(shared.slice(-MOST_QUESTION_LINES)))
      if (line.length <= LONGEST_QUESTION && holds(line, wanted, one) && holds(line, theirs, other))
        own.questions.add(line);
  }
  return barred;
}

/** The output between typed lines, with `change` made to each barred stretch. */
function changed(turns: readonly string[], barred: Barred | undefined, change: (text: string) => string) {
  const questions = new Map([...(barred?.questions ?? [])].map((line) => [line, change(line)]));
  return turns.map((text, turn) =>
    turn === 0 && barred?.opening ? change(text) : text.replace(/.+/g, (line) => questions.get(line) ?? line),
  );
}

/** Why the run lacks the case's `lines` or its `pattern`. */
export function missingAnswers(one: Case, run: Run): string[] {
  const barred = barredIn(one, run);
  return [missingLine(one, run, barred), missingPattern(one, run, barred)].flatMap((cause) => cause ?? []);
}

function missingLine({ lines, comparison }: Case, run: Run, barred: Map<Wanted, Barred>): string | undefined {
  const texts = lines ?? [];
  const turns = cutAt(run.output, run.typedAt);
  const masks = texts.map((text, index) =>
    barred.has(text) && texts.lastIndexOf(text) === index
      ? changed(turns, barred.get(text), (stretch) => BLOT.repeat(stretch.length)).join("")
      : "",
  );
  const isBarred = (index: number, offset: number) => masks[index][offset] === BLOT;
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

function missingPattern(one: Case, run: Run, barred: Map<Wanted, Barred>): string | undefined {
  const { pattern } = one;
  if (!pattern) return undefined;
  // On the screen, Enter ends the prompt's line. A pattern may also be written for the bare output.
  const withEnter = (text: string, turn: number, { length }: readonly string[]) =>
    turn < length - 1 && /[^\n]$/.test(text) ? `${text}\n` : text;
  const matches = (turns: readonly string[]) =>
    [turns.map(withEnter), turns].some((texts) => holds(texts.join(""), pattern, one));
  const turns = cutAt(run.output, run.typedAt);
  const words = quote(pattern.pattern(), 160);
  if (!matches(turns)) return `Nothing in the output matches the pattern ${words}.`;
  const rest = changed(turns, barred.get(pattern), (stretch) => withoutMatches(stretch, pattern));
  return matches(rest) ? undefined : `The pattern ${words} matches ${TOO_SOON}`;
}

/** Blots out only the end of each match, since a pattern may rightly begin in a prompt. */
function withoutMatches(stretch: string, pattern: Exclude<Wanted, string>): string {
  let text = stretch;
  for (let tries = 0; tries < MOST_MATCHES_IN_PROMPT; tries++) {
    const matcher = pattern.matcher(text);
    if (!matcher.find()) return text;
    text = text.slice(0, Math.max(matcher.end() - 1, 0)) + BLOT + text.slice(matcher.end());
  }
  return "\n";
}
