import { counted } from "../../../../core/text.ts";
import { describeCounts } from "../../../../games/hunt/text.ts";
import { byType, countByType, TREASURE_TYPES } from "../../../../games/hunt/treasure.ts";
import { Icon } from "../../../ui/icon.tsx";
import { shortScore } from "../words.ts";
import { isWindow, type SetUpDraft, STAGES, type Stage, stagesOf, type WindowStage } from "./draft.ts";

const STOPS: Readonly<
  Record<WindowStage, { name: string; ahead: string; done?: (draft: SetUpDraft) => string }>
> = {
  scores: {
    name: "Scores",
    ahead: "What each type is worth",
    done: ({ answers }) =>
      TREASURE_TYPES.map((type) => shortScore(Number(answers[`scores.${type}`]))).join(" · "),
  },
  treasures: {
    name: "Treasures",
    ahead: "How many, and where",
    done: ({ field }) => describeCounts(countByType(field.treasures)),
  },
  robots: {
    name: "Robots",
    ahead: "One or two, and where",
    done: ({ field }) => counted(field.robots.length, "robot"),
  },
  wishlist: {
    name: "Wishes",
    ahead: "What to bring back",
    done: ({ answers }) => describeCounts(byType((type) => Number(answers[`wishlist.${type}`]))),
  },
  timer: { name: "Time limit", ahead: "Then the robots start" },
};

/** The set-up as stops on a route, with what was chosen at those already passed. */
export function Itinerary({ draft, stage }: { draft: SetUpDraft; stage: Stage }) {
  const stops = stagesOf(draft.number).filter(isWindow);
  const current = stops.findLastIndex((stop) => STAGES.indexOf(stop) <= STAGES.indexOf(stage));
  return (
    <ol class="hunt-itinerary hunt-wide-only" aria-label="Set-up">
      {stops.map((stop, index) => {
        const { name, ahead, done } = STOPS[stop];
        return (
          <li key={stop} aria-current={index === current ? "step" : undefined}>
            <span class="hunt-stop number-disc" aria-hidden="true">
              {index < current ? <Icon name="check" /> : index + 1}
            </span>
            <p>
              <b>{name}</b> <small class="muted">{(index < current && done?.(draft)) || ahead}</small>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
