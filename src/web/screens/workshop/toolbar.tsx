import { LESSON_LANGUAGES, type LessonLanguage } from "../../../classroom/lessons/lesson.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { tell } from "../../ui/questions.tsx";
import { LANGUAGES } from "./languages.ts";
import { OTHER_LANGUAGES } from "./open-files.ts";

interface ToolbarProps {
  readonly language: LessonLanguage;
  readonly isBusy: boolean;
  readonly onLanguage: (language: LessonLanguage) => void;
  readonly onRun: () => void;
  readonly onStop: () => void;
  readonly onStep: () => void;
  readonly onCheck?: () => void;
  readonly onVersions: () => void;
}

export function Toolbar({
  language,
  isBusy,
  onLanguage,
  onRun,
  onStop,
  onStep,
  onCheck,
  onVersions,
}: ToolbarProps) {
  function choose(select: HTMLSelectElement) {
    const chosen = LESSON_LANGUAGES.find((name) => name === select.value);
    if (chosen) return onLanguage(chosen);
    select.value = language;
    tell("Java and C run in a terminal", OTHER_LANGUAGES);
  }
  return (
    <div class="code-toolbar row">
      <Button
        kind="primary"
        class="run-button"
        icon={isBusy ? "stop" : "play"}
        onClick={isBusy ? onStop : onRun}
      >
        {isBusy ? "Stop" : "Run"}
      </Button>
      <Button icon="skip" disabled={isBusy} onClick={onStep}>
        Step
      </Button>
      {onCheck && (
        <Button icon="check" disabled={isBusy} onClick={onCheck}>
          Check
        </Button>
      )}
      <select aria-label="Language" value={language} onChange={(event) => choose(event.currentTarget)}>
        {LESSON_LANGUAGES.map((name) => (
          <option key={name} value={name}>
            {LANGUAGES[name].name}
          </option>
        ))}
        <option value="other">Java or C…</option>
      </select>
      <IconButton icon="restart" label="Start again, or go back to an earlier version" onClick={onVersions} />
    </div>
  );
}
