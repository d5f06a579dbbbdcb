import { type Language, titleOf } from "../../../classroom/languages.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { tell } from "../../ui/questions.tsx";
import { runsHere } from "./languages.ts";
import type { Workspace } from "./workspaces.ts";

const OTHER_LANGUAGES =
  'Lessons and bots run in the browser, in Python or JavaScript. For another language, open a whole assignment or your own console program. A bot in another language runs in a terminal: "trove bot --suite all -- java Bot.java".';

interface ToolbarProps {
  readonly workspace: Workspace;
  readonly language: Language;
  readonly isBusy: boolean;
  readonly onLanguage: (language: Language) => void;
  readonly onRun: () => void;
  readonly onStop: () => void;
  readonly onStep: () => void;
  readonly onCheck?: () => void;
  readonly onVersions: () => void;
}

export function Toolbar(props: ToolbarProps) {
  const { workspace, language, isBusy, onLanguage, onRun, onStop, onStep, onCheck, onVersions } = props;
  const { languages, lessonId, kind } = workspace;
  function choose(select: HTMLSelectElement) {
    const chosen = languages.find((name) => name === select.value);
    if (chosen) return onLanguage(chosen);
    select.value = language;
    tell("Other languages", OTHER_LANGUAGES);
  }
  const canRun = runsHere(language);
  return (
    <div class="code-toolbar row">
      {canRun && (
        <>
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
        </>
      )}
      {onCheck && (
        <Button kind={canRun ? "plain" : "primary"} icon="check" disabled={isBusy} onClick={onCheck}>
          Check
        </Button>
      )}
      <select aria-label="Language" value={language} onChange={(event) => choose(event.currentTarget)}>
        {languages.map((name) => (
          <option key={name} value={name}>
            {titleOf(name)}
          </option>
        ))}
        {(lessonId || kind === "bot") && <option value="other">Java or C…</option>}
      </select>
      <IconButton icon="restart" label="Start again, or go back to an earlier version" onClick={onVersions} />
    </div>
  );
}
