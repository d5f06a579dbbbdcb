// How the editor's level leaves as a file or a game, and how an opened file comes in.
import { useState } from "preact/hooks";
import * as v from "valibot";
import type { Problem, ProblemCode, Result } from "../../../core/problem.ts";
import type { SavedGame } from "../../../games/catalogue.ts";
import { anyDraftOf, saveLevel, stemOf } from "../../drafts/draft.ts";
import { areLevelsStored, saveDraft } from "../../drafts/my-levels.ts";
import { nameOf, openLevel, startLevel } from "../../drafts/open-level.ts";
import { formatOf } from "../../platform/schema-format.ts";
import { openTabStore } from "../../platform/tab-storage.ts";
import { readPlayable } from "../../play/read-playable.ts";
import { warningsSchema } from "../../play/stored-game.ts";
import { announce } from "../../ui/announcer.tsx";
import { notify } from "../../ui/notices.tsx";
import { refuseFile, useFileHandler } from "../../ui/open-file.ts";
import { tell } from "../../ui/questions.tsx";

export function saveOpenLevel(saved: Result<SavedGame>): void {
  const level = openLevel.value;
  if (saved.ok) {
    saveLevel(saved.value, nameOf(level));
    return;
  }
  saveDraft(level, `${stemOf(nameOf(level)) || level.draft.game}.draft.json`);
  notify(`Saved as a draft, which only this app opens. ${saved.problem.message}`);
}

/** The level. For a draft that is none yet, the user is told what it lacks. */
export function readyTo(action: string, saved: Result<SavedGame>): SavedGame | undefined {
  if (saved.ok) return saved.value;
  const fate = areLevelsStored()
    ? "The draft is kept in My levels."
    : "The browser could not store the draft: save it to a file.";
  tell(`Not ready to ${action}`, `${saved.problem.message} ${fate}`);
  return undefined;
}

/** The checklist says these, and keeps them up to date. */
const IN_CHECKLIST: readonly ProblemCode[] = ["not-regulation", "unreachable-treasure"];
const MOVES_LEFT_OUT: Problem = {
  code: "moves-left-out",
  message: "The editor opens the level only, without the file's moves.",
};

const lastOpened = openTabStore(
  formatOf("level-warnings", v.object({ id: v.string(), warnings: warningsSchema })),
);

/** Opens a picked, dropped or pasted file as a level of its own. Returns the warnings of the one that is open. */
export function useLevelFiles() {
  const [opened, setOpened] = useState(lastOpened.load);
  useFileHandler(({ name, text }) => {
    const read = readPlayable(text);
    if (!read.ok) {
      refuseFile(name, read.problem);
      return true;
    }
    const saved = read.value;
    const draft = anyDraftOf(saved);
    if (!draft) return false;
    startLevel(draft, name.replace(/(?<=.)\.\w+$/, ""));
    const warnings = saved.warnings.filter(({ code }) => !IN_CHECKLIST.includes(code));
    if (saved.moves.length > 0) warnings.push(MOVES_LEFT_OUT);
    lastOpened.save({ id: openLevel.value.id, warnings });
    setOpened(lastOpened.load());
    announce(`Opened ${name}.`);
    return true;
  });
  function dismissWarnings() {
    lastOpened.save(undefined);
    setOpened(undefined);
  }
  return { warnings: opened?.id === openLevel.value.id ? (opened.warnings ?? []) : [], dismissWarnings };
}
