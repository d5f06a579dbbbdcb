// Cases that type a line, look at the answer, and go on. The program is stopped after the last step.
import * as v from "valibot";
import { fields } from "../../../../core/schema.ts";
import { quote } from "../../../../core/text.ts";
import { isPause } from "../../../marking/pause.ts";
import { CannotTell } from "../../../marking/remarks.ts";
import type { Run } from "../../../marking/runner.ts";
import { firstMissing } from "../compare.ts";
import { type Mistake, screenOf } from "../differences.ts";
import type { CaseKind, Fault } from "../kind.ts";
import { cutAt, turnsOf } from "../prompts.ts";
import type { Case } from "../read.ts";
import { lines, optional, yesOrNo } from "../values.ts";

const STEP = fields({
  type: optional("A line to type.", lines),
  see: optional("Text that must be printed since the last typed line.", lines),
  never: optional("Text that must not be printed since the last typed line.", lines),
  waits: optional("With true, the program must now ask for more input.", yesOrNo),
  ends: optional("With true, the program must now have ended.", yesOrNo),
});
export type Step = v.InferOutput<typeof STEP>;

const STEPS = 'a list of steps, each after a dash, such as "- type: 3"';
export const DIALOGUE_FIELDS = {
  dialogue: optional(
    "Steps in place of input: type, see, never, waits and ends. The program is stopped after the last.",
    v.pipe(v.array(STEP, STEPS), v.nonEmpty(STEPS)),
  ),
};

export const DIALOGUE: CaseKind = {
  has: ({ dialogue }) => Array.isArray(dialogue),
  fault,
  expectsSomething: ({ dialogue }) =>
    (dialogue ?? []).some((step) => step.see || step.never || mustWait(step) !== undefined),
  script: (one) => ({ input: typedIn(one), stopsAfterInput: true, isComplete: undefined }),
  mistakes,
  excuses: ({ dialogue }, { ending, typedAt, input }) =>
    ending.kind === "stopped" ||
    // Once the last text is seen, the dialogue is over, whatever the program works at next.
    (ending.kind === "timed-out" && typedAt?.length === input.length && isOnlySeeing(dialogue?.at(-1))),
};

export const typedIn = ({ dialogue, input }: Case) =>
  dialogue?.flatMap(({ type }) => type ?? []) ?? input ?? [];

const mustWait = ({ waits, ends }: Step) => waits ?? (typeof ends === "boolean" ? !ends : undefined);
const isOnlySeeing = (step?: Step) => !!step?.see && !step.never && mustWait(step) === undefined;

function fault({ dialogue, input }: Case): Fault | undefined {
  if (input)
    return {
      at: ["input"],
      message: 'A case has "input" or "dialogue", not both. Use a "type" step for each line.',
    };
  let hasEnded = false;
  for (const [index, step] of (dialogue ?? []).entries()) {
    const message = faultOfStep(step, hasEnded);
    if (message) return { at: ["dialogue", index], message };
    hasEnded ||= mustWait(step) === false;
  }
  return undefined;
}

function faultOfStep(step: Step, hasEnded: boolean): string | undefined {
  const [empty] =
    Object.entries(step).find(
      ([, value]) => value === null || (Array.isArray(value) && value.length === 0),
    ) ?? [];
  if (empty === "type") return '"type" has no value. To press only Enter, write type: "".';
  if (empty) return `${quote(empty)} has no value.`;
  if (Object.keys(step).length === 0) return "This step is empty.";
  if ([...(step.see ?? []), ...(step.never ?? [])].some((text) => text.trim() === ""))
    return '"see" and "never" need text, and cannot look for an empty line.';
  if (typeof step.waits === "boolean" && step.waits === step.ends)
    return 'A program either waits or ends. Keep "waits" or "ends".';
  return hasEnded && (step.type || mustWait(step))
    ? "An earlier step says that the program has ended, so it cannot read more input."
    : undefined;
}

function mistakes(one: Case, run: Run): Mistake[] {
  const { typedAt, errorsAt, input } = run;
  if (!typedAt)
    throw new CannotTell(
      "The program never seems to wait for its input, so the marker cannot test it with a dialogue.",
    );
  const [outputs, errors] = [cutAt(run.output, typedAt), cutAt(run.errorOutput, errorsAt)];
  let turn = 0;
  for (const step of one.dialogue ?? []) {
    turn += step.type?.length ?? 0;
    const when =
      turn === 0
        ? "At its start"
        : input[turn - 1] === ""
          ? "After an empty line is typed"
          : `After ${quote(input[turn - 1], 80)} is typed`;
    const waits = turn < typedAt.length || run.ending.kind === "stopped";
    // A person at a terminal sees both streams.
    const shown = [outputs[turn], errors[turn] ?? ""];
    const wrong =
      turn > typedAt.length ? "" : (wrongText(step, shown, one) ?? wrongState(step, waits, run, turn));
    if (wrong === undefined) continue;
    const cause = wrong
      ? `${when}, the program ${wrong}.`
      : `The program ends before ${quote(input[typedAt.length], 80)} can be typed. It should ask for more input.`;
    const screen = screenOf({ ...run, typedAt: typedAt.slice(0, turn) }, typedAt[turn]);
    return [{ run, cause, screen: screen + (errors[Math.min(turn, typedAt.length)] ?? "") }];
  }
  return [];
}

function wrongText(
  { see, never }: Step,
  streams: readonly string[],
  { comparison }: Case,
): string | undefined {
  const screen = streams.join("\n");
  const lacks = (texts: readonly string[]) =>
    firstMissing(
      texts.map((text) => text.trim()),
      screen,
      comparison,
    );
  const missing = lacks(see ?? []);
  if (missing !== undefined)
    return lacks([missing]) === undefined
      ? `prints ${quote(missing, 160)} too early, or too few times`
      : `does not print ${quote(missing, 160)}`;
  const unwanted = never?.find((text) => lacks([text]) === undefined);
  return unwanted && `prints ${quote(unwanted, 160)}, which it must not print here`;
}

function wrongState(step: Step, waits: boolean, run: Run, turn: number): string | undefined {
  const wanted = mustWait(step);
  if (wanted === undefined || wanted === waits) return undefined;
  if (wanted) return "ends, but it should ask for more input";
  // A program may wait for Enter at its end. A prompt that it has shown before is no such pause.
  const prompts = turnsOf(run).map(
    ({ before, prompt }) => (before + prompt).trimEnd().split("\n").at(-1) ?? "",
  );
  const isPaused = isPause(prompts[turn]) && prompts.indexOf(prompts[turn]) === turn;
  return isPaused ? undefined : "waits for more input, but it should end";
}
