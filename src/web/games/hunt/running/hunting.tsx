import { useLayoutEffect } from "preact/hooks";
import { clock } from "../../../../games/hunt/text.ts";
import { SpeedChoice, usePlayback } from "../../../play/playback.tsx";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { huntSpeed, STEP_MILLISECONDS } from "../choices.tsx";
import { HuntFrame } from "../frame.tsx";
import { type Run, savedOf } from "../run.ts";
import { afterLastStep, type Hunt } from "../session.ts";
import { steer } from "../steer/steered.ts";
import { describeAims, describeStep } from "../words.ts";
import { HuntBoard } from "./hunt-board.tsx";
import { Hauls, HuntStats, Wishes } from "./status.tsx";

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
  const speed = huntSpeed();
  const finish = () => hunt.go(afterLastStep(run));
  const { controls } = usePlayback(
    {
      position: step,
      length: last,
      isPlaying: !paused,
      speed: speed.value,
      stepMilliseconds: STEP_MILLISECONDS,
      lastSteps: LINGER_STEPS,
      // A window over the field holds the clock, so that reading the help costs no time.
      isHeld: () => document.querySelector("dialog[open]") !== null,
      onChange({ position, isPlaying }, before) {
        hunt.go({ name: "hunting", run, step: position, paused: !isPlaying });
        const news = describeStep(states[before.position], states[position]);
        if (news) announce(news);
      },
      onEnd: finish,
    },
    [run],
  );

  function setPaused(isPaused: boolean) {
    controls.setPlaying(!isPaused);
    announce(isPaused ? "Paused." : "The hunt goes on.");
  }
  useLayoutEffect(
    () => announce(`${paused ? "Paused" : "The robots start"}, with ${clock(level, state)} left.`),
    [],
  );
  useLayoutEffect(() => {
    const pauseIfHidden = () => document.hidden && !paused && setPaused(true);
    pauseIfHidden();
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => document.removeEventListener("visibilitychange", pauseIfHidden);
  }, [controls, paused]);

  return (
    <HuntFrame
      hunt={hunt}
      saved={() => savedOf(run, step)}
      pause={{ paused, toggle: () => setPaused(!paused) }}
      stats={<HuntStats level={level} state={state} />}
      footer={
        <div class="hunt-under-field bar">
          <p class="hunt-guidance">{step < last && describeAims(run, step)}</p>
          {paused && step < last && <Button onClick={() => steer(hunt, run, step)}>Steer it</Button>}
        </div>
      }
      panel={
        <>
          <Wishes level={level} state={state} />
          <Hauls state={state} />
          <div class="hunt-controls hunt-pace">
            <SpeedChoice {...speed} />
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
        glideMs={STEP_MILLISECONDS / speed.value}
        moving={!paused}
      />
      {paused && (
        <p class="hunt-banner hunt-paused bar card">
          <Icon name="pause" /> Paused
        </p>
      )}
    </HuntFrame>
  );
}
