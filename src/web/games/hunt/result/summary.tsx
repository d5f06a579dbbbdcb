import type { HaulRoute } from "../../../../core/solution.ts";
import { capitalised, formatNumber } from "../../../../core/text.ts";
import { achievementOf, isBetter } from "../../../../games/hunt/rules.ts";
import { mergeSort } from "../../../../games/hunt/sort.ts";
import { describeAchievement, describeComparison } from "../../../../games/hunt/strategy.ts";
import { describeOutcome, NOTHING_COLLECTED } from "../../../../games/hunt/text.ts";
import { Sprite } from "../../../art/sprite.tsx";
import type { Run } from "../run.ts";
import { describeLosses } from "../words.ts";

interface SummaryProps {
  readonly run: Run;
  readonly nearest: Run;
  readonly plan?: HaulRoute;
  /** False until the animation has got there. */
  readonly isSorted: boolean;
}

/** How the hunt ended, how that compares with the best plan, and the haul. */
export function Summary({ run, nearest, plan, isSorted }: SummaryProps) {
  const { level, end } = run;
  const [heading, ...details] = describeOutcome(level, end).split(/(?<=^[^:.]*)[:.] /);
  const title = isSorted ? `Sorted haul, ${level.sort}` : "Haul, in pickup order";
  return (
    <section class="hunt-summary" aria-label="Result">
      <h2>{heading}</h2>
      <p>
        {capitalised(details.join(""))} {describeLosses(end)}{" "}
        {plan && plan.count > 0 && compare(run, nearest, plan)}
      </p>
      {end.haul.length === 0 ? (
        <p class="hunt-nothing">{NOTHING_COLLECTED}</p>
      ) : (
        <div class="hunt-section">
          <h3>{title}</h3>
          <ol class="hunt-sorted" aria-label={title}>
            {(isSorted ? mergeSort(end.haul, level.sort) : end.haul).map(({ cell, type, score }) => (
              <li key={cell}>
                <Sprite name={type} size={20} />
                <span class="visually-hidden">{type} </span>
                {formatNumber(score)}
              </li>
            ))}
          </ol>
        </div>
      )}
    </section>
  );
}

function compare(run: Run, nearest: Run, plan: HaulRoute): string {
  if (run.driver !== "recording") return describeComparison(achievementOf(nearest.end), plan);
  const par = plan.status === "optimal" ? "par" : "the best plan found";
  if (!isBetter(plan, achievementOf(run.end))) return `This route is as good as ${par}.`;
  return `${capitalised(par)} has ${describeAchievement(plan)}.`;
}
