import "./course.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../../core/text.ts";
import { Sprite } from "../../art/sprite.tsx";
import { NumberedThumbnail } from "../../board/map-thumbnail.tsx";
import { Thumbnail } from "../../games/views.tsx";
import { CHAPTERS, COURSE, type CourseLevel, pathOfLevel } from "../../levels/course.ts";
import { idOfDay, nameOfDay, streakOn, useToday } from "../../levels/day.ts";
import { importProgress, progress, starsOf } from "../../levels/progress.ts";
import { MOST_STARS, writeProgress } from "../../levels/progress-file.ts";
import { scoreWaitingWins } from "../../levels/wins.ts";
import { saveFile } from "../../platform/files.ts";
import { cameFrom } from "../../platform/router.ts";
import { unstored } from "../../platform/storage.ts";
import { BackupButtons } from "../../play/backup.tsx";
import { Stars } from "../../play/stars.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { pickFile } from "../../ui/open-file.ts";

/** All that follows the three games on the home screen. */
export function Course() {
  useEffect(scoreWaitingWins, []);
  const next =
    COURSE.find(({ id }) => starsOf(id) === 0) ?? COURSE.find(({ id }) => starsOf(id) < MOST_STARS);
  return (
    <>
      <div class="invitations">
        <CourseCard next={next} />
        <DailyCard />
      </div>
      {CHAPTERS.map(({ title, levels }, index) => (
        <section key={title} class="chapter" aria-labelledby={`chapter-${index}`}>
          <header>
            <h2 id={`chapter-${index}`}>{title}</h2>
            <Tally levels={levels} />
          </header>
          <ol>
            {levels.map((level) => (
              <li key={level.id}>
                <LevelCard level={level} isNext={level === next} />
              </li>
            ))}
          </ol>
        </section>
      ))}
      <ProgressButtons />
    </>
  );
}

function CourseCard({ next }: { next: CourseLevel | undefined }) {
  const hasStarted = COURSE.some(({ id }) => starsOf(id) > 0);
  const invitation = hasStarted ? `Next: ${next?.name}` : `${COURSE.length} levels, one idea each`;
  return (
    <section class="invitation card" aria-label="The course">
      {next ? <Thumbnail saved={next.saved} /> : <Sprite name="chest-open" size={88} />}
      <div>
        <h2>The course</h2>
        <p class="muted">{next ? invitation : "You won every level in par. Well done!"}</p>
        <Tally levels={COURSE} />
      </div>
      {next && (
        <LinkButton kind="primary" icon="flag" to={pathOfLevel(next)}>
          {hasStarted ? "Continue" : "Begin"}
        </LinkButton>
      )}
    </section>
  );
}

function Tally({ levels }: { levels: readonly CourseLevel[] }) {
  const earned = levels.reduce((sum, { id }) => sum + starsOf(id), 0);
  return (
    <p class="tally bar">
      <Sprite name="star" size={20} />
      {earned} of {levels.length * MOST_STARS}
      <span class="visually-hidden"> stars</span>
    </p>
  );
}

function LevelCard({ level, isNext }: { level: CourseLevel; isNext: boolean }) {
  const best = progress.value.get(level.id);
  const card = useRef<HTMLAnchorElement>(null);
  // The course arrives too late for the browser to restore the place by itself.
  useLayoutEffect(() => {
    if (cameFrom.peek() !== pathOfLevel(level)) return;
    card.current?.scrollIntoView({ block: "center" });
    card.current?.focus();
  }, []);
  return (
    <a
      ref={card}
      class={`level card ${best ? "level-won" : ""}`}
      href={`#${pathOfLevel(level)}`}
      aria-current={isNext ? "step" : undefined}
    >
      <span class="level-number number-disc">{level.number}</span>
      <Thumbnail saved={level.saved} />
      <h3>{level.name}</h3>
      <p class="level-tease muted">{level.tease}</p>
      <p class="level-result">
        <Stars count={best?.stars ?? 0} size={20} />
        {best && <span class="muted">{counted(best.moves, "move")}</span>}
        {isNext && !best && <b>Up next</b>}
      </p>
    </a>
  );
}

function ProgressButtons() {
  const exportProgress = () => saveFile("trovekit-progress.json", writeProgress(progress.value));
  return (
    <div class="page-files row">
      <p class="muted">
        {unstored.value.size > 0
          ? "This browser could not store everything. Back it up before you leave."
          : "Your stars, games and levels are kept in this browser."}
      </p>
      <BackupButtons />
      <Button icon="save" onClick={exportProgress}>
        Export progress
      </Button>
      <Button icon="open" onClick={pickProgress}>
        Import progress
      </Button>
    </div>
  );
}

/** Whatever is picked here is meant as progress, so a map is refused rather than played. */
function pickProgress(): void {
  pickFile((opened) => {
    importProgress(opened);
    return true;
  });
}

function DailyCard() {
  const day = useToday();
  const stars = starsOf(idOfDay(day));
  const streak = streakOn(day, progress.value);
  return (
    <section class="invitation card" aria-label="Daily puzzle">
      {/* Not the map itself: making it would load the solver with the home screen. */}
      <NumberedThumbnail sprite="pacman" number={new Date(day).getUTCDate()} />
      <div>
        <h2>Daily puzzle</h2>
        <p class="muted">{nameOfDay(day)}</p>
        <p class="tally bar">
          <Stars count={stars} size={20} />
          {streak > 1 && `${streak} days in a row`}
        </p>
      </div>
      <div>
        <LinkButton kind={stars > 0 ? "plain" : "primary"} icon="sun" to="/daily">
          {stars > 0 ? "Revisit" : "Solve it"}
        </LinkButton>
        <LinkButton icon="clock" to="/calendar">
          Calendar
        </LinkButton>
      </div>
    </section>
  );
}
