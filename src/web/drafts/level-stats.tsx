import "./drafts.css";
import { useMemo } from "preact/hooks";
import { capitalised, formatNumber } from "../../core/text.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { ParStat, type ShownPar } from "../play/par/par.tsx";
import { Stat } from "../ui/game-layout.tsx";
import { gradeOf } from "./measure.ts";

const NONE = "–";

/** Par, the nearest-first route's length, and the difficulty that the two make. */
export function LevelStats({ saved, par }: { saved: SavedGame | undefined; par: ShownPar }) {
  const { phase, solution } = par;
  const grade = useMemo(() => saved && solution && gradeOf(saved, solution), [saved, solution]);
  return (
    <div class="level-stats" role="status" aria-busy={saved && phase === "searching"}>
      {saved ? <ParStat par={par} /> : <Stat label="Par">{NONE}</Stat>}
      <Stat label="Nearest">{grade ? formatNumber(grade.nearest) : NONE}</Stat>
      <Stat label="Difficulty">
        {grade ? <span class="difficulty">{capitalised(grade.difficulty)}</span> : NONE}
      </Stat>
    </div>
  );
}

export const MEASURES_HELP = (
  <p>
    <strong>Par</strong> is the length of the shortest route. <strong>Nearest</strong> is the length of the
    route that always goes to the closest piece, or to the closest stone that can still open the chest. A
    level is easy if Nearest is no longer than par. It is medium if Nearest is up to 15% longer, and hard if
    it is longer still.
  </p>
);
