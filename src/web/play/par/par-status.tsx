import "./par-status.css";
import { useEffect, useState } from "preact/hooks";
import { counted, formatNumber } from "../../../core/text.ts";
import { Button } from "../../ui/button.tsx";
import { Stat } from "../../ui/game-layout.tsx";
import type { ParSearch } from "./use-par.ts";

/** Most searches are over sooner, and should not flash a progress bar. */
const QUIET_MS = 400;

/** Par, marked with ≤ for as long as it is not proven. */
export function ParStat({ par: { phase, solution } }: { par: ParSearch }) {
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
export function ParStatus({ par }: { par: ParSearch }) {
  const { phase, solution } = par;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = phase === "searching" ? setTimeout(() => setSlow(true), QUIET_MS) : undefined;
    return () => clearTimeout(timer);
  }, [phase]);

  if (phase === "searching" ? !isSlow : solution?.status === "optimal") return null;
  return (
    <div class="par-status">
      <p>
        {phase === "searching" && <progress aria-label="Search for par" />}
        {describe(par)}
      </p>
      {phase === "searching" && <Button onClick={par.cancel}>Cancel</Button>}
      {(phase === "cancelled" || phase === "failed") && <Button onClick={par.retry}>Find par</Button>}
    </div>
  );
}

function describe({ phase, solution }: ParSearch): string {
  if (solution?.status === "unsolvable") return solution.reason;
  const state = {
    searching: "Finding par…",
    done: "Par is not proven.",
    cancelled: "Search cancelled.",
    failed: "The solver failed.",
  }[phase];
  if (!solution) return state;
  return `${state} Best ${counted(solution.length, "move")}; none under ${formatNumber(solution.bound)}.`;
}
