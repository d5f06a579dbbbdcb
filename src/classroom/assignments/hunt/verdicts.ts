// Gives each fault to one check, so that a mistake costs marks once.
import { blockedBy, checksOf, PASSED, type Verdict, type Verdicts } from "../../marking/scheme.ts";
import type { Hunt } from "./hunts.ts";
import type { Judgement } from "./judge.ts";
import type { Fault } from "./route.ts";
import { type Check, HUNT_SCHEME } from "./scheme.ts";

type FoundFault = Fault & { readonly judgement: Judgement };
type Fail = (fault: FoundFault) => Verdict<Check>;

/** These are judged in the plain hunts. In any other hunt, the same fault belongs to what is new there. */
const OF_PLAIN_HUNTS: readonly Check[] = ["steps", "closest", "stops", "result", "haul"];
/** These follow from the program's own haul, so they are the same in any hunt. */
const OF_ANY_HUNT: readonly Check[] = ["total", "ascending", "descending", "equalScores", "ends"];
/** While one of these is wrong, a hunt may be impossible to follow to its end. */
const OF_THE_ROUTE: readonly Check[] = ["steps", "closest", "stops"];
/** A limit is kept if the hunts within it are played at all, however badly. */
const LIMIT_CHECKS: readonly Check[] = ["treasureLimit", "wishTooLarge", "timeLimit"];

/** A check cannot be judged in a hunt that goes wrong while one of these is wrong too. */
const BUILDS_ON: Readonly<Partial<Record<Check, readonly Check[]>>> = {
  anyScore: ["total"],
  wishTooLarge: ["wishlist"],
  wishTimeout: ["wishlist", "timeout"],
  timeLimit: ["timeout"],
  emptyHaul: ["timeout", "haul", "ends"],
  twoRobots: ["closest"],
  twoRobotsWish: ["twoRobots", "wishlist", "closest"],
  walls: ["closest"],
  exhausted: ["walls", "result"],
  wishUnreachable: ["walls", "wishTooLarge"],
};

const SHARED = [...OF_PLAIN_HUNTS, ...OF_ANY_HUNT];

const faultsIn = (judged: readonly Judgement[]) =>
  judged.flatMap((judgement) => judgement.faults.map((fault) => ({ ...fault, judgement })));

export function verdictsOn(
  judged: readonly Judgement[],
  hunts: readonly Hunt[],
  fail: Fail,
): Verdicts<Check> {
  const verdicts: Verdicts<Check> = {};
  for (const check of SHARED) verdicts[check] = sharedVerdict(check, judged, verdicts, fail);
  for (const check of checksOf(HUNT_SCHEME).filter((one) => !SHARED.includes(one))) {
    const own = judged.filter(({ hunt }) => hunt.check === check);
    const verdict = ownVerdict(check, faultsIn(own), verdicts, fail);
    const wereAllPlayed = own.length === hunts.filter((hunt) => hunt.check === check).length;
    if (verdict !== PASSED || wereAllPlayed) verdicts[check] = verdict;
  }
  return verdicts;
}

function sharedVerdict(check: Check, judged: readonly Judgement[], earlier: Verdicts<Check>, fail: Fail) {
  const isPlain = OF_PLAIN_HUNTS.includes(check);
  const some = judged.filter(({ hunt }) =>
    isPlain ? hunt.check === "plain" : hunt.check !== "anyScore" && hunt.check !== "emptyHaul",
  );
  const fault = faultsIn(some).find(({ topic }) => topic === check);
  // Positions that are printed wrongly can look like a wrong turn.
  if (fault) return isPlain && earlier.steps?.status === "failed" ? blockedBy<Check>("steps") : fail(fault);
  if (some.some(({ shownRight }) => shownRight.has(check))) return PASSED;
  return blockedBy(SHARED.findLast((other) => earlier[other]?.status === "failed") ?? "steps");
}

/** For a check with hunts of its own. A fault that an earlier check explains is ignored, or else it blocks. */
function ownVerdict(check: Check, faults: readonly FoundFault[], earlier: Verdicts<Check>, fail: Fail) {
  const isWrong = (other: Check) => earlier[other] !== undefined && earlier[other] !== PASSED;
  const wrongBases = BUILDS_ON[check]?.filter(isWrong) ?? [];
  const wrongFeature = wrongBases.find((base) => !SHARED.includes(base));
  function isExplained({ topic, isFatal, judgement }: FoundFault): boolean {
    if (judgement.hunt.refusal && LIMIT_CHECKS.includes(check)) return false;
    return wrongFeature !== undefined || isWrong(topic) || (isFatal === true && OF_THE_ROUTE.some(isWrong));
  }
  function blocks({ topic, isFatal, line }: FoundFault): boolean {
    if (LIMIT_CHECKS.includes(check)) return line?.keyword === "Refused";
    return isFatal || wrongBases.includes(topic) || (wrongFeature !== undefined && !isWrong(topic));
  }
  const unexplained = faults.find((fault) => !isExplained(fault));
  if (unexplained) return fail(unexplained);
  const blocking = faults.find(blocks);
  return blocking ? blockedBy(wrongBases.at(0) ?? blocking.topic) : PASSED;
}
