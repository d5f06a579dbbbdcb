import { counted } from "../../../core/text.ts";
import { Sprite } from "../../art/sprite.tsx";
import { addDays, DAILY_GAMES, nameOfDay, starsOn } from "../../levels/day.ts";
import { progress } from "../../levels/progress.ts";
import { MOST_STARS } from "../../levels/progress-file.ts";
import { IconButton } from "../../ui/button.tsx";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const ARROW_DAYS: Readonly<Record<string, number | undefined>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

interface MonthProps {
  readonly today: string;
  readonly chosen: string;
  readonly onChoose: (day: string) => void;
}

function daysOfMonth(day: string): string[] {
  const month = day.slice(0, 7);
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter((each) =>
    each.startsWith(month),
  );
}

/** The month of the chosen day. */
export function Month({ today, chosen, onChoose }: MonthProps) {
  const days = daysOfMonth(chosen);
  const [first, last] = [days[0], days[days.length - 1]];
  const name = new Date(first).toLocaleDateString("en-GB", {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  const choose = (day: string) => onChoose(day > today ? today : day);

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROW_DAYS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(addDays(chosen, step));
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".day[aria-pressed=true]")?.focus());
  }

  return (
    <section class="month card" aria-label="Calendar">
      <header>
        <IconButton icon="left" label="Earlier month" onClick={() => choose(addDays(first, -1))} />
        <h2 aria-live="polite">{name}</h2>
        <IconButton
          icon="right"
          label="Later month"
          disabled={last >= today}
          onClick={() => choose(addDays(last, 1))}
        />
      </header>
      <div class="month-days">
        {WEEKDAYS.map((weekday) => (
          <span key={weekday} class="weekday" aria-hidden="true">
            {weekday}
          </span>
        ))}
        {days.map((day, index) => {
          const stars = starsOn(day, progress.value);
          const total = stars.reduce((sum, count) => sum + count);
          const solved = stars.filter((count) => count > 0).length;
          const isPerfect = total === MOST_STARS * DAILY_GAMES.length;
          return (
            <button
              key={day}
              type="button"
              class={`day ${solved > 0 ? "day-solved" : ""} ${isPerfect ? "day-perfect" : ""}`}
              style={{ gridColumnStart: new Date(day).getUTCDay() || WEEKDAYS.length }}
              disabled={day > today}
              tabIndex={day === chosen ? 0 : -1}
              aria-label={`${nameOfDay(day)}, ${counted(total, "star")}`}
              aria-pressed={day === chosen}
              aria-current={day === today ? "date" : undefined}
              onClick={() => choose(day)}
              onKeyDown={onKeyDown}
            >
              <b>{index + 1}</b>
              {solved > 0 && (
                <span class="day-stars">
                  <Sprite name="star" size="1.15em" />
                  {total}
                </span>
              )}
            </button>
          );
        })}
      </div>
    </section>
  );
}
