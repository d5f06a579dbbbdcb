import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { GamePlay } from "../../games/views.tsx";
import { dailyPuzzle, resultLine } from "../../levels/daily-puzzle.ts";
import {
  DAILY_NAMES,
  type Daily,
  type DailyGame,
  dailyOfSlot,
  idOfDay,
  localDay,
  nameOfDay,
  openedDay,
  slotOfDaily,
} from "../../levels/day.ts";
import { recordWin } from "../../levels/wins.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { formatOf } from "../../platform/schema-format.ts";
import { openTabStore } from "../../platform/tab-storage.ts";
import type { PlaySetting } from "../../play/play.tsx";
import { CopyBox } from "../../play/share/copy-box.tsx";
import { gamePlace, isOver, isSameLevel, wholeGame } from "../../play/stored-game.ts";
import { LinkButton } from "../../ui/button.tsx";
import { DeadEnd, NotFound } from "../../ui/page.tsx";

/** Cleared when the screen is left, so only a reload finds it. */
const shownDay = openTabStore(formatOf("day", v.pipe(v.string(), v.isoDate())));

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
  return <DailyPlay key={day} daily={{ game: "pacman", day }} storeAs="daily" />;
}

/** Any puzzle of today or of a past day, at an address that names it. */
export function DatedScreen({ params: [slot] }: ScreenProps) {
  const daily = dailyOfSlot(slot);
  const storeAs = useMemo(() => (daily && isUndated(daily) ? "daily" : slot), []);
  if (!daily) return <NotFound />;
  if (daily.day > localDay()) {
    return (
      <DeadEnd
        title="Not yet"
        wayOn={
          <LinkButton kind="primary" to="/calendar">
            Open the calendar
          </LinkButton>
        }
      >
        <p>The puzzle of {nameOfDay(daily.day)} opens on that day.</p>
      </DeadEnd>
    );
  }
  return (
    <DailyPlay
      daily={daily}
      storeAs={storeAs}
      back={{ to: `/calendar/${daily.day}`, label: "Back to the calendar" }}
    />
  );
}

/** Whether its game is the one at `#/daily`, so that both addresses show the same moves. */
function isUndated(daily: Daily): boolean {
  if (daily.game !== "pacman" || gamePlace(slotOfDaily(daily)).load()) return false;
  const stored = gamePlace("daily").load();
  return (
    daily.day === localDay() || (stored !== undefined && isSameLevel(stored.saved, dailyPuzzle(daily.day)))
  );
}

const NOUNS: Readonly<Record<DailyGame, string>> = { pacman: "maze", stones: "lock", hunt: "hunt" };

function DailyPlay({
  daily: { game, day },
  ...setting
}: { daily: Daily } & Pick<PlaySetting, "storeAs" | "back">) {
  const puzzle = useMemo(() => dailyPuzzle(day, game), [day, game]);
  return (
    <GamePlay
      {...setting}
      saved={puzzle}
      title={game === "pacman" ? "Daily puzzle" : `Daily ${DAILY_NAMES[game]}`}
      subtitle={nameOfDay(day)}
      note={
        day === localDay()
          ? `One ${NOUNS[game]} for everyone, new at midnight.`
          : `An earlier day’s ${NOUNS[game]}. Today’s is in the calendar.`
      }
      onFinish={(result) => recordWin(idOfDay(day, game), puzzle, result)}
      afterResult={(result) =>
        result.won && <CopyBox label="Your result" text={resultLine(day, result, game)} />
      }
    />
  );
}
