import { titleOf } from "../../../../classroom/languages.ts";
import { COURSES, LESSONS } from "../../../../classroom/lessons/courses.ts";
import { LESSON_LANGUAGES, type Lesson } from "../../../../classroom/lessons/lesson.ts";
import { listed } from "../../../../core/text.ts";
import { unstored } from "../../../platform/storage.ts";
import { useStorageChanges } from "../../../platform/tab-storage.ts";
import { BackupButtons } from "../../../play/backup.tsx";
import { LinkButton } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Page } from "../../../ui/page.tsx";
import { allWork, hasPassed, workStore } from "../work/store.ts";
import { MARKERS, pathOfLesson } from "../workspaces.ts";

const passedIn = ({ id }: Lesson) =>
  LESSON_LANGUAGES.filter((language) => hasPassed({ workspace: id, language }));
const isPassed = (lesson: Lesson) => passedIn(lesson).length > 0;

export function LessonsPage() {
  useStorageChanges();
  const { programs, links } = allWork();
  const last = programs
    .map(({ workspace }) => LESSONS.findIndex(({ id }) => id === workspace))
    .find((index) => index >= 0);
  const next = [...LESSONS.slice(last), ...LESSONS].find((lesson) => !isPassed(lesson));
  return (
    <Page title="Learn to code" class="workshop-page column-page">
      <div class="page-lead">
        <p>Write these games, and bots that play them, in Python or JavaScript. It all runs in this page.</p>
        <div class="row">
          {next && (
            <LinkButton kind="primary" icon="play" to={pathOfLesson(next)}>
              {last === undefined ? "Begin" : "Continue"}: {next.title}
            </LinkButton>
          )}
          <LinkButton icon="code" to="/workshop">
            Your own bot
          </LinkButton>
          <LinkButton icon="text" to="/workshop/console">
            Your own console program
          </LinkButton>
        </div>
      </div>
      <div class="page-cards">
        {COURSES.map(({ title, about, lessons }) => (
          <section key={title} class="card" aria-label={title}>
            <h2>{title}</h2>
            <p class="muted">{about}</p>
            {lessons.some(isPassed) && (
              <b>
                {lessons.filter(isPassed).length} of {lessons.length} passed
              </b>
            )}
            <ol class="lesson-list">
              {lessons.map((lesson, index) => (
                <li key={lesson.id}>
                  <a href={`#${pathOfLesson(lesson)}`}>
                    <span
                      class={`lesson-number number-disc ${isPassed(lesson) ? "lesson-passed" : ""}`}
                      aria-hidden="true"
                    >
                      {isPassed(lesson) ? <Icon name="check" /> : index + 1}
                    </span>
                    <span>
                      {lesson.title}
                      {isPassed(lesson) && (
                        <small class="muted"> Passed in {listed(passedIn(lesson).map(titleOf))}</small>
                      )}
                    </span>
                  </a>
                </li>
              ))}
            </ol>
          </section>
        ))}
        <section class="card" aria-label="Whole assignments">
          <h2>Whole assignments</h2>
          <p class="muted">Each has a task sheet and starter files, and no hints.</p>
          <ul class="lesson-list">
            {MARKERS.map(({ name, title }) => (
              <li key={name}>
                <a href={`#/workshop/assignment/${name}`}>{title}</a>
              </li>
            ))}
          </ul>
        </section>
        {links.length > 0 && (
          <section class="card" aria-label="Your other work">
            <h2>Your other work</h2>
            <ul class="lesson-list">
              {links.map(({ workspace, title, path }) => (
                <li key={workspace}>
                  <a href={`#${path}`}>{title}</a>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
      <div class="lesson-files row">
        <p class="muted">
          {unstored.value.has(workStore.name)
            ? "This browser could not store your programs. Back them up before you leave."
            : "Your programs are kept in this browser."}
        </p>
        <BackupButtons />
      </div>
    </Page>
  );
}
