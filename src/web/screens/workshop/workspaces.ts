// A workspace is one thing to work on: a lesson, an assignment, the user's own bot or console program, or a shared one.

import type { ComponentType } from "preact";
import starterJavaScript from "../../../../bots/starter.mjs?raw";
import starterPython from "../../../../bots/starter.py?raw";
import searchPython from "../../../../bots/tutorial/search.py?raw";
import { BUILT_IN } from "../../../classroom/assignments/built-in.ts";
import { LANGUAGE_IDS, LANGUAGES, type Language } from "../../../classroom/languages.ts";
import { COURSES, LESSONS } from "../../../classroom/lessons/courses.ts";
import {
  type BotTask,
  type ConsoleTask,
  LESSON_LANGUAGES,
  type Lesson,
  type Paragraph,
} from "../../../classroom/lessons/lesson.ts";
import type { SourceFile } from "../../../classroom/program.ts";
import type { Result } from "../../../core/problem.ts";
import type { SavedGame } from "../../../games/catalogue.ts";
import { runsHere } from "./languages.ts";
import { type Project, projectOf } from "./work/project.ts";
import { programIn } from "./work/store.ts";

export interface Workspace {
  /** What its work is stored under. */
  readonly id: string;
  readonly title: string;
  readonly subtitle?: string;
  readonly kind: "bot" | "console";
  readonly lesson?: Lesson;
  /** Of its lesson, or of the one that a shared program was written for. */
  readonly lessonId?: string;
  /** What Check does. In a console workspace without one, the user chooses. */
  readonly task?: BotTask | ConsoleTask;
  /** What Run plays, until the user chooses another. */
  readonly level?: () => SavedGame;
  readonly languages: readonly Language[];
  /** The language to begin in, if not the one last used. */
  readonly language?: Language;
  /** For one that is listed with the user's other work: its address, and the fingerprint of its assignment file. */
  readonly link?: { readonly path: string; readonly fingerprints?: readonly string[] };
  /** What to say beside the code, before and after the sheet. */
  readonly text?: readonly Paragraph[];
  readonly Sheet?: ComponentType<{ language: Language }>;
  readonly examples?: readonly Paragraph[];
  /** The name of the built-in assignment that it is for. */
  readonly builtIn?: string;
  /** Of the assignment file that it is for. It has no hidden case and no model answer. */
  readonly studentsCopy?: Result<string>;
  /** The assignment's own files, which take the place of any copy. */
  readonly supplied?: readonly SourceFile[];
  /** The files of one of its cases. They lie beside the program in a Run, and never in a Check. */
  readonly exampleFiles?: readonly SourceFile[];
  /** The choices that a shared console program came with. */
  readonly settings?: { readonly marker?: string; readonly args?: string };
  start(language: Language): Project;
  /** The learner's own code from elsewhere, which they begin with in place of the starter. */
  carried?(language: Language): { readonly name: string; readonly project: Project } | undefined;
  /** What lies beside the program, and is not the learner's to edit. */
  given?(language: Language): readonly SourceFile[];
}

export const BOT_WORKSPACE: Workspace = {
  id: "bot",
  title: "Workshop",
  subtitle: "Your own bot",
  kind: "bot",
  languages: LESSON_LANGUAGES,
  start: (language) => projectOf(language, language === "python" ? starterPython : starterJavaScript),
};

export const CONSOLE_WORKSPACE: Workspace = {
  id: "console",
  title: "Workshop",
  subtitle: "Your own console program",
  kind: "console",
  languages: [...new Set([...LESSON_LANGUAGES, ...LANGUAGE_IDS])],
  start: (language) => projectOf(language, LANGUAGES[language].firstProgram),
};

export const pathOfLesson = ({ id }: Lesson) => `/workshop/${id}`;

export function lessonWorkspace(lesson: Lesson): Workspace {
  const { id, title, task } = lesson;
  const course = COURSES.find(({ lessons }) => lessons.includes(lesson));
  const materialIn = (language: Language) => lesson[runsHere(language) ? language : "python"];
  return {
    id,
    title,
    subtitle: course && `${course.title}, ${course.lessons.indexOf(lesson) + 1} of ${course.lessons.length}`,
    kind: task.kind,
    lesson,
    lessonId: id,
    task,
    level: task.kind === "bot" ? task.example : undefined,
    languages: LESSON_LANGUAGES,
    start: (language) => projectOf(language, materialIn(language).start),
    carried: (language) => carriedOn(lesson, language),
    given(language) {
      const { helper } = materialIn(language);
      return [...(helper ? [helper] : []), ...(task.kind === "console" ? (task.files ?? []) : [])];
    },
  };
}

/** The learner's own code from the nearest lesson before, where this one carries it on. */
function carriedOn(lesson: Lesson, language: Language) {
  for (let index = LESSONS.indexOf(lesson); index > 0 && LESSONS[index].carriesOn; index--) {
    const { id, title } = LESSONS[index - 1];
    const project = programIn({ workspace: id, language });
    if (project) return { name: `Your code from “${title}”`, project };
  }
  return undefined;
}

const TUTORIAL_SEARCH = { path: "search.py", text: searchPython };

/** So that a program from a lesson, or from the tutorial, runs in any workspace. */
export function helpersUsedBy(source: string, language: Language): SourceFile[] {
  if (!runsHere(language)) return [];
  const helpers = new Set(LESSONS.flatMap((lesson) => lesson[language].helper ?? []));
  if (language === "python") helpers.add(TUTORIAL_SEARCH);
  return [...helpers].filter(
    ({ path }) =>
      source.includes(`./${path}`) || new RegExp(`^(import|from) ${path.split(".")[0]}\\b`, "m").test(source),
  );
}

export const MARKERS = [...BUILT_IN].map(([name, { title, load }]) => ({ name, title, load }));
