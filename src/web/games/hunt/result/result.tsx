import "./result.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { listed } from "../../../../core/text.ts";
import { mergeSort, type SortOrder } from "../../../../games/hunt/sort.ts";
import { describeOutcome, NOTHING_COLLECTED } from "../../../../games/hunt/text.ts";
import { useKeys } from "../../../platform/keys.ts";
import { ParStatus } from "../../../play/par/par-status.tsx";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { ButtonGrid } from "../../../ui/game-layout.tsx";
import { ReplaySlider } from "../../../ui/replay-slider.tsx";
import { SpeedButton, SpeedChoice, StrategyChoice, speed, stepMs } from "../choices.tsx";
import { HuntFrame } from "../frame.tsx";
import { usePlan } from "../plan.ts";
import { isFinished, type Run, runNearest, runOf, savedOf } from "../run.ts";
import { HuntStats } from "../running/progress.tsx";
import { type Hunt, setOff, setUpAgain, type View } from "../session.ts";
import { describeStep } from "../words.ts";
import { Comparison, Playback } from "./lanes.tsx";
import { SortBy } from "./sort-by.tsx";
import { SortDiagram } from "./sort-diagram.tsx";
import { sortFrames } from "./sort-frames.ts";
import { Summary } from "./summary.tsx";

const SORT_FRAME_MS = 450;
const AT_END = Number.POSITIVE_INFINITY;

/** A hunt that is over: its sort, its replay and the two strategies side by side, all under one slider. */
export function Result({ hunt, run, view }: { hunt: Hunt; run: Run; view: View }) {
  const { level, end } = run;
  const [sought, setPosition] = useState(AT_END);
  const [playing, setPlaying] = useState(false);
  // Once only: sorting the other way makes a new level, but changes no route.
  const [nearest] = useState(() => runNearest(level));
  const { search, plan } = usePlan(nearest.level);
  const best = useMemo(() => plan && runOf(level, plan.moves, "optimal"), [plan]);
  const frames = useMemo(() => sortFrames(end.haul, level.sort), [end, level.sort]);

  const lengths = { sort: frames.length - 1, compare: Math.max(nearest.moves.length, plan?.length ?? 0) };
  const length = view === "sort" || view === "compare" ? lengths[view] : run.moves.length;
  const position = Math.min(sought, length);
  const isUnderWay = position < length;

  function show(next: View, sort: SortOrder = level.sort) {
    hunt.go({
      name: "over",
      view: next,
      run: sort === level.sort ? run : { ...run, level: { ...level, sort } },
    });
    setPosition(0);
    setPlaying(true);
  }
  function stepBy(steps: number) {
    const to = Math.max(0, Math.min(position + steps, length));
    setPlaying(false);
    setPosition(to);
    if (view === "sort") announce(`${frames[to].verb}: ${frames[to].caption}`);
    else if (view === "replay") announce(`Step ${to}. ${describeStep(run.states[position], run.states[to])}`);
  }
  useKeys({ ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1) });

  useLayoutEffect(() => {
    if (view === "sort-by" || isUnderWay) return;
    const scores = mergeSort(end.haul, level.sort).map(({ score }) => String(score));
    const haul = scores.length > 0 ? `Sorted ${level.sort}: ${listed(scores)}.` : NOTHING_COLLECTED;
    announce(`${describeOutcome(level, end)} ${isFinished(run) ? haul : ""}`);
  }, [view, isUnderWay, level.sort]);

  const frameMs = view === "sort" ? SORT_FRAME_MS / speed.value : stepMs();
  const moment = { position, glideMs: frameMs, moving: playing };
  const otherOrder = level.sort === "ascending" ? "descending" : "ascending";
  const viewButton = (target: View, name: string, disabled = false) => (
    <Button pressed={view === target} disabled={disabled} onClick={() => show(target)}>
      {name}
    </Button>
  );
  return (
    <HuntFrame
      hunt={hunt}
      class={`hunt-over hunt-view-${view}`}
      saved={() => savedOf(run)}
      onStart={() => hunt.go(setUpAgain(level))}
      pause={isUnderWay ? { paused: !playing, toggle: () => setPlaying(!playing) } : undefined}
      stats={<HuntStats level={level} state={view === "replay" ? run.states[position] : end} />}
      footer={
        <div class="hunt-player">
          <ReplaySlider
            {...{ position, length, playing }}
            unit="Step"
            stepMs={frameMs}
            onSeek={setPosition}
            onPlaying={setPlaying}
          />
          <div class="hunt-wide-only">
            <SpeedChoice />
          </div>
          <SpeedButton />
        </div>
      }
      panel={
        <>
          <Summary
            run={run}
            nearest={nearest}
            plan={plan}
            isSorted={view !== "sort-by" && (view !== "sort" || !isUnderWay)}
          />
          {!plan && <ParStatus par={search} />}
          <div class="hunt-controls hunt-actions">
            <ButtonGrid columns={3}>
              {viewButton("replay", "Replay")}
              {viewButton("sort", "Sort", end.haul.length === 0)}
              {viewButton("compare", "Compare")}
            </ButtonGrid>
            <StrategyChoice hunt={hunt} />
            <div class="hunt-again">
              {!isFinished(run) && (
                <Button onClick={() => hunt.go(setOff(level, hunt.strategy, run))}>Carry on</Button>
              )}
              <Button kind="primary" icon="restart" onClick={() => hunt.go(setOff(level, hunt.strategy))}>
                Run again
              </Button>
              <Button onClick={() => hunt.go({ name: "steering", saved: savedOf(run, 0) })}>Steer it</Button>
            </div>
          </div>
        </>
      }
    >
      {view === "sort" && (
        <SortDiagram haul={end.haul} frame={frames[position]} glideMs={frameMs * 0.8}>
          <Button disabled={!isUnderWay} icon="skip" onClick={() => setPosition(AT_END)}>
            Skip
          </Button>
          <Button icon="restart" onClick={() => show("sort", otherOrder)}>
            Sort {otherOrder}
          </Button>
        </SortDiagram>
      )}
      {view === "compare" && <Comparison nearest={nearest} best={best} plan={plan} {...moment} />}
      {(view === "replay" || view === "sort-by") && (
        <Playback run={run} best={best} plan={plan} {...moment} />
      )}
      {view === "sort-by" && (
        <SortBy
          run={run}
          onChoose={(order) => show("sort", order)}
          onClose={() => hunt.go({ name: "over", run, view: "replay" })}
        />
      )}
    </HuntFrame>
  );
}
