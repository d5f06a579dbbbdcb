// In Java, `Game` must do the work itself. A method that is missing or hollow costs its task, whatever `Main` prints.
import { counted, quote } from "../../../core/text.ts";
import { stateLine } from "../../../games/stones/text.ts";
import type { Run } from "../../marking/runner.ts";
import { blockedBy, checksByTask, failed, type Verdicts } from "../../marking/scheme.ts";
import { reportOf, withoutReports } from "./driver.ts";
import type { GameLog } from "./log.ts";
import { QUESTIONS } from "./opening.ts";
import { type Check, STONES_SCHEME } from "./scheme.ts";
import { CLOSING, readTranscript } from "./transcript.ts";

export interface Fault {
  readonly run: Run;
  readonly check: Check;
  readonly cause: string;
  /** The other checks that it costs. Left out, it costs all of its check's task. */
  readonly alsoCosts?: readonly Check[];
}

const missing = (method: string) => `Game has no ${method}() yet. It must be public and take no parameters.`;
const NO_CLASS = "There is no class Game, so there is no";

/** What the driver may report, the first check of the task that this costs, and why. */
const REPORTED: readonly (readonly [finding: string, check: Check, cause: string])[] = [
  ["no class", "showPlayer", `${NO_CLASS} toString() that returns the state line.`],
  ["no class", "prompt", `${NO_CLASS} turn().`],
  ["no class", "win", `${NO_CLASS} isOver().`],
  ["no class", "winLine", `${NO_CLASS} play().`],
  [
    "no constructor",
    "askCombination",
    "Game has no constructor without parameters, so new Game() cannot ask the questions.",
  ],
  ["no toString", "showPlayer", missing("toString")],
  ["printing toString", "showPlayer", "toString() prints. It must return the state line, and print nothing."],
  ["no turn", "prompt", missing("turn")],
  ["no isOver", "win", missing("isOver")],
  ["wrong isOver", "win", "Before the first move isOver() must return false, and it does not."],
  ["no play", "winLine", missing("play")],
  [
    "silent play",
    "winLine",
    "play() prints nothing. It must play the whole game, and print the closing line.",
  ],
];

const ONLY_SETS_UP = "It must only ask the three questions and set the game up.";

/** What one driven run shows by itself. */
export function reportedFaults(run: Run, { play }: GameLog): Fault[] {
  const { has, constructorOutput } = reportOf(run);
  const faults = REPORTED.filter(([finding]) => has(finding)).map(([, check, cause]) => ({
    run,
    check,
    cause,
  }));
  // A constructor that never returned has printed all of the output.
  const printed = constructorOutput ?? run.output;
  const plays = /l\W+r\W+p\W+d/.test(printed);
  if (!plays && !printed.includes(`${play.level.name}(`)) return faults;
  const cause = `The constructor of Game ${plays ? "plays the game" : "prints the state line"}. ${ONLY_SETS_UP}`;
  // Once the game has been played, isOver() is right to return true.
  const others = faults.filter(({ check }) => !(plays && check === "win" && has("wrong isOver")));
  return [{ run, check: "askCombination", cause }, ...others];
}

/** Where the methods do less than `Main` did in the same game. A mistake that `Main` has too is charged there. */
export function hollowMethod(run: Run, main: GameLog): Fault | undefined {
  const { has, constructorOutput, states } = reportOf(run);
  if (main.offScriptBy || has("no class") || has("no toString")) return undefined;
  const fault = (check: Check, cause: string) => ({ run, check, cause });
  if (constructorOutput === undefined)
    return fault("askCombination", `new Game() does not work without Main. ${ONLY_SETS_UP}`);
  if (QUESTIONS.some(({ topic }) => topic.test(main.transcript.opening) && !topic.test(constructorOutput)))
    return fault("askCombination", "new Game() must ask the three questions itself, and it does not.");

  const { steps } = main.play;
  const { frames } = main.transcript;
  const lines = [steps[0].before, ...steps.map(({ after }) => after)].map(stateLine);
  const differs = (at: number) =>
    ![lines[at], frames.at(at)?.state.trim()].some((line) => line && main.same(line, states.at(at) ?? ""));
  const returned = (at: number) =>
    `toString() must return ${quote(lines[at], 100)}, but ${at < states.length ? `it returns ${quote(states[at], 100)}` : "the program stops"}.`;
  if (differs(0)) return fault("showPlayer", `After new Game(), ${returned(0)}`);
  if (has("no turn")) return undefined;
  // The chest may open only when isOver() is asked, so the last line is left out.
  const wrong = steps.slice(0, -1).findIndex((_, index) => differs(index + 1));
  const endsEarly = has("over") && states.length === wrong + 1;
  if (wrong >= 0 && !endsEarly) {
    const cause = `turn() must read a move and make it. After the move ${steps[wrong].move}, ${returned(wrong + 1)}`;
    return fault(wrong === 0 ? "prompt" : steps[wrong].check, cause);
  }
  if (!run.output.includes(frames.at(1)?.prompt.trim() ?? ""))
    return {
      ...fault("prompt", "turn() must print the move prompt itself, and it does not."),
      alsoCosts: [],
    };
  if (has("over") && states.length === lines.length) return undefined;
  const end = steps[steps.length - 1].after.chest.isOpen() ? "the chest opens" : "the moves run out";
  return fault(
    "win",
    `In this game ${end} after ${counted(steps.length, "turn")}. isOver() must return true then, and false before.`,
  );
}

/** Where `play()` does less than was seen in the same game. */
export function hollowPlay(run: Run, seen: GameLog): Fault | undefined {
  if (seen.offScriptBy || reportOf(run).constructorOutput === undefined) return undefined;
  const own = readTranscript(run.output, seen.play.level.name, seen.play.input.length);
  const [shown, due] = [own, seen.transcript].map(({ frames }) => frames.filter(({ state }) => state).length);
  const fault = (cause: string, alsoCosts?: Check[]): Fault => ({ run, check: "winLine", cause, alsoCosts });
  if (shown < due - 1)
    return fault("play() must take turns until the game is over, and it stops before that.");
  if (shown < due)
    return fault("play() must print the state line before the first move and after every move.", [
      "loseLine",
    ]);
  if (CLOSING.test(seen.transcript.closing) && !CLOSING.test(own.closing))
    return fault("play() must print the closing line itself, and it does not.", ["loseLine"]);
  return undefined;
}

export const withoutMain = (run: Run): Fault => ({
  run,
  check: "winLine",
  cause: "There is no Main yet that plays a whole game and prints its closing line.",
  alsoCosts: ["loseLine"],
});

/** Of several faults in one task, the first is told. */
export function chargeFaults(verdicts: Verdicts<Check>, faults: readonly Fault[]): Verdicts<Check> {
  const charged = { ...verdicts };
  for (const { run, check, cause, alsoCosts } of faults.toReversed()) {
    for (const other of alsoCosts ?? checksByTask(STONES_SCHEME).get(STONES_SCHEME[check][0]) ?? [])
      charged[other] = blockedBy(check);
    charged[check] = failed({ run: withoutReports(run), cause, screen: "" });
  }
  return charged;
}
