import { capitalised, listed } from "../../../../core/text.ts";
import { mergeSort, SORT_ORDERS, type SortOrder } from "../../../../games/hunt/sort.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import "./result.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { haulOfSolution, movesOf } from "../../../../core/solution.ts";
import { describeOutcome, NOTHING_COLLECTED } from "../../../../games/hunt/text.ts";
import { useKeys } from "../../../platform/keys.ts";
import { ParStatus, usePar } from "../../../play/par/par.tsx";
import { ReplaySlider, SpeedButton, SpeedChoice, usePlayback } from "../../../play/playback.tsx";
import { announce } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/button.tsx";
import { ButtonGrid } from "../../../ui/game-layout.tsx";
import { huntSpeed, STEP_MILLISECONDS, StrategyChoice } from "../choices.tsx";
import { HuntFrame } from "../frame.tsx";
import { isFinished, type Run, runNearest, runOf, savedOf } from "../run.ts";
import { HuntStats } from "../running/status.tsx";
import { type Hunt, type ResultTab, setOff, setUpAgain } from "../session.ts";
import { steer } from "../steer/steered.ts";
import { describeLosses, describeStep } from "../words.ts";
import { Comparison, LaneWithPar } from "./lanes.tsx";
import { SortDiagram } from "./sort-diagram.tsx";
import { sortFrames } from "./sort-frames.ts";
import { Summary } from "./summary.tsx";

const SORT_FRAME_MS = 450;

/** A hunt that is over: its sort, its replay and the two strategies side by side, all under one slider. */
export function HuntResult({ hunt, run, tab }: { hunt: Hunt; run: Run; tab: ResultTab }) {
  const { level, end } = run;
  // Counts the tabs shown, each of which plays from its start. Before the first, the hunt stands at its end.
  const [shown, setShown] = useState(0);
  // Once only: sorting the other way makes a new level, but changes no route.
  const [nearest] = useState(() => runNearest(level));
  const par = usePar(savedOf(nearest, 0));
  const plan = haulOfSolution(par.solution);
  const best = useMemo(() => plan && runOf(level, movesOf(plan), "optimal"), [plan]);
  const frames = useMemo(() => sortFrames(end.haul, level.sort), [end, level.sort]);

  const lengths = { sort: frames.length - 1, compare: Math.max(nearest.moves.length, plan?.length ?? 0) };
  const length = tab === "sort" || tab === "compare" ? lengths[tab] : run.moves.length;
  const speed = huntSpeed();
  const stepMilliseconds = tab === "sort" ? SORT_FRAME_MS : STEP_MILLISECONDS;
  const playback = usePlayback(
    { position: shown > 0 ? 0 : length, length, isPlaying: shown > 0, speed: speed.value, stepMilliseconds },
    [shown, shown === 0 && length],
  );
  const { position, isPlaying, controls } = playback;
  const isUnderWay = position < length;

  function show(next: ResultTab, sort: SortOrder = level.sort) {
    hunt.go({
      name: "over",
      tab: next,
      run: sort === level.sort ? run : { ...run, level: { ...level, sort } },
    });
    setShown(shown + 1);
  }
  function stepBy(steps: number) {
    controls.step(steps);
    const to = controls.state.position;
    if (tab === "sort") announce(`${frames[to].verb}: ${frames[to].caption}`);
    else if (tab === "replay") announce(`Step ${to}. ${describeStep(run.states[position], run.states[to])}`);
  }
  useKeys({ ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1) });

  useLayoutEffect(() => {
    if (tab === "sort-by" || isUnderWay) return;
    const scores = mergeSort(end.haul, level.sort).map(({ score }) => String(score));
    const haul = scores.length > 0 ? `Sorted ${level.sort}: ${listed(scores)}.` : NOTHING_COLLECTED;
    announce(
      [describeOutcome(level, end), describeLosses(end), isFinished(run) && haul].filter(Boolean).join(" "),
    );
  }, [tab, isUnderWay, level.sort]);

  const frameMs = stepMilliseconds / speed.value;
  const moment = { position, glideMs: frameMs, moving: isPlaying };
  const otherOrder = level.sort === "ascending" ? "descending" : "ascending";
  const tabButton = (target: ResultTab, name: string, disabled = false) => (
    <Button pressed={tab === target} disabled={disabled} onClick={() => show(target)}>
      {name}
    </Button>
  );
  return (
    <HuntFrame
      hunt={hunt}
      class={`hunt-over hunt-tab-${tab}`}
      saved={() => savedOf(run)}
      onStart={() => hunt.go(setUpAgain(level))}
      pause={isUnderWay ? { paused: !isPlaying, toggle: () => controls.toggle() } : undefined}
      stats={<HuntStats level={level} state={tab === "replay" ? run.states[position] : end} />}
      footer={
        <div class="hunt-player bar">
          <ReplaySlider playback={playback} unit="Step" />
          <div class="hunt-wide-only">
            <SpeedChoice {...speed} />
          </div>
          <SpeedButton {...speed} />
        </div>
      }
      panel={
        <>
          <Summary
            run={run}
            nearest={nearest}
            plan={plan}
            isSorted={tab !== "sort-by" && (tab !== "sort" || !isUnderWay)}
          />
          {!plan && <ParStatus par={par} />}
          <div class="hunt-controls hunt-actions">
            <ButtonGrid columns={3}>
              {tabButton("replay", "Replay")}
              {tabButton("sort", "Sort", end.haul.length === 0)}
              {tabButton("compare", "Compare")}
            </ButtonGrid>
            <StrategyChoice hunt={hunt} />
            <div class="hunt-again">
              {!isFinished(run) && (
                <Button onClick={() => hunt.go(setOff(level, hunt.strategy, run))}>Carry on</Button>
              )}
              <Button kind="primary" icon="restart" onClick={() => hunt.go(setOff(level, hunt.strategy))}>
                Run again
              </Button>
              <Button onClick={() => steer(hunt, run, isFinished(run) ? 0 : run.moves.length)}>
                Steer it
              </Button>
            </div>
          </div>
        </>
      }
    >
      {tab === "sort" && (
        <SortDiagram haul={end.haul} frame={frames[position]} glideMs={frameMs * 0.8}>
          <Button disabled={!isUnderWay} icon="skip" label="Skip" onClick={() => controls.seek(length)}>
            <span>Skip</span>
          </Button>
          <Button icon="flip" label={`Sort ${otherOrder}`} onClick={() => show("sort", otherOrder)}>
            <span>Sort {otherOrder}</span>
          </Button>
        </SortDiagram>
      )}
      {tab === "compare" && <Comparison nearest={nearest} best={best} plan={plan} {...moment} />}
      {(tab === "replay" || tab === "sort-by") && (
        <LaneWithPar run={run} best={best} plan={plan} {...moment} />
      )}
      {tab === "sort-by" && (
        <SortBy
          run={run}
          onChoose={(order) => show("sort", order)}
          onClose={() => hunt.go({ name: "over", run, tab: "replay" })}
        />
      )}
    </HuntFrame>
  );
}

const LOOKS: Readonly<Record<SortOrder, { meaning: string; bars: string }>> = {
  ascending: { meaning: "Lowest score first", bars: "M5 32h10v11H5zM19 20h10v23H19zM33 6h10v37H33z" },
  descending: { meaning: "Highest score first", bars: "M5 6h10v37H5zM19 20h10v23H19zM33 32h10v11H33z" },
};

interface SortByProps {
  readonly run: Run;
  readonly onChoose: (order: SortOrder) => void;
  readonly onClose: () => void;
}

function SortBy({ run: { level, end }, onChoose, onClose }: SortByProps) {
  return (
    <Dialog title="Sort By" onClose={onClose}>
      <p>
        <b>{describeOutcome(level, end)}</b> {describeLosses(end)} Which way should the haul be sorted?
      </p>
      {SORT_ORDERS.map((order) => (
        <Button
          key={order}
          class="hunt-option"
          label={capitalised(order)}
          autofocus={order === level.sort}
          onClick={() => onChoose(order)}
        >
          <svg class="sprite" width="48" height="48" viewBox="0 0 48 48" aria-hidden="true">
            <path d={LOOKS[order].bars} fill="var(--gold)" />
          </svg>
          <span>
            <b>{capitalised(order)}</b> {LOOKS[order].meaning}
          </span>
        </Button>
      ))}
    </Dialog>
  );
}
