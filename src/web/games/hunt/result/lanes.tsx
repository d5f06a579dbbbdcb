import "./lanes.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { HaulRoute } from "../../../../core/solution.ts";
import { capitalised } from "../../../../core/text.ts";
import { achievementOf } from "../../../../games/hunt/rules.ts";
import { describeAchievement } from "../../../../games/hunt/strategy.ts";
import { Trail, TrailSample } from "../../../board/overlays.tsx";
import type { Run } from "../run.ts";
import { Captioned, cellsWalked, HuntBoard } from "../running/hunt-board.tsx";

interface Moment {
  readonly position: number;
  readonly glideMs: number;
  readonly moving: boolean;
}

/** The solver's plan and its run, both missing until the worker has answered. */
interface Best {
  readonly best?: Run;
  readonly plan?: HaulRoute;
}

interface LaneProps extends Moment {
  readonly name: string;
  readonly run: Run;
  /** More for the caption. */
  readonly control?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function Lane({ name, run, control, position, moving, glideMs, children }: LaneProps) {
  const step = Math.min(position, run.moves.length);
  const isOver = step === run.moves.length;
  return (
    <Captioned
      grid={run.level.grid}
      caption={
        <div class="hunt-lane-caption">
          <p>
            <b>{name}</b> {describeAchievement(achievementOf(run.states[step]))}
          </p>
          {control}
        </div>
      }
    >
      <HuntBoard
        level={run.level}
        states={run.states}
        step={step}
        targets={isOver ? [] : run.targets[step]}
        moving={moving && position <= step}
        glideMs={glideMs}
        showWhole
      >
        {children}
      </HuntBoard>
    </Captioned>
  );
}

/** One run, with par's route beside it on request, and from the first for a recording. */
export function LaneWithPar({ run, best, plan, ...moment }: Moment & Best & { run: Run }) {
  const [showsPar, setShowsPar] = useState(run.driver === "recording");
  const control = (
    <label>
      <input type="checkbox" checked={showsPar} onChange={() => setShowsPar(!showsPar)} />
      {plan?.status === "best-found" ? "Best route found" : "Par's route"}
      <TrailSample tone="route-par" />
    </label>
  );
  return (
    <Lane name={capitalised(run.driver)} run={run} control={control} {...moment}>
      {showsPar &&
        best?.level.robots.map((start, robot) => (
          <Trail key={start} grid={run.level.grid} cells={cellsWalked(best.states, robot)} tone="route-par" />
        ))}
    </Lane>
  );
}

export function Comparison({ nearest, best, plan, ...moment }: Moment & Best & { nearest: Run }) {
  const { rows, columns } = nearest.level.grid;
  return (
    <div class={`hunt-lanes ${rows > columns ? "hunt-upright" : ""}`}>
      <Lane name="Nearest" run={nearest} {...moment} />
      {best && (
        <Lane name={plan?.status === "optimal" ? "Optimal" : "Optimal (best found)"} run={best} {...moment} />
      )}
    </div>
  );
}
