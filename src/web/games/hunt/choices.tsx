import { signal } from "@preact/signals";
import { capitalised } from "../../../core/text.ts";
import { STEPS_PER_SECOND, STRATEGIES, type Strategy } from "../../../games/hunt/level.ts";
import { Choice } from "../../ui/field.tsx";
import type { Hunt } from "./session.ts";

export const STEP_MILLISECONDS = 1000 / STEPS_PER_SECOND;

/** How many times faster than life hunts, replays and sorts are shown. It lasts from one to the next. */
const speed = signal(1);

export const huntSpeed = () => ({
  value: speed.value,
  onChange(value: number) {
    speed.value = value;
  },
});

const STRATEGY_NOTES: Readonly<Record<Strategy, string>> = {
  nearest: "Always goes to the closest treasure.",
  optimal: "Plans the best route before it starts.",
};

export function StrategyChoice({ hunt, explained }: { hunt: Hunt; explained?: boolean }) {
  const options = STRATEGIES.map((value) => ({ value, label: capitalised(value) }));
  return (
    <div class="hunt-choice">
      <Choice label="Strategy" options={options} value={hunt.strategy} onChange={hunt.setStrategy} />
      {explained && <p class="muted">{STRATEGY_NOTES[hunt.strategy]}</p>}
    </div>
  );
}
