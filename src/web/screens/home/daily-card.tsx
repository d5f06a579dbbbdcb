import { useEffect, useState } from "preact/hooks";
import { NumberedThumbnail } from "../../board/map-thumbnail.tsx";
import { idOfDay, localDay, nameOfDay, streakOn } from "../../levels/day.ts";
import { progress, starsOf } from "../../levels/progress.ts";
import { Stars } from "../../play/stars.tsx";
import { LinkButton } from "../../ui/button.tsx";

const LOOK_AT_CLOCK_MS = 30_000;

export function DailyCard() {
  const [day, setDay] = useState(localDay);
  useEffect(() => {
    const timer = setInterval(() => setDay(localDay()), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  const stars = starsOf(idOfDay(day));
  const streak = streakOn(day, progress.value);
  return (
    <section class="invitation card" aria-label="Daily puzzle">
      {/* Not the map itself: making it would load the solver with the home screen. */}
      <NumberedThumbnail sprite="pacman" number={new Date(day).getUTCDate()} />
      <div>
        <h2>Daily puzzle</h2>
        <p class="muted">{nameOfDay(day)}</p>
        <p class="tally">
          <Stars count={stars} size={20} />
          {streak > 1 && `${streak} days in a row`}
        </p>
      </div>
      <LinkButton kind={stars > 0 ? "plain" : "primary"} icon="sun" to="/daily">
        {stars > 0 ? "Revisit" : "Solve it"}
      </LinkButton>
    </section>
  );
}
