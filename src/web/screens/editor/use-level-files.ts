import { useState } from "preact/hooks";
import type { Problem, ProblemCode } from "../../../core/problem.ts";
import { draftOf, isGridGame } from "../../drafts/draft.ts";
import { openLevel, startLevel } from "../../drafts/open-level.ts";
import { readPlayable } from "../../play/read-playable.ts";
import { announce } from "../../ui/announcer.tsx";
import { refuseFile, useFileHandler } from "../../ui/open-file.ts";

/** The checklist says these, and keeps them up to date. */
const IN_CHECKLIST: readonly ProblemCode[] = ["not-regulation", "unreachable-treasure"];
const MOVES_LEFT_OUT: Problem = {
  code: "moves-left-out",
  message: "The editor opens the level only, without the file's moves.",
};

/** Opens a picked, dropped or pasted file as a level of its own. Returns the warnings of the one that is open. */
export function useLevelFiles(): readonly Problem[] {
  const [opened, setOpened] = useState<{ id: string; warnings: readonly Problem[] }>();
  useFileHandler(({ name, text }) => {
    const read = readPlayable(text);
    if (!read.ok) {
      refuseFile(name, read.problem);
      return true;
    }
    const saved = read.value;
    if (!isGridGame(saved)) return false;
    startLevel(draftOf(saved), name.replace(/(?<=.)\.\w+$/, ""));
    const warnings = saved.warnings.filter(({ code }) => !IN_CHECKLIST.includes(code));
    if (saved.moves.length > 0) warnings.push(MOVES_LEFT_OUT);
    setOpened({ id: openLevel.value.id, warnings });
    announce(`Opened ${name}.`);
    return true;
  });
  return opened?.id === openLevel.value.id ? opened.warnings : [];
}
