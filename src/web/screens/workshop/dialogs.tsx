import { useMemo, useState } from "preact/hooks";
import type { LessonLanguage } from "../../../classroom/lessons/lesson.ts";
import type { SourceFile } from "../../../classroom/program.ts";
import { commandLine } from "../../../classroom/reports/feedback.ts";
import { counted, printable } from "../../../core/text.ts";
import { type SavedGame, withoutMoves, writeGame } from "../../../games/catalogue.ts";
import { saveFile } from "../../platform/files.ts";
import { saveNow } from "../../play/place.ts";
import { ShareLink } from "../../play/share/share-dialog.tsx";
import type { Code } from "../../runtime/api.ts";
import { sourceOf } from "../../runtime/code.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice, ErrorMessage } from "../../ui/field.tsx";
import { CodeBlock } from "./brief.tsx";
import { carriedOn, type Desk, helpersUsedBy, MARKERS } from "./desks.ts";
import { LANGUAGES } from "./languages.ts";
import { pathOfShared, type Shared } from "./links.ts";
import { programIn } from "./work/store.ts";
import type { KeptCode } from "./work/use-code.ts";
import type { Setup } from "./work/use-setup.ts";

interface ProgramDialogProps {
  readonly desk: Desk;
  readonly program: Code;
  readonly setup: Setup;
  /** The one on the board. */
  readonly level?: SavedGame;
  readonly onClose: () => void;
}

const levelFile = (level: SavedGame | undefined) => level && writeGame(withoutMoves(level));

export function SaveDialog({ desk, program, setup, level, onClose }: ProgramDialogProps) {
  const { fileName, command } = LANGUAGES[program.language];
  const levelText = setup.level?.words ? undefined : levelFile(level ?? setup.level?.first?.());
  const files: SourceFile[] = [
    { path: fileName, text: sourceOf(program) },
    ...setup.files,
    ...(levelText ? [{ path: "level.json", text: levelText }] : []),
    ...(desk.assignmentFile ? [{ path: "assignment.yaml", text: desk.assignmentFile }] : []),
  ];
  const marker = setup.marker ?? MARKERS.find(({ name }) => desk.lessonId?.startsWith(`${name}-`));
  const assignment = desk.assignmentFile ? "assignment.yaml" : marker?.name;
  const start = `${command} ${fileName}`;
  const commands =
    desk.kind === "bot"
      ? [`trove bot ${setup.level?.words ?? "level.json"} -- ${start}`]
      : [
          printable(commandLine({ command: [command, fileName, ...setup.argumentList] })),
          ...(assignment ? [`trove mark ${assignment} -- ${start}`] : []),
        ];

  function saveAll() {
    for (const { path, text } of files) saveFile(path, text);
    onClose();
  }
  const isAlone = files.length === 1;
  const label = isAlone ? `Save ${fileName}` : `Save the ${files.length} files`;
  return (
    <Dialog title="Save to a file" wide onClose={onClose} submit={{ label, icon: "save", run: saveAll }}>
      <p>
        It is an ordinary program. {isAlone ? "A" : "With these files in one folder, a"} terminal runs it:
      </p>
      <CodeBlock text={commands.join("\n")} />
      {!isAlone && (
        <div class="row">
          {files.map(({ path, text }) => (
            <Button key={path} icon="save" onClick={() => saveFile(path, text)}>
              {printable(path)}
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  );
}

export function ShareDialog({ desk, program, setup, level, onClose }: ProgramDialogProps) {
  const { studentsCopy: copy } = desk;
  const assignment = copy?.ok ? copy.value : undefined;
  const [withProgram, setWithProgram] = useState(assignment === undefined);
  const path = useMemo(() => {
    if (copy?.ok === false) return copy;
    const shared: Shared = {
      program: { language: program.language, source: sourceOf(program) },
      // Every copy of the app has the helpers.
      files: setup.files.filter((file) => !helpersUsedBy(sourceOf(program), program.language).includes(file)),
      lesson: desk.lessonId,
      level: levelFile(level ?? (setup.level?.first ?? setup.levels[0]?.first)?.()),
      assignment,
      marker: setup.marker?.name,
      args: setup.args || undefined,
    };
    return pathOfShared(withProgram ? shared : { assignment });
  }, [withProgram]);
  const options = [
    { value: false, label: "The assignment" },
    { value: true, label: "With my program" },
  ];
  const gets = withProgram
    ? `a copy of your program${desk.kind === "bot" ? " and its level" : ""}`
    : "the assignment";
  return (
    <Dialog title="Share" onClose={onClose}>
      {assignment && (
        <Choice
          label="What to share"
          hideLabel
          options={options}
          value={withProgram}
          onChange={setWithProgram}
        />
      )}
      <p>
        Whoever opens this link gets {gets}. It is all in the link: nothing is uploaded.
        {assignment && " Hidden cases and the model answer are left out."}
      </p>
      {path.ok ? <ShareLink path={path.value} /> : <ErrorMessage>{path.problem.message}</ErrorMessage>}
    </Dialog>
  );
}

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

interface VersionsDialogProps {
  readonly desk: Desk;
  readonly language: LessonLanguage;
  readonly code: KeptCode;
  readonly onClose: () => void;
}

export function VersionsDialog({ desk, language, code, onClose }: VersionsDialogProps) {
  const [versions] = useState(() => {
    saveNow();
    const carried = carriedOn(desk, language);
    const earlier = programIn({ desk: desk.id, language })?.earlier ?? [];
    return [
      { name: "The starting code", text: desk.start(language) },
      ...(carried ? [{ name: `Your code from “${carried.title}”`, text: carried.text }] : []),
      ...earlier.map(({ why, time, text }) => ({ name: `${why}, ${WHEN.format(time)}`, text })),
    ];
  });
  const [chosen, setChosen] = useState(versions[0]);
  function use() {
    onClose();
    code.replace(
      chosen.text,
      "Before starting again",
      "The code is replaced. What you had is an earlier version now.",
    );
  }
  return (
    <Dialog
      title="Start again, or go back"
      wide
      onClose={onClose}
      submit={{ label: "Use this code", run: use }}
    >
      <fieldset class="versions">
        <legend>What you have now is kept in this list.</legend>
        {versions.map((version, index) => (
          <label key={index}>
            <input
              type="radio"
              name="version"
              checked={version === chosen}
              onChange={() => setChosen(version)}
            />
            {version.name}
            <span class="muted">{counted(version.text.trimEnd().split("\n").length, "line")}</span>
          </label>
        ))}
      </fieldset>
      <CodeBlock text={chosen.text} />
    </Dialog>
  );
}
