import { useState } from "preact/hooks";
import type { Language } from "../../../classroom/languages.ts";
import { LESSONS } from "../../../classroom/lessons/courses.ts";
import type { Lesson, LessonLanguage, Paragraph } from "../../../classroom/lessons/lesson.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { notify } from "../../ui/notices.tsx";
import { runsHere } from "./languages.ts";
import type { Report } from "./running/runs.ts";
import { hasPassed } from "./work/store.ts";
import { pathOfLesson, type Workspace } from "./workspaces.ts";

interface BriefProps {
  readonly workspace: Workspace;
  readonly language: Language;
  /** One that passes says so itself, beside the result. */
  readonly report?: Report;
}

/** What is to be done: a lesson's text and hints, an assignment's sheet, or a word about a link. */
export function Brief({ workspace, language, report }: BriefProps) {
  const { lesson, Sheet, examples = [] } = workspace;
  const isPassed = hasPassed({ workspace: workspace.id, language });
  const [hintsShown, setHintsShown] = useState(0);
  const [isReadingHelper, setReadingHelper] = useState(false);
  const { text = [], hints = [], helper } = (runsHere(language) ? lesson?.[language] : undefined) ?? {};
  const close = () => setReadingHelper(false);

  function showHint() {
    setHintsShown(hintsShown + 1);
    announce(`Hint: ${hints[hintsShown]}`);
    requestAnimationFrame(() =>
      document.querySelector(".brief-actions")?.scrollIntoView({ block: "nearest" }),
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="brief card" aria-label="What to do" tabIndex={0}>
      {lesson && !report?.isPassed && isPassed && <Passed lesson={lesson} isEarlier />}
      {[...(workspace.text ?? lesson?.text ?? []), ...text].map((paragraph, index) => (
        <Text key={index} text={paragraph} />
      ))}
      {Sheet && <Sheet language={language} />}
      {examples.map((paragraph, index) => (
        <Text key={index} text={paragraph} />
      ))}
      {hints.slice(0, hintsShown).map((hint, index) => (
        <div key={index} class="brief-hint">
          <b>Hint {index + 1}</b>
          <Text text={hint} />
        </div>
      ))}
      {lesson && (
        <div class="brief-actions row">
          <Button icon="hint" disabled={hintsShown >= hints.length} onClick={showHint}>
            {hintsShown === 0 ? "Hint" : hintsShown < hints.length ? "Another hint" : "No more hints"}
          </Button>
          {helper && (
            <Button kind="quiet" icon="text" onClick={() => setReadingHelper(true)}>
              Read {helper.path}
            </Button>
          )}
          {isPassed && runsHere(language) && <ModelSolution {...{ lesson, language }} />}
          {lesson.scene && (
            <LinkButton kind="quiet" icon="watch" to={lesson.scene.to}>
              {lesson.scene.label}
            </LinkButton>
          )}
        </div>
      )}
      {helper && isReadingHelper && (
        <Dialog title={helper.path} wide onClose={close} submit={{ label: "Got it", run: close }}>
          <p>
            This helper file comes with your program. It is ordinary code, and you do not need to understand
            it yet.
          </p>
          <CodeBlock text={helper.text} />
        </Dialog>
      )}
    </section>
  );
}

function ModelSolution({ lesson, language }: { lesson: Lesson; language: LessonLanguage }) {
  const [text, setText] = useState<string>();
  const close = () => setText(undefined);
  const read = () =>
    import("../../../classroom/lessons/solutions.ts").then(
      ({ modelSolution }) => setText(modelSolution(lesson.id, language)),
      () => notify("The model solution could not be loaded. Check your connection, and reload the page."),
    );
  return (
    <>
      <Button kind="quiet" icon="code" onClick={read}>
        Read the model solution
      </Button>
      {text && (
        <Dialog title="The model solution" wide onClose={close} submit={{ label: "Got it", run: close }}>
          <p>This is one way to pass the lesson. Yours may be just as good.</p>
          <CodeBlock text={text} />
        </Dialog>
      )}
    </>
  );
}

/** `isEarlier`: the pass may be that of other code than is in the editor. */
export function Passed({ lesson, isEarlier }: { lesson: Lesson; isEarlier?: boolean }) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return (
    <div class="passed bar">
      <b>
        {isEarlier ? (
          "You passed this lesson earlier"
        ) : (
          <>
            <Icon name="check" /> Passed
          </>
        )}
      </b>
      <LinkButton kind="primary" to={next ? pathOfLesson(next) : "/workshop/lessons"}>
        {next ? "Next lesson" : "All lessons"}
      </LinkButton>
    </div>
  );
}

export function CodeBlock({ text }: { text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <pre class="code-block" tabIndex={0}>
      {text.replace(/\n$/, "")}
    </pre>
  );
}

function Text({ text }: { text: Paragraph }) {
  if (text.includes("\n")) return <CodeBlock text={text} />;
  return <p>{text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</p>;
}
