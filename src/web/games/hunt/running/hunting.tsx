import { useLayoutEffect, useRef } from "preact/hooks";
import { describeCell } from "../../../../core/grid.ts";
import { clock } from "../../../../games/hunt/text.ts";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { SpeedChoice, stepMs } from "../choices.tsx";
import { HuntFrame } from "../frame.tsx";
import { type Run, savedOf } from "../run.ts";
import { afterLastStep, type Hunt } from "../session.ts";
import { describeStep } from "../words.ts";
import { HuntBoard } from "./hunt-board.tsx";
import { Hauls, HuntStats, WishProgress } from "./progress.tsx";

interface HuntingProps {
  readonly hunt: Hunt;
  readonly run: Run;
  readonly step: number;
  readonly paused: boolean;
}

/** How many steps' time the last one stays on show before the result takes over. */
const LINGER_STEPS = 4;

export function Hunting({ hunt, run, step, paused }: HuntingProps) {
  const { level, states } = run;
  const state = states[step];
  const last = run.moves.length;
  const lingered = useRef(0);
  const finish = () => hunt.go(afterLastStep(run));

  function setPaused(isPaused: boolean) {
    hunt.go({ name: "hunting", run, step, paused: isPaused });
    announce(isPaused ? "Paused." : "The hunt goes on.");
  }
  function tick() {
    // A window over the field holds the clock, so that reading the help costs no time.
    if (document.querySelector("dialog[open]")) return;
    if (step === last) return ++lingered.current >= LINGER_STEPS ? finish() : undefined;
    hunt.go({ name: "hunting", run, step: step + 1, paused });
    const news = describeStep(state, states[step + 1]);
    if (news) announce(news);
  }
  useLayoutEffect(
    () => announce(`${paused ? "Paused" : "The robots set off"}, with ${clock(level, state)} left.`),
    [],
  );
  useClock(paused ? undefined : stepMs(), tick, () => setPaused(true));

  return (
    <HuntFrame
      hunt={hunt}
      saved={() => savedOf(run, step)}
      pause={{ paused, toggle: () => setPaused(!paused) }}
      stats={<HuntStats level={level} state={state} />}
      footer={<p class="hunt-guidance">{step < last && describeAims(run, step)}</p>}
      panel={
        <>
          <WishProgress level={level} state={state} />
          <Hauls state={state} />
          <div class="hunt-controls hunt-pace">
            <SpeedChoice />
            <Button icon="skip" label="Skip to the end" onClick={finish}>
              <span class="hunt-wide-only">Skip to the end</span>
            </Button>
          </div>
        </>
      }
    >
      <HuntBoard
        level={level}
        states={states}
        step={step}
        targets={run.targets[step]}
        glideMs={stepMs()}
        moving={!paused}
      />
      {paused && (
        <p class="hunt-banner hunt-paused card">
          <Icon name="pause" /> Paused
        </p>
      )}
    </HuntFrame>
  );
}

/** Ticks every `interval` milliseconds, if there is one, and reports a tab that is or becomes hidden. */
function useClock(interval: number | undefined, onTick: () => void, onHidden: () => void): void {
  const latest = useRef({ onTick, onHidden });
  latest.current = { onTick, onHidden };
  useLayoutEffect(() => {
    if (interval === undefined) return undefined;
    const timer = setInterval(() => latest.current.onTick(), interval);
    const checkHidden = () => document.hidden && latest.current.onHidden();
    checkHidden();
    document.addEventListener("visibilitychange", checkHidden);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", checkHidden);
    };
  }, [interval]);
}

function describeAims({ level, states, targets }: Run, step: number): string {
  const { robots, treasures } = states[step];
  const aims = robots.map(({ stall }, robot) => {
    const target = treasures.find(({ cell }) => cell === targets[step][robot]);
    const name = robots.length > 1 ? `Robot ${robot + 1}` : "The robot";
    if (stall > 0) return `${name} is caught in a trap.`;
    if (!target) return `${name} has nothing to fetch.`;
    if (robots.length > 1) return `${name} heads for a ${target.type}.`;
    return `${name} heads for the ${target.type} at ${describeCell(level.grid, target.cell)}.`;
  });
  return aims.join(" ");
}
