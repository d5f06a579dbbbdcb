import { useLayoutEffect, useMemo } from "preact/hooks";
import { GamePlay } from "../../games/views.tsx";
import { dailyPuzzle, dayOfPuzzle, resultLine } from "../../levels/daily-puzzle.ts";
import { idOfDay, localDay, nameOfDay, openedDay } from "../../levels/day.ts";
import { recordResult } from "../../levels/progress.ts";
import { isReloaded } from "../../platform/router.ts";
import { CopyBox } from "../../play/share/copy-box.tsx";
import { gamePlace, isOver, wholeGame } from "../../play/stored-game.ts";

/** Midnight does not take the maze away from under the player, and neither does a reload after it. */
function dayToShow(): string {
  const stored = isReloaded() ? gamePlace("daily").load() : undefined;
  const isUnfinished = stored && wholeGame(stored).moves.length > 0 && !isOver(stored.saved);
  return (isUnfinished ? dayOfPuzzle(stored.saved) : undefined) ?? localDay();
}

export function DailyScreen() {
  const day = useMemo(() => openedDay.value ?? dayToShow(), [openedDay.value]);
  useLayoutEffect(
    () => () => {
      openedDay.value = undefined;
    },
    [],
  );
  const puzzle = useMemo(() => dailyPuzzle(day), [day]);
  return (
    <GamePlay
      key={day}
      saved={puzzle}
      title="Daily puzzle"
      subtitle={nameOfDay(day)}
      note={
        day === localDay()
          ? "One maze for everyone, new at midnight."
          : "An earlier day’s maze. Today’s is on the home screen."
      }
      storeAs="daily"
      onFinish={(result) => recordResult(idOfDay(day), result)}
      afterResult={(result) => <CopyBox label="Your result" text={resultLine(day, result)} />}
    />
  );
}
