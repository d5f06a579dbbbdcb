import "./calendar.css";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../../core/text.ts";
import { Sprite, type SpriteName } from "../../art/sprite.tsx";
import {
  DAILY_GAMES,
  DAILY_NAMES,
  type DailyGame,
  dayLine,
  idOfDay,
  isDay,
  nameOfDay,
  slotOfDaily,
  starsOn,
  streakOn,
  useToday,
} from "../../levels/day.ts";
import { progress } from "../../levels/progress.ts";
import { scoreWaitingWins } from "../../levels/wins.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { CopyBox } from "../../play/share/copy-box.tsx";
import { Stars } from "../../play/stars.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { Month } from "./month.tsx";

const SPRITES: Readonly<Record<DailyGame, SpriteName>> = {
  pacman: "pacman",
  stones: "chest",
  hunt: "robot-1",
};

const HELP = (
  <>
    <p>
      Every day has three new puzzles, the same for everyone: a Pacman maze, a Stones lock and a hunt. Each
      earns up to three stars. They are easiest on Monday and hardest at the weekend.
    </p>
    <p>
      Your streak is the number of days in a row on which at least one puzzle is solved. You can play any past
      day, and that also fills a gap in the streak.
    </p>
  </>
);

export function CalendarScreen({ params: [asked = ""] }: ScreenProps) {
  useEffect(scoreWaitingWins, []);
  const today = useToday();
  const [chosen, setChosen] = useState(isDay(asked) && asked <= today ? asked : today);
  const isSolved = (day: string) => starsOn(day, progress.value).some((stars) => stars > 0);
  return (
    <Page title="Daily puzzles" class="calendar column-page" help={HELP}>
      <Streak days={streakOn(today, progress.value)} isTodaySolved={isSolved(today)} />
      <Month today={today} chosen={chosen} onChoose={(day) => isDay(day) && setChosen(day)} />
      <section class="day-puzzles card" aria-labelledby="chosen-day">
        <h2 id="chosen-day">{chosen === today ? `Today, ${nameOfDay(chosen)}` : nameOfDay(chosen)}</h2>
        <ul>
          {DAILY_GAMES.map((game) => (
            <li key={game}>
              <PuzzleLink game={game} day={chosen} />
            </li>
          ))}
        </ul>
        {isSolved(chosen) && <CopyBox label="Your results" text={dayLine(chosen, progress.value)} />}
      </section>
    </Page>
  );
}

function Streak({ days, isTodaySolved }: { days: number; isTodaySolved: boolean }) {
  const advice = days > 0 ? "Solve one today to keep it going." : "Solve one today to start a streak.";
  return (
    <section class={`streak card ${days > 0 ? "streak-alight" : ""}`} aria-label="Streak">
      <span class="streak-sun">
        <Icon name="sun" />
      </span>
      <h2>{days > 0 ? `${counted(days, "day")} in a row` : "No streak yet"}</h2>
      <p class="muted">{isTodaySolved ? "Today counts. Come back tomorrow." : advice}</p>
    </section>
  );
}

function PuzzleLink({ game, day }: { game: DailyGame; day: string }) {
  const best = progress.value.get(idOfDay(day, game));
  return (
    <a class="day-puzzle" href={`#/${slotOfDaily({ game, day })}`}>
      <Sprite name={SPRITES[game]} size={52} />
      <h3>{DAILY_NAMES[game]}</h3>
      <Stars count={best?.stars ?? 0} size={20} />
      {best ? (
        <span class="day-puzzle-state muted">{counted(best.moves, "move")}</span>
      ) : (
        <span class="day-puzzle-state button button-primary">Play</span>
      )}
    </a>
  );
}
