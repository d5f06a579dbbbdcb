// The files that a learner is given. They are part of the workshop's own chunk, and load with it.

import askJavaScript from "../../../lessons/javascript/ask.mjs?raw";
import botJavaScript from "../../../lessons/javascript/bot.mjs?raw";
import closestJavaScript from "../../../lessons/javascript/closest.mjs?raw";
import firstMoveJavaScript from "../../../lessons/javascript/first-move.mjs?raw";
import haulJavaScript from "../../../lessons/javascript/haul.mjs?raw";
import lockJavaScript from "../../../lessons/javascript/lock.mjs?raw";
import loopJavaScript from "../../../lessons/javascript/loop.mjs?raw";
import ordersJavaScript from "../../../lessons/javascript/orders.mjs?raw";
import pacmanJavaScript from "../../../lessons/javascript/pacman.mjs?raw";
import searchJavaScript from "../../../lessons/javascript/search.mjs?raw";
import stonesJavaScript from "../../../lessons/javascript/stones.mjs?raw";
import map from "../../../lessons/map.txt?raw";
import botPython from "../../../lessons/python/bot.py?raw";
import closestPython from "../../../lessons/python/closest.py?raw";
import firstMovePython from "../../../lessons/python/first-move.py?raw";
import haulPython from "../../../lessons/python/haul.py?raw";
import lockPython from "../../../lessons/python/lock.py?raw";
import loopPython from "../../../lessons/python/loop.py?raw";
import ordersPython from "../../../lessons/python/orders.py?raw";
import pacmanPython from "../../../lessons/python/pacman.py?raw";
import searchPython from "../../../lessons/python/search.py?raw";
import stonesPython from "../../../lessons/python/stones.py?raw";
import type { SourceFile } from "../program.ts";
import type { LessonLanguage, Material } from "./lesson.ts";

type Files = Readonly<Record<LessonLanguage, Pick<Material, "start" | "helper">>>;

const botFiles = (python: string, javascript: string): Files => ({
  python: { start: python, helper: { path: "bot.py", text: botPython } },
  javascript: { start: javascript, helper: { path: "bot.mjs", text: botJavaScript } },
});

const consoleFiles = (python: string, javascript: string): Files => ({
  python: { start: python },
  javascript: { start: javascript, helper: { path: "ask.mjs", text: askJavaScript } },
});

export const FILES = {
  firstMove: botFiles(firstMovePython, firstMoveJavaScript),
  loop: botFiles(loopPython, loopJavaScript),
  closest: botFiles(closestPython, closestJavaScript),
  haul: consoleFiles(haulPython, haulJavaScript),
  search: botFiles(searchPython, searchJavaScript),
  orders: {
    python: { start: ordersPython, helper: { path: "lock.py", text: lockPython } },
    javascript: { start: ordersJavaScript, helper: { path: "lock.mjs", text: lockJavaScript } },
  },
  stones: consoleFiles(stonesPython, stonesJavaScript),
  pacman: consoleFiles(pacmanPython, pacmanJavaScript),
};

export const PACMAN_MAP: SourceFile = { path: "map.txt", text: map };

/** The same in both languages, or one for each. */
export type Wording = string | Readonly<Record<LessonLanguage, string>>;

/** A lesson's material in each language. `text` follows the lesson's own. */
export function materials(
  files: Files,
  hints: readonly Wording[],
  text: readonly Wording[] = [],
): Record<LessonLanguage, Material> {
  const materialIn = (language: LessonLanguage) => {
    const worded = (wording: Wording) => (typeof wording === "string" ? wording : wording[language]);
    return { ...files[language], text: text.map(worded), hints: hints.map(worded) };
  };
  return { python: materialIn("python"), javascript: materialIn("javascript") };
}
