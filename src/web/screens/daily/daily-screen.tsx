import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { GamePlay } from "../../games/views.tsx";
import { dailyPuzzle, resultLine } from "../../levels/daily-puzzle.ts";
import { idOfDay, localDay, nameOfDay, openedDay } from "../../levels/day.ts";
import { recordWin } from "../../levels/wins.ts";
import { openTabStore } from "../../platform/tab-storage.ts";
import { CopyBox } from "../../play/share/copy-box.tsx";
import { gamePlace, isOver, isSameLevel, wholeGame } from "../../play/stored-game.ts";

/** Cleared when the screen is left, so only a reload finds it. */
const shownDay = openTabStore({
  name: "day",
  version: 1,
  read: (data) => v.parse(v.pipe(v.string(), v.isoDate()), data),
});

/** Midnight does not take an unfinished maze away from under the player, and neither does a reload after it. */
function dayToShow(): string {
  const [day, stored] = [shownDay.load(), gamePlace("daily").load()];
  if (!day || !stored || isOver(stored.saved) || wholeGame(stored).moves.length === 0) return localDay();
  return isSameLevel(stored.saved, dailyPuzzle(day)) ? day : localDay();
}

export function DailyScreen() {
  const day = useMemo(() => openedDay.value ?? dayToShow(), [openedDay.value]);
  useLayoutEffect(() => shownDay.save(day), [day]);
  useLayoutEffect(
    () => () => {
      shownDay.save(undefined);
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
      onFinish={(result) => recordWin(idOfDay(day), puzzle, result)}
      afterResult={(result) => <CopyBox label="Your result" text={resultLine(day, result)} />}
    />
  );
}
