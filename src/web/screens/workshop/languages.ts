import type { LessonLanguage } from "../../../classroom/lessons/lesson.ts";
import { formatNumber } from "../../../core/text.ts";

export const LONGEST_PROGRAM = 100_000;
export const TOO_LONG = `A program here has at most ${formatNumber(LONGEST_PROGRAM)} characters.`;

interface Language {
  readonly name: string;
  /** Matches the name of one of its files. */
  readonly ending: RegExp;
  /** What starts such a file in a terminal. */
  readonly command: string;
  readonly fileName: string;
}

export const LANGUAGES: Readonly<Record<LessonLanguage, Language>> = {
  python: { name: "Python", ending: /\.pyw?(\.txt)?$/i, command: "python3", fileName: "main.py" },
  javascript: {
    name: "JavaScript",
    ending: /\.[cm]?js(\.txt)?$/i,
    command: "node",
    fileName: "main.js",
  },
};

/** The endings of programs that only the terminal runs. */
export const COMPILED = /\.(java|c|cc|cpp)$/i;
