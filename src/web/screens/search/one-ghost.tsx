import { useMemo } from "preact/hooks";
import { describeCell } from "../../../core/grid.ts";
import { explain, METHOD_NAMES, TIE_NAMES } from "../../../games/pacman/search-words.ts";
import { Recording, stepMillisecondsFor } from "../../../routing/search/recording.ts";
import { search, wayTo } from "../../../routing/search/search.ts";
import { METHODS, type Strategy, usesEstimate } from "../../../routing/search/strategy.ts";
import { Board } from "../../board/board.tsx";
import { CellMark, Trail } from "../../board/overlays.tsx";
import type { Piece } from "../../board/piece.tsx";
import { piecesOf } from "../../drafts/draft.ts";
import type { Scene } from "../../drafts/scenes.ts";
import { Cells } from "./cells.tsx";
import { Select } from "./select.tsx";
import { Count, SMALLEST_CELL, type StageProps, StepBar, useSteps } from "./stage.tsx";
import { Thinking, type ThinkingProps } from "./thinking.tsx";

const LISTED = 4;
/** While a search goes on, only the end of a long path is drawn, so that a step stays cheap. */
const TRAIL_CELLS = 400;
const ESTIMATE_KINDS = { none: "no h", manhattan: "fair h", over: "high h" };

interface OneGhostProps extends StageProps {
  readonly goal: number;
  readonly onChange: (scene: Scene) => void;
}

/** Two searches for one ghost, side by side and in step. */
export function OneGhost(props: OneGhostProps) {
  const { scene, level, goal, onChange } = props;
  const { grid, start } = level;
  const recordings = useMemo(
    () => scene.strategies.map((strategy) => new Recording(search({ grid, start, goal }, strategy))),
    [level, goal, scene.strategies],
  );
  const pieces = useMemo(
    () =>
      piecesOf({ game: "pacman", map: scene.map }).map((piece) =>
        piece.cell === start || piece.cell === goal
          ? piece
          : { ...piece, class: `${piece.class ?? ""} piece-faded` },
      ),
    [level, goal],
  );
  const length = Math.max(...recordings.map((recording) => recording.length));
  const playback = useSteps(props, {
    length,
    stepMilliseconds: stepMillisecondsFor(length),
    subject: recordings,
  });
  const sides = recordings.map((recording) => {
    const moment = recording.at(playback.position, LISTED);
    return {
      recording,
      moment,
      why: explain(recording, moment),
      name: nameOf(recording.search.strategy, scene.strategies),
    };
  });
  const [first, second] = scene.strategies;
  return (
    <>
      <div class="search-sides">
        {sides.map((side, index) => (
          <Side
            key={index}
            {...props}
            {...side}
            place={index === 0 ? "First" : "Second"}
            pieces={pieces}
            step={Math.min(playback.position, side.recording.length)}
            onStrategy={(next) =>
              onChange({ ...scene, strategies: index === 0 ? [next, second] : [first, next] })
            }
          />
        ))}
      </div>
      <StepBar
        {...props}
        playback={playback}
        said={sides.map(({ name, why }) => `${name}: ${why}`).join(" ")}
      />
    </>
  );
}

/** The method, and what sets it apart where both searches have the same one. */
function nameOf(strategy: Strategy, [first, second]: Scene["strategies"]): string {
  const name = METHOD_NAMES[strategy.method];
  if (first.method !== second.method || !usesEstimate(strategy)) return name;
  if (first.estimate !== second.estimate) return `${name}, ${ESTIMATE_KINDS[strategy.estimate]}`;
  return first.ties === second.ties ? name : `${name}, ${TIE_NAMES[strategy.ties].toLowerCase()}`;
}

interface SideProps extends ThinkingProps, Pick<StageProps, "picking" | "zoomed"> {
  readonly step: number;
  readonly place: string;
  readonly pieces: readonly Piece[];
}

function Side({ recording, moment, step, place, name, why, pieces, picking, zoomed, onStrategy }: SideProps) {
  const { grid, start, goal, strategy } = recording.search;
  const { kind, entry } = moment;
  const way = useMemo(
    () =>
      kind === "stuck"
        ? []
        : wayTo(entry, kind === "found" ? undefined : TRAIL_CELLS).map(({ cell }) => cell),
    [entry, kind],
  );
  const label = `The map of ${name}. Pacman is at ${describeCell(grid, start)}, and the ghost at ${describeCell(grid, goal)}.`;
  return (
    <section class="search-side" aria-label={`${place} search`}>
      <div class="search-watch card">
        <div class="search-head bar">
          <Select
            label="Method"
            values={METHODS}
            names={{ ...METHOD_NAMES, [strategy.method]: name }}
            value={strategy.method}
            onChange={(method) => onStrategy({ ...strategy, method })}
          />
          <dl class="search-counts">
            <Count label="Expanded" value={moment.expanded} />
            <Count label="Path" value={kind === "found" ? entry.g : kind === "stuck" ? "none" : "?"} />
            <Count label="Shortest" value={recording.shortest ?? "none"} />
          </dl>
        </div>
        <div class="search-board" style={{ "--rows": grid.rows }}>
          <Board
            {...{ grid, pieces, label, picking, zoomed }}
            smallestCell={SMALLEST_CELL}
            glideMs={0}
            firstCursor={start}
            paint={(view) => <Cells recording={recording} step={step} view={view} />}
          >
            <Trail grid={grid} cells={way} tone="route-par" />
            <CellMark
              grid={grid}
              {...(kind === "stuck"
                ? { cell: goal, kind: "warning" }
                : { cell: entry.cell, kind: "selected" })}
            />
          </Board>
        </div>
      </div>
      <Thinking {...{ recording, moment, name, why, onStrategy }} />
    </section>
  );
}
