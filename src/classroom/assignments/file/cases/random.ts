// Programs that use chance.
import * as v from "valibot";
import { isSource } from "../../../languages.ts";
import type { Run } from "../../../marking/runner.ts";
import type { Draw, Program } from "../../../program.ts";
import type { CaseKind } from "../kind.ts";
import { inEditor, optional } from "../values.ts";

const DRAW = 'a choice such as "4 of 6", or a number from 0 up to but not including 1';
const MOST_OUTCOMES = 1_000_000;

function drawOf(written: string): Draw | undefined {
  if (/^(0?\.\d{1,15}|0)$/.test(written)) return { share: Number(written) };
  const [which, outcomes] = /^(\d+) +of +(\d+)$/i.exec(written)?.slice(1).map(Number) ?? [0, 0];
  // The middle of its range, so that every way of rounding agrees.
  const share = (which - 0.5) / outcomes;
  return which >= 1 && which <= outcomes && outcomes <= MOST_OUTCOMES ? { share, outcomes } : undefined;
}

export const RANDOM_FIELDS = {
  random: optional(
    `The random numbers that the program gets, in turn. Each is ${DRAW}.`,
    v.pipe(
      v.unknown(),
      v.transform((given) => (Array.isArray(given) ? given : [given])),
      v.array(
        v.pipe(
          v.string(DRAW),
          v.check((written) => drawOf(written) !== undefined, DRAW),
        ),
      ),
      v.transform((draws) => draws.flatMap((written) => drawOf(written) ?? [])),
      inEditor({ type: ["string", "number", "array"], items: { type: ["string", "number"] } }),
    ),
  ),
};

const USES_CHANCE = /random|\b(s?rand|shuffle|secrets|mt19937)\b/i;
/** Such a program repeats itself within the same second, so repeating the case would show nothing. */
const SEEDS_BY_CLOCK = /\bsrand\s*\([^;]*\btime\s*\(/;
/** A program that tosses one coin gives the same output this often by luck once in 256 times. */
const REPEATS_WITH_CHANCE = 8;
/** Where the source shows no sign of chance, only the first failed case is repeated, once. */
const REPEATS_OTHERWISE = 1;
const FLAG =
  'The program failed a case, but its output changes from run to run, so the mark may depend on luck. If it should use random numbers, add "random" to the case.';

/** Where an object lies in memory differs from run to run, and is no matter of luck. */
const withoutAddresses = ({ output }: Run) => output.replace(/\b0x[\da-f]+|@[\da-f]{4,}\b/gi, "");

async function sourceOf(program: Program): Promise<string> {
  try {
    const paths = (await program.listFiles()).filter(isSource);
    return (await Promise.all(paths.map((path) => program.readFile(path)))).join("\n");
  } catch {
    // A folder that is too large to read must not cost the marks.
    return "";
  }
}

export const RANDOM: CaseKind = {
  has: () => true,
  script: ({ random }) => (random?.length ? { random } : {}),
  async afterFailure(one, run, { runner, remarks }) {
    if (run.ending.kind !== "exited" && run.ending.kind !== "stopped") return;
    const repeatsSoFar = runner.repeats;
    if (repeatsSoFar >= REPEATS_WITH_CHANCE || remarks.flags.some(({ reason }) => reason === FLAG)) return;
    const source = await sourceOf(runner.program);
    const isFixed = (one.random?.length ?? 0) > 0;
    if (!isFixed && SEEDS_BY_CLOCK.test(source)) return remarks.flag(FLAG);
    const most = !isFixed && USES_CHANCE.test(source) ? REPEATS_WITH_CHANCE : REPEATS_OTHERWISE;
    while (runner.repeats < most) {
      const again = await runner.repeat(run);
      if (again.ending.kind === "timed-out") return;
      if (withoutAddresses(again) !== withoutAddresses(run)) return remarks.flag(FLAG);
    }
  },
};
