import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../platform/theme.ts";
import { usePlayback } from "../../../play/playback.tsx";
import { type Place, type Position, Stopped, type Trace, type Variable } from "../../../runtime/api.ts";
import { sourceOf } from "../../../runtime/code.ts";
import { announce } from "../../../ui/announcer.tsx";
import { notify } from "../../../ui/notices.tsx";
import type { Shown } from "../running/runs.ts";
import { stepOfFinding } from "./finding-step.ts";

/**
 * Where to step to, once the run's steps are known: a step of the `current` trace, or a position in another. The
 * `whole` one begins at the run's start. Nowhere means to stay.
 */
type Target = (current: Trace, whole: Trace) => number | Position | undefined | Promise<Position | undefined>;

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

function stepOfEvent({ moves, bump }: BoardEvent, trace: Trace): number {
  if (bump !== undefined) return trace.bumpSteps[bump] ?? trace.lastStep;
  return moves === 0 ? 0 : (trace.moveSteps[moves - 1] ?? trace.lastStep);
}

export type Stepper = ReturnType<typeof useStepper>;

/**
 * Two places in the shown run, kept in step: a move on the board, and a line of the program. One line may print many
 * moves, so each has its own playback. There are no lines while the editor holds other code than the run's.
 */
export function useStepper(shown: Shown | undefined, isStale: boolean, breakpoints: readonly Place[]) {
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
          if (trace) lines.controls.seek(Math.max(stepOfEvent(now.event, trace), 0));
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
        if (isPlaying && trace.isStop(breakpoints, position)) lines.controls.seek(position);
      },
    },
    [now.trace],
  );

  /** Traces the run first, if need be. With an `event`, the board shows just that. */
  async function goTo(target: Target, event?: BoardEvent) {
    if (!shown || now.isTracing || shown.run.error?.kind === "syntax") return;
    if (isStale) {
      if (event) moves.controls.seek(event.moves);
      return notify("The code has changed since this run. Run it again to see its lines.");
    }
    const known = now.trace;
    now.isTracing = true;
    redraw({});
    const found = await find(shown, target, known).catch(tellFailure);
    now.isTracing = false;
    if (found) {
      Object.assign(now, { trace: found.trace, first: found.step, event });
      follow(() => {
        if (known === found.trace) lines.controls.seek(found.step);
        moves.controls.seek(event?.moves ?? found.trace.at(found.step).moves);
      });
    }
    redraw({});
    return found;
  }

  const firstStop: Target = async (_, whole) =>
    (await whole.findStop(breakpoints, -1)) ?? { trace: whole, step: 0 };
  /** Each typed line runs the program anew, and the breakpoints before it have had their turn. */
  const newStop: Target = (_, whole) => whole.findStop(breakpoints, -1, shown?.linesBefore);

  useLayoutEffect(() => {
    const finding = shown?.finding;
    if (finding) void goTo((found) => stepOfFinding(finding, found));
    else if (shown?.isForStepping) void goTo(firstStop);
    else if (shown && breakpoints.length + shown.run.pauses.length > 0 && !isStale) void goTo(newStop);
  }, [shown]);

  useLayoutEffect(() => {
    if (isStale) lines.controls.setPlaying(false);
  }, [isStale]);

  const step = Math.min(lines.position, trace?.lastStep ?? 0);
  const moment = trace?.at(step);
  const ofFile = (file?: string) => (shown && shown.code.files.length > 1 ? ` of ${file}` : "");
  useEffect(() => {
    if (!moment || !shown || lines.isPlaying || moves.isPlaying) return;
    const { file, line } = moment;
    const text = line && sourceOf(shown.code, file).split("\n")[line - 1]?.trim();
    announce(line ? `Line ${line}${ofFile(file)}: ${text}` : "The end of the run.");
  }, [trace, step, lines.isPlaying]);

  return {
    moves,
    lines,
    trace,
    step,
    moment,
    breakpoints,
    /** What follows a line's number where the program has several files. */
    ofFile,
    calls: useVariables(trace, step),
    event: now.event,
    isTracing: now.isTracing,
    setSpeed,
    goTo,
    begin: () => goTo(firstStop),
    goToEvent: (event: BoardEvent) =>
      goTo((current, whole) => {
        const found = stepOfEvent(event, current) < 0 ? whole : current;
        return { trace: found, step: stepOfEvent(event, found) };
      }, event),
    goToEnd: () => goTo((current) => current.findEnd()),
    async goToNextStop() {
      if (!(await goTo((current) => current.findStop(breakpoints, step))))
        notify("There are no more breakpoints in this run.");
    },
    stepOver: () => trace && lines.controls.seek(trace.stepOver(breakpoints, step)),
    stepOut: () => trace && lines.controls.seek(trace.stepOut(breakpoints, step)),
    end() {
      lines.controls.setPlaying(false);
      now.trace = undefined;
      redraw({});
    },
  };
}

async function find({ run }: Shown, target: Target, known?: Trace): Promise<Position | undefined> {
  const whole = await run.trace();
  const trace = known ?? whole;
  const found = await target(trace, whole);
  return typeof found === "number" ? { trace, step: found } : found;
}

export interface Call extends Partial<Place> {
  readonly name: string;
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
