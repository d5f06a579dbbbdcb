// A desk is one thing to work on: a lesson, the user's own bot or console program, or what a link brings.

import starterJavaScript from "../../../../bots/starter.mjs?raw";
import starterPython from "../../../../bots/starter.py?raw";
import searchPython from "../../../../bots/tutorial/search.py?raw";
import { COURSES, LESSONS } from "../../../classroom/lessons/courses.ts";
import type {
  BotTask,
  ConsoleTask,
  Lesson,
  LessonLanguage,
  Paragraph,
} from "../../../classroom/lessons/lesson.ts";
import type { SourceFile } from "../../../classroom/program.ts";
import type { Result } from "../../../core/problem.ts";
import type { SavedGame } from "../../../games/catalogue.ts";
import { programIn } from "./work/store.ts";

export interface Desk {
  /** What its work is stored under. */
  readonly id: string;
  readonly title: string;
  readonly subtitle?: string;
  readonly kind: "bot" | "console";
  readonly lesson?: Lesson;
  /** Of its lesson, or of the one that a shared program was written for. */
  readonly lessonId?: string;
  /** What Check does. At a console desk without one, the user chooses. */
  readonly task?: BotTask | ConsoleTask;
  /** What Run plays, until the user chooses another. */
  readonly level?: () => SavedGame;
  /** The language to begin in, if not the one last used. */
  readonly language?: LessonLanguage;
  /** For a desk that came in a link: the link's path, and what to say about it. */
  readonly link?: { readonly path: string; readonly text: readonly Paragraph[] };
  /** The text of the assignment file that it is for. */
  readonly assignmentFile?: string;
  /** What a link to it may hold: no hidden case and no model answer. */
  readonly studentsCopy?: Result<string>;
  /** The files of one of its cases. They lie beside the program in a Run, and never in a Check. */
  readonly exampleFiles?: readonly SourceFile[];
  /** The choices that a shared console program came with. */
  readonly settings?: { readonly marker?: string; readonly args?: string };
  start(language: LessonLanguage): string;
  files(language: LessonLanguage): readonly SourceFile[];
}

export const BOT_DESK: Desk = {
  id: "bot",
  title: "Workshop",
  subtitle: "Your own bot",
  kind: "bot",
  start: (language) => ({ python: starterPython, javascript: starterJavaScript })[language],
  files: () => [],
};

const GREETERS = {
  python: 'name = input("What is your name? ")\nprint("Hello, " + name + "!")\n',
  javascript: `import { ask } from "./ask.mjs";

const name = ask("What is your name? ");
console.log("Hello, " + name + "!");
`,
};

export const CONSOLE_DESK: Desk = {
  id: "console",
  title: "Workshop",
  subtitle: "Your own console program",
  kind: "console",
  start: (language) => GREETERS[language],
  files: () => [],
};

export const pathOfLesson = ({ id }: Lesson) => `/workshop/${id}`;

export function lessonDesk(lesson: Lesson): Desk {
  const { id, title, task } = lesson;
  const course = COURSES.find(({ lessons }) => lessons.includes(lesson));
  return {
    id,
    title,
    subtitle: course && `${course.title}, ${course.lessons.indexOf(lesson) + 1} of ${course.lessons.length}`,
    kind: task.kind,
    lesson,
    lessonId: id,
    task,
    level: task.kind === "bot" ? task.example : undefined,
    start: (language) => lesson[language].start,
    files(language) {
      const { helper } = lesson[language];
      return [...(helper ? [helper] : []), ...(task.kind === "console" ? (task.files ?? []) : [])];
    },
  };
}

/** The learner's own code from the nearest lesson before, where this one carries it on. */
export function carriedOn({ lesson }: Desk, language: LessonLanguage) {
  for (let index = lesson ? LESSONS.indexOf(lesson) : 0; index > 0 && LESSONS[index].carriesOn; index--) {
    const { id, title } = LESSONS[index - 1];
    const program = programIn({ desk: id, language });
    if (program) return { title, text: program.text };
  }
  return undefined;
}

const TUTORIAL_SEARCH = { path: "search.py", text: searchPython };

/** So that a program from a lesson, or from the tutorial, runs at any desk. */
export function helpersUsedBy(source: string, language: LessonLanguage): SourceFile[] {
  const helpers = new Set(LESSONS.flatMap((lesson) => lesson[language].helper ?? []));
  if (language === "python") helpers.add(TUTORIAL_SEARCH);
  return [...helpers].filter(
    ({ path }) =>
      source.includes(`./${path}`) || new RegExp(`^(import|from) ${path.split(".")[0]}\\b`, "m").test(source),
  );
}

export const MARKERS = [
  {
    name: "stones",
    title: "Stones",
    load: async () => (await import("../../../classroom/assignments/stones/mark.ts")).STONES_ASSIGNMENT,
  },
  {
    name: "pacman",
    title: "Pacman",
    needsMap: true,
    load: async () => (await import("../../../classroom/assignments/pacman/mark.ts")).PACMAN_ASSIGNMENT,
  },
];
