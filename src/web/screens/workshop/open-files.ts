import { isSource, LANGUAGE_IDS, titleOf } from "../../../classroom/languages.ts";
import { LESSON_LANGUAGES, type LessonLanguage } from "../../../classroom/lessons/lesson.ts";
import { listed } from "../../../core/text.ts";
import { navigate } from "../../platform/router.ts";
import { type OpenedText, refuseFile } from "../../ui/open-file.ts";
import { tell } from "../../ui/questions.tsx";
import { LONGEST_PROGRAM, languageOfSaved, TOO_LONG } from "./languages.ts";

/** A bot waits for the word "go", or has a helper do so. */
const MARK_OF_BOT = /["'`]go["'`]|^(import|from) (bot|search)\b|\.\/bot\.mjs/m;
const MARK_OF_ASSIGNMENT = /^[\s{]*["']?trovekit["']?\s*:\s*["']?assignment\b/m;

const COMPILED = LANGUAGE_IDS.filter((id) => !LESSON_LANGUAGES.some((own) => own === id));
export const OTHER_LANGUAGES = `The browser runs Python and JavaScript. For ${listed(COMPILED.map(titleOf), "or")}, use a terminal: "trove mark stones --from Main.java" marks a program, and "trove bot --suite all -- java Bot.java" or "trove bot --suite all -- ./bot" runs a bot.`;

export interface OpenedProgram extends OpenedText {
  readonly language: LessonLanguage;
}

/** A program that was opened on another screen, and waits for its desk. */
let arriving: OpenedProgram | undefined;

export function takeArrival(): OpenedProgram | undefined {
  const program = arriving;
  arriving = undefined;
  return program;
}

/** Nothing for another kind of file, or for a program that is too long. */
export function programOf(opened: OpenedText): OpenedProgram | undefined {
  const language = LESSON_LANGUAGES.find((language) => language === languageOfSaved(opened.name));
  return language && opened.text.length <= LONGEST_PROGRAM ? { ...opened, language } : undefined;
}

/** Takes a program or an assignment file to the workshop. Returns whether it was either. */
export function openInWorkshop(opened: OpenedText): boolean {
  const { name, text } = opened;
  arriving = programOf(opened);
  if (arriving) navigate(MARK_OF_BOT.test(text) ? "/workshop" : "/workshop/console");
  else if (LESSON_LANGUAGES.some((language) => language === languageOfSaved(name)))
    refuseFile(name, { code: "file-too-large", message: TOO_LONG });
  else if (isSource(name)) tell("Java and C run in a terminal", OTHER_LANGUAGES);
  else if (/\.ya?ml$/i.test(name) || MARK_OF_ASSIGNMENT.test(text)) void openAssignment(opened);
  else return false;
  return true;
}

async function openAssignment({ name, text }: OpenedText): Promise<void> {
  const { pathOfShared, readAssignment } = await import("./links.ts");
  const assignment = await readAssignment(text);
  const path = assignment.ok ? pathOfShared({ assignment: text }) : assignment;
  if (path.ok) navigate(path.value);
  else refuseFile(name, path.problem);
}
