import { type Language, languageOfFile } from "../../../classroom/languages.ts";
import { LESSON_LANGUAGES, type LessonLanguage } from "../../../classroom/lessons/lesson.ts";
import { formatNumber } from "../../../core/text.ts";

export const LONGEST_PROGRAM = 100_000;
export const TOO_LONG = `This file is too long. A file of code can have at most ${formatNumber(LONGEST_PROGRAM)} characters.`;

export const runsHere = (language: Language): language is LessonLanguage =>
  LESSON_LANGUAGES.some((own) => own === language);

/** Some editors add `.txt` to the name that they are given, and a browser numbers a second download. */
export function nameOfSaved(name: string): string {
  const bare = name.replace(/\.txt$/i, "").replace(/ ?\(\d+\)(?=\.\w+$)/, "");
  return languageOfFile(bare) ? bare : name;
}
