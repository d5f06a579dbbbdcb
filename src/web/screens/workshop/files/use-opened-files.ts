import { useLayoutEffect, useState } from "preact/hooks";
import { type Language, titleOf } from "../../../../classroom/languages.ts";
import { listed, splitLines } from "../../../../core/text.ts";
import { readPlayable } from "../../../play/read-playable.ts";
import { sourceOf } from "../../../runtime/code.ts";
import { PASTED, refuseFile, useFileHandler } from "../../../ui/open-file.ts";
import { arrivalOf, isAssignment, isProgram } from "../open-files.ts";
import { languageOfFiles } from "../work/project.ts";
import type { KeptProject } from "../work/use-project.ts";
import type { Setup } from "../work/use-setup.ts";
import { CONSOLE_WORKSPACE, type Workspace } from "../workspaces.ts";
import { type Arrival, withArrival } from "./arrival.ts";

interface Opening {
  readonly workspace: Workspace;
  readonly code: KeptProject;
  readonly setup: Setup;
  /** What was opened on another screen. */
  readonly first?: Arrival;
  chooseLanguage(language: Language): void;
  /** The files have changed. */
  onOpened(): void;
}

/** Takes what is picked, dropped or pasted into the project. Gives a function that does the same for other files. */
export function useOpenedFiles({ workspace, code, setup, first, chooseLanguage, onOpened }: Opening) {
  const { language } = setup.program;
  const { leftInTab } = setup;
  const [arrival, setArrival] = useState(
    first ?? (leftInTab?.length ? { name: "the files of this tab", files: leftInTab } : undefined),
  );

  // It waits for the project of its own language to be on screen.
  useLayoutEffect(() => {
    if (!arrival) return;
    const start = sourceOf(workspace.start(language));
    const isPlaceholder = !workspace.link || start === sourceOf(CONSOLE_WORKSPACE.start(language));
    const opened = withArrival(
      code.project,
      withoutGiven(arrival),
      language,
      isPlaceholder ? start : undefined,
    );
    if (!opened.ok) return refuseFile(arrival.name, opened.problem);
    const { project, show, news } = opened.value;
    const level =
      workspace.kind === "bot" ? arrival.files.find(({ text }) => readPlayable(text).ok) : undefined;
    const isLevelAlone = level && arrival.files.length === 1;
    code.replace(project, "Before a file was opened", isLevelAlone ? `Run now plays ${level.path}.` : news);
    if (!isLevelAlone) code.show(show);
    setup.choose({
      ...(level && { level: `file ${level.path}` }),
      ...(arrival.files === leftInTab && { opened: undefined }),
    });
    onOpened();
  }, [arrival]);

  /** A zip that was saved here also holds the assignment's files, which are not the learner's own. */
  function withoutGiven(opened: Arrival): Arrival {
    const files = opened.files.filter(
      ({ path, text }) =>
        !isAssignment({ name: path, text }) &&
        !setup.givenWithExamples.some(
          (given) => given.path === path && given.text === splitLines(text).join("\n"),
        ),
    );
    return opened.isFolder && files.length > 0 ? { ...opened, files } : opened;
  }

  function open(opened: Arrival): void {
    const wanted = languageOfFiles(opened.files) ?? language;
    if (!workspace.languages.includes(wanted)) {
      const message = `It is in ${titleOf(wanted)}, and the program here must be in ${listed(workspace.languages.map(titleOf), "or")}.`;
      refuseFile(opened.name, { code: "unreadable-file", message });
      return;
    }
    chooseLanguage(wanted);
    setArrival(opened);
  }

  useFileHandler((opened) => {
    if (opened.name !== PASTED) {
      if (isAssignment(opened)) return false;
      // A level with a mistake in it is refused with the reason, and must not pass for a bot's data.
      const isBrokenLevel =
        workspace.kind === "bot" &&
        !isProgram(opened) &&
        /\.(txt|map|lay)$/i.test(opened.name) &&
        !readPlayable(opened.text).ok;
      if (isBrokenLevel) return false;
      open(arrivalOf(opened));
    } else if (readPlayable(opened.text).ok) open(arrivalOf({ ...opened, name: "pasted.txt" }));
    else return false;
    return true;
  });
  return open;
}
