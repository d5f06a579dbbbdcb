import { useEffect, useMemo, useState } from "preact/hooks";
import { progress, starsOf } from "../course/progress.ts";
import { Thumbnail } from "../course/thumbnail.tsx";
import { Stars } from "../play/stars.tsx";
import { LinkButton } from "../ui/button.tsx";
import { dailyPuzzle, idOfDay, localDay, nameOfDay, streakOn } from "./puzzle.ts";

const LOOK_AT_CLOCK_MS = 30_000;

export function DailyCard() {
  const [day, setDay] = useState(localDay);
  useEffect(() => {
    const timer = setInterval(() => setDay(localDay()), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  const puzzle = useMemo(() => dailyPuzzle(day), [day]);
  const stars = starsOf(idOfDay(day));
  const streak = streakOn(day, progress.value);
  return (
    <section class="invitation card" aria-label="Daily puzzle">
      <Thumbnail saved={puzzle} />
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
