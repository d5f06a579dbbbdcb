import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LESSONS } from "../../../classroom/lessons/courses.ts";
import { fail, type Result } from "../../../core/problem.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { addStyles } from "../../platform/styles.ts";
import { DeadEnd, NotFound } from "../../ui/page.tsx";
import chipStyles from "./chip.css?inline";
import { DeskScreen } from "./desk-screen.tsx";
import { BOT_DESK, CONSOLE_DESK, type Desk, lessonDesk } from "./desks.ts";
import { deskOfLink } from "./links.ts";
import { LessonsPage } from "./pages/lessons-page.tsx";
import pagesStyles from "./pages/pages.css?inline";
import { TeachingPage } from "./pages/teaching-page.tsx";
import stageStyles from "./stage/stage.css?inline";
import steppingStyles from "./stepping/stepping.css?inline";
import styles from "./workshop.css?inline";

addStyles(styles, chipStyles, stageStyles, steppingStyles, pagesStyles);

export function WorkshopScreen({ params: [name, rest] }: ScreenProps) {
  const desk = useMemo(() => {
    const lesson = LESSONS.find(({ id }) => id === name);
    return lesson
      ? lessonDesk(lesson)
      : [BOT_DESK, CONSOLE_DESK].find(({ id }) => id === (name || BOT_DESK.id));
  }, []);
  if (name === "s") return <LinkedDesk packed={rest ?? ""} />;
  if (name === "lessons") return <LessonsPage />;
  if (name === "teaching") return <TeachingPage />;
  return desk && !rest ? <DeskScreen desk={desk} /> : <NotFound />;
}

function LinkedDesk({ packed }: { packed: string }) {
  const [desk, setDesk] = useState<Result<Desk>>();
  useLayoutEffect(() => {
    deskOfLink(packed).then(setDesk, () =>
      setDesk(
        fail("not-fetched", "The part of the app that reads it could not be fetched. Reload, and try again."),
      ),
    );
  }, []);
  if (!desk) return null;
  if (desk.ok) return <DeskScreen desk={desk.value} />;
  return (
    <DeadEnd title="This link does not open">
      <p role="alert">{desk.problem.message}</p>
      <p class="muted">Your own work is untouched.</p>
    </DeadEnd>
  );
}
