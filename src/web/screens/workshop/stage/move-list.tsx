import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ScoredMatch } from "../running/runs.ts";
import type { BoardEvent, Stepper } from "../stepping/use-stepper.ts";

/** Moves are drawn a page at a time, with the pages on either side. */
const PAGE = 60;

interface MoveListProps {
  readonly match: ScoredMatch;
  /** The move after which par was out of reach. */
  readonly lost?: number;
  readonly stepper: Stepper;
}

/** Each move and each bump, to click or to go through with the arrow keys. */
export function MoveList({ match, lost, stepper: { moves, event, goToEvent } }: MoveListProps) {
  const { saved, run } = match;
  const events = useMemo<BoardEvent[]>(
    () =>
      [
        ...saved.moves.map((_, index) => ({ moves: index + 1 })),
        ...run.bumps.map((moves, bump) => ({ moves, bump })),
      ].sort((a, b) => a.moves - b.moves),
    [match],
  );
  const current = events.findIndex((one) => one.moves === moves.position && one.bump === event?.bump);
  const from = Math.max(0, (Math.floor(current / PAGE) - 1) * PAGE);

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chip = list.current?.querySelector<HTMLElement>("label:has(:checked)");
    list.current?.scrollTo({ left: (chip?.offsetLeft ?? 0) - list.current.clientWidth / 2 });
  }, [current, match]);

  if (events.length === 0) return null;
  return (
    <div
      ref={list}
      class="move-list"
      role="radiogroup"
      aria-label="Moves. Choose a move to go to the line that printed it."
    >
      {events.slice(from, from + 3 * PAGE).map((one, index) => {
        const isBump = one.bump !== undefined;
        const isLoss = !isBump && one.moves === lost;
        const move = saved.moves[one.moves - 1];
        const name = isBump
          ? `Bump after move ${one.moves}`
          : `Move ${one.moves}: ${move}${isLoss ? ", which loses par" : ""}`;
        return (
          <label key={from + index} title={name} class={`chip ${isBump || isLoss ? "chip-bad" : ""}`}>
            <input
              type="radio"
              name="move"
              aria-label={name}
              checked={from + index === current}
              onClick={() => goToEvent(one)}
            />
            {isBump ? "bump" : `${move}${isLoss ? "!" : ""}`}
          </label>
        );
      })}
    </div>
  );
}
