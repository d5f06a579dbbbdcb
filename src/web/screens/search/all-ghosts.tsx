import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isDirection } from "../../../core/grid.ts";
import { DEFAULT_SOLVE_SECONDS } from "../../../core/limits.ts";
import { counted, formatNumber } from "../../../core/text.ts";
import type { PacmanLevel } from "../../../games/pacman/level.ts";
import { describeUnreachable, unreachableGhosts } from "../../../games/pacman/regulation.ts";
import { routeCells } from "../../../games/pacman/text.ts";
import type { Walk, WalkProblem } from "../../../routing/walk.ts";
import { Board } from "../../board/board.tsx";
import { CellMark, Trail, TrailSample } from "../../board/overlays.tsx";
import { piecesOf } from "../../drafts/draft.ts";
import { workerClient } from "../../platform/worker.ts";
import { Chart } from "./chart.tsx";
import { Count, SMALLEST_CELL, type StageProps, StepBar, useSteps } from "./stage.tsx";

const findStages = workerClient<WalkProblem, Walk[]>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** The numbers of a larger crowd would hide the route. */
const MOST_NUMBERED = 24;
const STAGE_MILLISECONDS = 1600;
/** A long course is played faster, so that it takes no longer than this. */
const MOST_MILLISECONDS = 30_000;

interface Course {
  readonly level: PacmanLevel;
  readonly stages: readonly Walk[];
  readonly state: "working" | "ended" | "failed";
}

/** The solver's course on a level, as far as it has come. */
function useCourse(level: PacmanLevel, isSolvable: boolean): Course {
  const fresh = useMemo(
    (): Course => ({ level, stages: [], state: isSolvable ? "working" : "ended" }),
    [level],
  );
  const [course, setCourse] = useState(fresh);
  useEffect(() => {
    if (!isSolvable) return;
    const job = new AbortController();
    let { stages } = fresh;
    const take = (state: Course["state"], more: readonly Walk[] = []) => {
      stages = [...stages, ...more];
      setCourse({ level, stages, state });
    };
    const problem = { grid: level.grid, start: level.start, targets: level.ghosts };
    findStages(problem, { signal: job.signal, onProgress: (more) => take("working", more) }).then(
      (more) => take("ended", more),
      () => take("failed"),
    );
    return () => job.abort();
  }, [level]);
  return course.level === level ? course : fresh;
}

/** The way to all the ghosts, from nearest-first to a proven par. */
export function AllGhosts(props: StageProps) {
  const { scene, level, picking, zoomed, showsResult } = props;
  const { grid } = level;
  const cutOff = useMemo(() => unreachableGhosts(level), [level]);
  const course = useCourse(level, cutOff.length === 0 && level.ghosts.length > 0);
  const { stages, state } = course;
  const length = Math.max(0, stages.length - 1);
  const stepMilliseconds = Math.min(STAGE_MILLISECONDS, MOST_MILLISECONDS / length);
  const subject = useMemo(() => ({}), [level, stages.length > 0]);
  const playback = useSteps(props, { length, stepMilliseconds, subject });
  const { position, controls } = playback;
  // Whoever is at the newest stage stays there while the solver goes on.
  useLayoutEffect(() => {
    if (position === playback.length && length > position && (showsResult || position > 0))
      controls.seek(length);
  }, [length]);

  const stage = stages.at(position);
  const replaced = stages.slice(0, position).findLast(({ moves }) => moves !== stage?.moves);
  const [route, before] = [useRoute(level, stage), useRoute(level, replaced)];
  const pieces = useMemo(() => {
    const order = [...new Set(route)].filter((cell) => level.ghostIndex.has(cell));
    const all = piecesOf({ game: "pacman", map: scene.map });
    if (order.length > MOST_NUMBERED) return all;
    return all.map((piece) =>
      order.includes(piece.cell) ? { ...piece, badge: `${order.indexOf(piece.cell) + 1}` } : piece,
    );
  }, [level, route]);
  const why = stage ? explainStage(course, position) : explainNone(course, cutOff);

  return (
    <>
      <div class="search-all">
        <div class="search-watch card">
          <div class="search-board" style={{ "--rows": grid.rows }}>
            <Board
              {...{ grid, pieces, picking, zoomed }}
              label={`The map, with ${counted(level.ghosts.length, "ghost")}.`}
              smallestCell={SMALLEST_CELL}
              glideMs={0}
              firstCursor={level.start}
              above={cutOff.map((cell) => <CellMark key={cell} grid={grid} cell={cell} kind="warning" />)}
            >
              <Trail grid={grid} cells={before} tone="route-2" />
              <Trail grid={grid} cells={route} tone="route-par" />
            </Board>
          </div>
          <p class="search-legend muted">
            <span>
              <TrailSample tone="route-par" /> Best route
            </span>
            <span>
              <TrailSample tone="route-2" /> The one before
            </span>
          </p>
        </div>
        <section class="search-proof card" aria-label="The solver's progress" aria-busy={state === "working"}>
          <dl class="search-counts">
            <Count label="Nearest-first" value={stages.at(0)?.moves.length ?? "?"} />
            <Count label="Best route" value={stage?.moves.length ?? "?"} />
            <Count label="Lower bound" value={stage?.bound ?? "?"} />
          </dl>
          <p class="search-why">{why}</p>
          {stage && <Chart stages={stages} position={position} />}
        </section>
      </div>
      <StepBar {...props} playback={playback} said={why} />
    </>
  );
}

function useRoute(level: PacmanLevel, stage: Walk | undefined): number[] {
  return useMemo(
    () => (stage ? routeCells(level, [...stage.moves].filter(isDirection)) : []),
    [level, stage?.moves],
  );
}

function explainNone({ level, state }: Course, cutOff: readonly number[]): string {
  if (cutOff.length > 0)
    return `There is no route: ${describeUnreachable(level.grid, cutOff)}. Erase a wall.`;
  if (level.ghosts.length === 0) return "This map has no ghost. Choose Ghost above, and press a free cell.";
  return state === "failed"
    ? "The solver could not be started. Reload, and try again."
    : "The solver is working…";
}

function explainStage({ stages, state }: Course, position: number): string {
  const { moves, bound } = stages[position];
  const [length, gap] = [counted(moves.length, "move"), moves.length - bound];
  const saved = position > 0 ? stages[position - 1].moves.length - moves.length : 0;
  let change = `The solver proves that no route is shorter than ${formatNumber(bound)}.`;
  if (position === 0)
    change = `Nearest-first always walks to the closest ghost that is left. It takes ${length}.`;
  else if (saved > 0) change = `Another order of the ghosts saves ${counted(saved, "move")}.`;
  if (gap === 0) {
    const lost = stages[0].moves.length - moves.length;
    const against =
      lost === 0 ? "Here nearest-first is best" : `Nearest-first took ${formatNumber(lost)} more`;
    return `${change} The route meets the bound, so par is ${length}. ${against}.`;
  }
  const range = `${change} Par is from ${formatNumber(bound)} to ${formatNumber(moves.length)}.`;
  if (position < stages.length - 1) return range;
  if (state === "working") return `${range} The solver is still working…`;
  return `${range} The solver stopped${state === "ended" ? ` after ${DEFAULT_SOLVE_SECONDS} seconds` : ""}, without a proof.`;
}
