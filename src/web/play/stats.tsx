import type { History } from "../../core/history.ts";
import { formatNumber } from "../../core/text.ts";
import { Stat } from "../ui/game-layout.tsx";
import type { TurnGame } from "./game.ts";
import { ParStat } from "./par/par-status.tsx";
import type { ParSearch } from "./par/use-par.ts";

interface PlayStatsProps<Level, State, Move extends string> {
  readonly game: TurnGame<Level, State, Move>;
  readonly history: History<Level, State, Move>;
  readonly par: ParSearch;
}

const MOST_SHOWN = 99_999;

export function PlayStats<Level, State, Move extends string>({
  game,
  history,
  par,
}: PlayStatsProps<Level, State, Move>) {
  const { label, value } = game.stat(history.state);
  return (
    <>
      <Stat label="Moves">{formatNumber(history.length)}</Stat>
      <ParStat par={par} />
      <Stat label={label}>
        {typeof value === "string" ? value : value > MOST_SHOWN ? "Many" : formatNumber(value)}
      </Stat>
    </>
  );
}
