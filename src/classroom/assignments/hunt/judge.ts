// Judges one run. The total and the sort are judged by the program's own haul, so a wrong route does not cost them.
import { unwrap } from "../../../core/problem.ts";
import { huntLevel } from "../../../games/hunt/level.ts";
import { huntRules } from "../../../games/hunt/rules.ts";
import { mergeSort } from "../../../games/hunt/sort.ts";
import { TREASURE_TYPES } from "../../../games/hunt/treasure.ts";
import { causeOfStop, endedBadly } from "../../marking/causes.ts";
import type { Run } from "../../marking/runner.ts";
import { type Keyword, type Line, linesIn, NOTHING, typesOf } from "./dialogue.ts";
import type { Hunt } from "./hunts.ts";
import { type Fault, followRoute } from "./route.ts";
import type { Check } from "./scheme.ts";

/** What one run shows. A topic that is in neither list could not be judged. */
export class Judgement {
  readonly faults: Fault[] = [];
  readonly shownRight = new Set<Check>();
  readonly lines: readonly Line[];

  constructor(
    readonly hunt: Hunt,
    readonly run: Run,
  ) {
    this.lines = linesIn(run.output);
    if (hunt.refusal) this.judgeRefusal(hunt.refusal);
    else this.judgeHunt();
  }

  private withValues(keyword: Keyword): Line[] {
    return this.lines.filter((line) => line.keyword === keyword && line.values.length > 0);
  }

  /** Why the line is not there, if the way in which the run ended tells. */
  private whyMissing(keyword: Keyword): string {
    if (linesIn(this.run.errorOutput).some((line) => line.keyword === keyword && line.values.length > 0))
      return " It is on standard error. Print it in the usual way.";
    return endedBadly(this.run) ? ` ${causeOfStop(this.run)}` : "";
  }

  /** The fault, unless the program has this line with these values, and no other line with its keyword. */
  private compare(topic: Check, keyword: Keyword, wanted: string, cause: string): Fault | undefined {
    const lines = this.withValues(keyword);
    const tidy = (text: string) => text.replace(/s$|\.0+$/, "");
    const wrong = lines.find(({ values }) => tidy(values.join(" ")) !== tidy(wanted));
    const expected = `${keyword}: ${wanted}`;
    if (wrong) {
      const isUnreadable = keyword === "Total" && wrong.values.length > 1;
      const twice = lines.length > 1 ? ` Print only one ${keyword} line.` : "";
      return { topic, cause: cause + twice, expected, line: wrong, isUnreadable };
    }
    if (lines.length > 0) return undefined;
    const line = this.lines.findLast((one) => one.keyword === keyword);
    const missing = line
      ? `The ${keyword} line does not have the form that the task sheet gives.`
      : `The program prints no ${keyword} line.${this.whyMissing(keyword)}`;
    return { topic, cause: missing, expected, line, isUnreadable: line?.hasText };
  }

  private judgeRefusal(refusal: string): void {
    const { check, about } = this.hunt;
    const topic = check as Check;
    const fault = this.compare(topic, "Refused", refusal, "The word after Refused is wrong.");
    const line = this.lines.find(({ keyword, values }) => keyword === "Step" && values.length > 1);
    if (fault) this.faults.push({ ...fault, cause: `${about} ${fault.cause}` });
    else if (line || endedBadly(this.run)) {
      const instead = line ? "But it starts the hunt." : causeOfStop(this.run);
      this.faults.push({ topic, line, cause: `After the Refused line, the program must end. ${instead}` });
    }
  }

  private judgeHunt(): void {
    const level = unwrap(huntLevel(this.hunt.setUp));
    const [refused] = this.withValues("Refused");
    if (refused) {
      const cause = `${this.hunt.about ?? ""} The program refuses this hunt, but it is allowed.`.trim();
      this.faults.push({ topic: "steps", cause, line: refused, isFatal: true });
      return;
    }
    const { end, faults } = followRoute(level, this.lines);
    const record = (topic: Check, fault: Fault | undefined) =>
      fault ? this.faults.push({ state: end, ...fault }) : this.shownRight.add(topic);
    for (const fault of faults)
      record(fault.topic, fault.line ? fault : { ...fault, cause: fault.cause + this.whyMissing("Step") });
    const isFollowed = !faults.some(({ isFatal }) => isFatal);
    if (faults[0]?.topic !== "steps") this.shownRight.add("steps");
    if (faults.length === 0 || (faults[0].topic === "stops" && end.haul.length > 2))
      this.shownRight.add("closest");
    if (isFollowed) {
      this.shownRight.add("stops");
      record(
        "result",
        this.compare("result", "Result", huntRules.outcome(level, end), "The result is wrong."),
      );
      const cause = "The haul is not what was collected in these steps, in the order of collecting.";
      record("haul", this.compare("haul", "Haul", typesOf(end.haul), cause));
    }
    const own = this.withValues("Haul").at(0)?.values;
    const types = own ?? (isFollowed ? end.haul.map(({ type }) => type) : []);
    const haul = types.flatMap((word) => TREASURE_TYPES.filter((type) => type === word));
    const scored = haul.map((type) => ({ type, score: level.scores[type] }));
    const isEmpty = isFollowed && end.haul.length === 0;
    if (scored.length === 0 && !isEmpty) return;
    const total = String(scored.reduce((sum, { score }) => sum + score, 0));
    record("total", this.compare("total", "Total", total, "The total is not the sum of the haul's scores."));
    const sort = isEmpty ? this.sortOfNothing() : this.judgeSort(scored);
    if (sort) record(sort.topic, sort);
    if (this.faults.length > 0 && endedBadly(this.run)) return;
    const cause = `The program must end after its last line. ${causeOfStop(this.run)}`;
    record("ends", endedBadly(this.run) ? { topic: "ends", cause } : undefined);
  }

  private sortOfNothing(): Fault | undefined {
    const line = this.lines.find(({ keyword }) => keyword === "Sorted");
    if (this.hunt.check !== "emptyHaul" || !(line || endedBadly(this.run))) return undefined;
    const cause = `The haul is ${NOTHING}, so the program must end after the total. Do not ask for the order, and do not sort.`;
    return { topic: "emptyHaul", cause: line ? cause : `${cause} ${causeOfStop(this.run)}`, line };
  }

  private judgeSort(haul: readonly { type: string; score: number }[]): Fault | undefined {
    const { sort, scores } = this.hunt.setUp;
    const sorted = mergeSort(haul, sort);
    const list = TREASURE_TYPES.map((type) => `${type} ${scores[type]}`).join(", ");
    const cause = `This is not the haul in ${sort} order of score (${list}).`;
    const fault = this.compare(sort, "Sorted", typesOf(sorted), cause);
    const shown = fault?.line?.values.map((word) => haul.find(({ type }) => type === word)?.score);
    const hasSameTypes =
      fault?.line?.values.toSorted().join() ===
      haul
        .map(({ type }) => type)
        .sort()
        .join();
    if (fault && !(hasSameTypes && shown?.join() === sorted.map(({ score }) => score).join())) return fault;
    // A haul that was in order already shows nothing.
    if (typesOf(sorted) !== typesOf(haul)) this.shownRight.add(sort);
    if (!fault && new Set(haul.map(({ score }) => score)).size < new Set(haul.map(({ type }) => type)).size)
      this.shownRight.add("equalScores");
    const unstable = `Treasures with equal scores must stay in the order of the haul (${list}).`;
    return fault && { ...fault, topic: "equalScores", cause: unstable };
  }
}
