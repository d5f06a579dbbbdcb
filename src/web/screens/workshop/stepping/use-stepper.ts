import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../platform/theme.ts";
import { usePlayback } from "../../../play/playback.tsx";
import { Stopped, type Trace, type Variable } from "../../../runtime/api.ts";
import { announce } from "../../../ui/announcer.tsx";
import { notify } from "../../../ui/notices.tsx";
import type { Shown } from "../running/runs.ts";
import { stepOfFinding } from "./finding-step.ts";

/** Where to step to, once the run's steps are known. Nowhere means no stepping. */
type Target = (trace: Trace) => number | undefined;

/** A move by its number from 1, or a bump by its index and the moves before it. */
export interface BoardEvent {
  readonly moves: number;
  readonly bump?: number;
}

const MOVE_MILLISECONDS = 160;
/** A long game is shown faster, so that it is over in about this time. */
const GAME_MILLISECONDS = 6000;
const LINE_MILLISECONDS = 120;

function tellFailure(error: unknown): void {
  if (!(error instanceof Stopped)) notify(error instanceof Error ? error.message : String(error));
}

const stepOfEvent =
  ({ moves, bump }: BoardEvent): Target =>
  (trace) => {
    if (bump !== undefined) return trace.bumpSteps[bump] ?? trace.lastStep;
    return moves === 0 ? 0 : (trace.moveSteps[moves - 1] ?? trace.lastStep);
  };

export type Stepper = ReturnType<typeof useStepper>;

/**
 * Two places in the shown run, kept in step: a move on the board, and a line of the program. One line may print many
 * moves, so each has its own playback. There are no lines while the editor holds other code than the run's.
 */
export function useStepper(shown: Shown | undefined, isStale: boolean, breakpoints: readonly number[]) {
  const [, redraw] = useState<object>();
  const now = useMemo<{
    trace?: Trace;
    first?: number;
    isTracing?: boolean;
    isFollowing?: boolean;
    event?: BoardEvent;
  }>(() => ({}), [shown]);
  const [speed, setSpeed] = useState(1);
  const trace = isStale ? undefined : now.trace;
  const stops = useMemo(() => new Set(breakpoints), [breakpoints]);

  function follow(move: () => void) {
    if (now.isFollowing) return;
    now.isFollowing = true;
    move();
    now.isFollowing = false;
  }

  const length = shown?.match?.saved.moves.length ?? 0;
  const isStill = prefersReducedMotion.value || shown?.isForStepping;
  const moves = usePlayback(
    {
      length,
      speed: 1,
      position: isStill ? length : 0,
      isPlaying: !isStill,
      stepMilliseconds: Math.min(MOVE_MILLISECONDS, GAME_MILLISECONDS / length),
      onChange({ position }, before) {
        if (position === before.position) return;
        follow(() => {
          now.event = { moves: position };
          if (trace) lines.controls.seek(stepOfEvent(now.event)(trace) ?? 0);
        });
      },
    },
    [shown],
  );
  const lines = usePlayback(
    {
      length: now.trace?.lastStep ?? 0,
      position: now.first,
      speed,
      isPlaying: false,
      stepMilliseconds: LINE_MILLISECONDS,
      onChange({ position, isPlaying }, before) {
        if (!trace || position === before.position) return;
        const moment = trace.at(position);
        follow(() => {
          now.event = undefined;
          moves.controls.seek(moment.moves);
        });
        if (isPlaying && stops.has(moment.line ?? 0)) lines.controls.seek(position);
      },
    },
    [now.trace],
  );

  /** Traces the run first, if need be. With an `event`, the board shows just that. */
  async function goTo(target: Target, event?: BoardEvent) {
    if (!shown || now.isTracing || shown.run.error?.kind === "syntax") return;
    const known = now.trace;
    now.isTracing = !isStale && !known;
    redraw({});
    const found = isStale ? undefined : (known ?? (await shown.run.trace().catch(tellFailure)));
    const step = found && target(found);
    now.isTracing = false;
    if (step === undefined && !isStale) return redraw({});
    Object.assign(now, { trace: found, first: step, event });
    follow(() => {
      if (known && found) lines.controls.seek(step ?? 0);
      moves.controls.seek(
        event?.moves ?? (found ? found.at(step ?? 0).moves : moves.controls.state.position),
      );
    });
    if (isStale) notify("The code has changed since this run. Run it again to see its lines.");
    redraw({});
  }

  const stopFromStart: Target = (found) => (stops.has(found.at(0).line ?? 0) ? 0 : found.nextAt(stops, 0));
  const firstStop: Target = (found) => stopFromStart(found) ?? 0;
  /** Each typed line runs the program anew, and the breakpoints before it have had their turn. */
  const newStop: Target = (found) => {
    const typed = found.pieces.findLast(({ stream }) => stream === "input");
    return typed ? found.nextAt(stops, typed.step) : stopFromStart(found);
  };

  useLayoutEffect(() => {
    const finding = shown?.finding;
    if (finding) void goTo((found) => stepOfFinding(finding, found));
    else if (shown?.isForStepping) void goTo(firstStop);
    else if (stops.size > 0 && !isStale) void goTo(newStop);
  }, [shown]);

  useLayoutEffect(() => {
    if (isStale) lines.controls.setPlaying(false);
  }, [isStale]);

  const step = Math.min(lines.position, trace?.lastStep ?? 0);
  const moment = trace?.at(step);
  useEffect(() => {
    if (!moment || !shown || lines.isPlaying || moves.isPlaying) return;
    const { line } = moment;
    announce(
      line ? `Line ${line}: ${shown.code.source.split("\n")[line - 1]?.trim()}` : "The end of the run.",
    );
  }, [trace, step, lines.isPlaying]);

  return {
    moves,
    lines,
    trace,
    step,
    moment,
    stops,
    calls: useVariables(trace, step),
    event: now.event,
    isTracing: now.isTracing,
    setSpeed,
    goTo,
    begin: () => goTo(firstStop),
    goToEvent: (event: BoardEvent) => goTo(stepOfEvent(event), event),
    end() {
      lines.controls.setPlaying(false);
      now.trace = undefined;
      redraw({});
    },
  };
}

export interface Call {
  readonly name: string;
  readonly line?: number;
  readonly variables: readonly Variable[];
}

/** Those of the last step that has answered stay, marked as late, so that nothing flickers. */
function useVariables(trace: Trace | undefined, step: number) {
  const [known, setKnown] = useState<{ trace: Trace; step: number; stack: readonly Call[] }>();
  const wanted = useRef({ trace, step });
  wanted.current = { trace, step };
  useLayoutEffect(() => {
    trace?.variablesAt(step).then((lists) => {
      if (!lists || wanted.current.trace !== trace || wanted.current.step !== step) return;
      const stack = trace.at(step).stack.map((call, index) => ({ ...call, variables: lists[index] ?? [] }));
      setKnown({ trace, step, stack });
    }, tellFailure);
  }, [trace, step]);
  const isOfRun = known && known.trace === trace;
  return { stack: isOfRun ? known.stack : [], isLate: !isOfRun || known.step !== step };
}
