import { signal } from "@preact/signals";
import { capitalised } from "../../../core/text.ts";
import { STEPS_PER_SECOND, STRATEGIES, type Strategy } from "../../../games/hunt/level.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/field.tsx";
import type { Hunt } from "./session.ts";

const SPEEDS = [0.5, 1, 2, 4, 8].map((value) => ({ value, label: `${value}×` }));

/** How many times faster than life hunts, replays and sorts are shown. */
export const speed = signal(1);

export const stepMs = () => 1000 / STEPS_PER_SECOND / speed.value;

function setSpeed(value: number): void {
  speed.value = value;
}

export function SpeedChoice() {
  return (
    <div class="hunt-choice">
      <Choice label="Speed" options={SPEEDS} value={speed.value} onChange={setSpeed} />
    </div>
  );
}

/** For where there is no room for the whole choice: each press takes the next speed. */
export function SpeedButton() {
  const index = SPEEDS.findIndex(({ value }) => value === speed.value);
  const { label } = SPEEDS[index];
  return (
    <Button
      class="hunt-speed-button"
      label={`Speed: ${label}`}
      onClick={() => setSpeed(SPEEDS[(index + 1) % SPEEDS.length].value)}
    >
      {label}
    </Button>
  );
}

const STRATEGY_NOTES: Readonly<Record<Strategy, string>> = {
  nearest: "Always heads for the closest treasure.",
  optimal: "Plans the best route before it sets off.",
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
