import "./par.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Par, ParSearch } from "../../../core/par.ts";
import { counted, formatNumber } from "../../../core/text.ts";
import { type SavedGame, withoutMoves } from "../../../games/catalogue.ts";
import { useIsSlow } from "../../platform/hooks.ts";
import { Button } from "../../ui/button.tsx";
import { Stat } from "../../ui/game-layout.tsx";
import { solveInWorker } from "./client.ts";

/** Most searches are over sooner, and should not flash a progress bar. */
const QUIET_MS = 400;

export interface ShownPar extends Par {
  cancel(): void;
  retry(): void;
}

/** A new object each time, since a component whose props are the same objects as before is not drawn again. */
export function shownPar(search: ParSearch): ShownPar {
  return { ...search.state, cancel: () => search.cancel(), retry: () => search.start() };
}

/** Solves a level from its start, and again whenever `saved.level` is another object. Without one it waits. */
export function usePar(saved: SavedGame | undefined): ShownPar {
  const [, redraw] = useState<Par>();
  const par = useMemo(
    () =>
      new ParSearch(
        (options) => (saved ? solveInWorker(withoutMoves(saved), options) : new Promise(() => {})),
        redraw,
      ),
    [saved?.level],
  );
  useLayoutEffect(() => {
    par.start();
    return () => par.close();
  }, [par]);
  return shownPar(par);
}

/** Par, marked with ≤ for as long as it is not proven. */
export function ParStat({ par: { phase, solution } }: { par: Par }) {
  if (!solution || solution.status === "unsolvable") {
    return <Stat label="Par">{phase === "searching" ? "…" : "–"}</Stat>;
  }
  return (
    <Stat label="Par">
      {solution.status === "best-found" && "≤"}
      {formatNumber(solution.length)}
    </Stat>
  );
}

/** A slow search's progress with its *Cancel* button, or why there is no proven par. Nothing otherwise. */
export function ParStatus({ par }: { par: ShownPar }) {
  const { phase, solution } = par;
  const isSlow = useIsSlow(phase === "searching", QUIET_MS);

  if (phase === "searching" ? !isSlow : solution?.status === "optimal") return null;
  return (
    <div class="par-status bar">
      <p>
        {phase === "searching" && <progress aria-label="Search for par" />}
        {describe(par)}
      </p>
      {phase === "searching" && <Button onClick={par.cancel}>Cancel</Button>}
      {(phase === "cancelled" || phase === "failed") && <Button onClick={par.retry}>Find par</Button>}
    </div>
  );
}

function describe({ phase, solution }: Par): string {
  if (solution?.status === "unsolvable") return solution.reason;
  const state = {
    searching: "Finding par…",
    done: "Par is not proven.",
    cancelled: "Search cancelled.",
    failed: "The solver failed.",
  }[phase];
  if (!solution) return state;
  if (solution.bound === 0 && "count" in solution) return `${state} A better haul may be possible.`;
  return `${state} Best found: ${counted(solution.length, "move")}. Par is at least ${formatNumber(solution.bound)}.`;
}
