import { type Random, seededRandom } from "../../core/random.ts";
import { counted } from "../../core/text.ts";
import { mergeSort } from "../../games/hunt/sort.ts";
import { TREASURE_TYPES } from "../../games/hunt/treasure.ts";
import type { Assignment } from "../marking/assignment.ts";
import { causeOfStop } from "../marking/causes.ts";
import { USUAL_FORMULA } from "../marking/formula.ts";
import type { Run } from "../marking/runner.ts";
import { blockedBy, checksOf, failed, PASSED, type Scheme, type Verdicts } from "../marking/scheme.ts";

const SCHEME = {
  order: ["Sorting", 50, "The highest score comes first"],
  ties: ["Sorting", 40, "Equal scores keep their order"],
  single: ["Sorting", 10, "A haul of one treasure"],
} as const satisfies Scheme<string>;

type Check = keyof typeof SCHEME;

interface Scored {
  readonly type: string;
  readonly score: number;
}

const PRINTED_TREASURE = new RegExp(`(${TREASURE_TYPES.join("|")})[^\\w\\n-]+(-?\\d+)`, "g");
const written = (haul: readonly Scored[]) => haul.map(({ type, score }) => `${type} ${score}`);

export const HAUL_ASSIGNMENT: Assignment = {
  name: "haul",
  title: "Sorting the haul",
  scheme: SCHEME,
  formula: USUAL_FORMULA,
  async check(runner, { seed }) {
    const hauls = haulsFor(seededRandom(`haul ${seed}`));
    const checks = checksOf(SCHEME);
    const runs = await runner.runAll(
      checks.map((name) => ({ name, input: [written(hauls[name]).join(", ")] })),
    );
    const verdicts: Verdicts<Check> = {};
    for (const [index, check] of checks.entries()) {
      const run = runs[index];
      if (run) verdicts[check] = judge(run, hauls[check]);
    }
    if (verdicts.order !== PASSED) verdicts.ties = blockedBy("order");
    return verdicts;
  },
};

function haulsFor(random: Random): Record<Check, Scored[]> {
  const [a, b, c] = random.shuffled(TREASURE_TYPES);
  // Of one, two and three digits, which come in the opposite order when they are compared as text.
  const [low, middle, high] = [random.between(7, 9), random.between(30, 69), random.between(100, 299)];
  const haulOf = (types: readonly string[], scores: Record<string, number>) =>
    types.map((type) => ({ type, score: scores[type] }));
  return {
    order: haulOf([b, a, c, ...random.shuffled([a, b, c, random.pick([a, b, c])])], {
      [a]: low,
      [b]: middle,
      [c]: high,
    }),
    // Neither the alphabet nor its reverse gives the tied ones' order, and nor does turning them round.
    ties: haulOf([a, b, c, a, a, b, c], { [a]: middle, [b]: middle, [c]: high }),
    single: haulOf([a], { [a]: middle }),
  };
}

function judge(run: Run, haul: readonly Scored[]) {
  const shown = Array.from(run.output.matchAll(PRINTED_TREASURE), ([, type, score]) => ({
    type,
    score: Number(score),
  }));
  const [expected, actual] = [mergeSort(haul, "descending"), shown].map((some) => written(some).join(", "));
  const cause = causeOfStop(run) ?? (expected === actual ? undefined : causeOfDisorder(haul, shown));
  if (cause === undefined) return PASSED;
  const screen = `Haul: ${run.input[0]}\n`;
  return failed({ run, cause, screen, difference: { kind: "text", expected, actual } });
}

function causeOfDisorder(haul: readonly Scored[], shown: readonly Scored[]): string {
  if (shown.length !== haul.length)
    return `The haul has ${counted(haul.length, "treasure")}, but the program prints ${shown.length}: print each one once, as its kind and its score.`;
  if (written(shown).sort().join() !== written(haul).sort().join())
    return "The printed treasures are different from the ones in the haul: keep each kind with its own score.";
  const rise = shown.findIndex(({ score }, index) => index > 0 && score > shown[index - 1].score);
  if (rise < 0)
    return "Treasures with equal scores have changed places: the one that was picked up first stays first.";
  const [before, after] = written(shown.slice(rise - 1));
  return `${before} is printed before ${after}, which has a higher score.`;
}
