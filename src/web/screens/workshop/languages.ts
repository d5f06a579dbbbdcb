import { languageOfFile } from "../../../classroom/languages.ts";
import type { LessonLanguage } from "../../../classroom/lessons/lesson.ts";
import { formatNumber } from "../../../core/text.ts";

export const LONGEST_PROGRAM = 100_000;
export const TOO_LONG = `A program here has at most ${formatNumber(LONGEST_PROGRAM)} characters.`;

interface Language {
  readonly name: string;
  /** What starts such a file in a terminal. */
  readonly command: string;
  readonly fileName: string;
}

export const LANGUAGES: Readonly<Record<LessonLanguage, Language>> = {
  python: { name: "Python", command: "python3", fileName: "main.py" },
  javascript: {
    name: "JavaScript",
    command: "node",
    fileName: "main.js",
  },
};

/** Some editors add `.txt` to the name that they are given. */
export const languageOfSaved = (name: string) => languageOfFile(name.replace(/\.txt$/i, ""));
