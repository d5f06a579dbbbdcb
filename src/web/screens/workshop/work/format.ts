// How the learner's work is stored. Every earlier version of the format must still be read.
import * as v from "valibot";
import { LANGUAGE_IDS, type Language } from "../../../../classroom/languages.ts";
import { LESSON_LANGUAGES, type LessonLanguage } from "../../../../classroom/lessons/lesson.ts";
import type { Format } from "../../../platform/storage.ts";
import { isSameCode } from "../../../runtime/code.ts";
import { type Project, projectOf } from "./project.ts";
import { distinct, type Version } from "./versions.ts";

export interface Slot {
  readonly workspace: string;
  readonly language: Language;
}

export interface KeptProgram extends Slot, Project {
  readonly time: number;
  /** The latest comes first. */
  readonly earlier: readonly Version[];
}

/** The way back to work that began with a link, an assignment file or a class. */
export interface KeptLink {
  readonly workspace: string;
  readonly title: string;
  readonly path: string;
  /** Of an assignment file and of its corrections. */
  readonly fingerprints?: readonly string[];
}

export interface Work {
  /** The one last worked on comes first. */
  readonly programs: readonly KeptProgram[];
  /** As `LESSON/LANGUAGE`. */
  readonly passed: readonly string[];
  readonly links: readonly KeptLink[];
  readonly language: LessonLanguage;
}

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const text = v.string();
const project = { entry: text, files: v.pipe(v.array(v.object({ path: text, text })), v.nonEmpty()), time };
const common = { passed: v.array(text), language: v.picklist(LESSON_LANGUAGES) };
const mark = v.optional(v.object({ score: v.number(), max: v.number() }));

const schema = v.object({
  ...common,
  programs: v.array(
    v.object({
      ...project,
      workspace: text,
      language: v.picklist(LANGUAGE_IDS),
      earlier: v.array(v.object({ ...project, why: text, mark })),
    }),
  ),
  links: v.array(
    v.object({ workspace: text, title: text, path: text, fingerprints: v.optional(v.array(text)) }),
  ),
});

const version1 = v.object({
  ...common,
  programs: v.array(
    v.object({
      desk: text,
      language: common.language,
      text,
      time,
      earlier: v.array(v.object({ text, time, why: text })),
    }),
  ),
  links: v.array(v.object({ desk: text, title: text, path: text })),
});

/** In version 1 a program was one text. */
function fromVersion1({ programs, links, ...rest }: v.InferOutput<typeof version1>): Work {
  return {
    ...rest,
    links: links.map(({ desk, ...link }) => ({ workspace: desk, ...link })),
    programs: programs.map(({ desk, language, text, time, earlier }) => ({
      ...{ workspace: desk, language, time },
      ...projectOf(language, text),
      earlier: earlier.map(({ text, ...version }) => ({ ...version, ...projectOf(language, text) })),
    })),
  };
}

export const inSlot = (slot: Slot) => (other: Slot) =>
  other.workspace === slot.workspace && other.language === slot.language;

export const asVersion = ({ entry, files, time }: KeptProgram, why: string): Version => ({
  entry,
  files,
  time,
  why,
});

export const WORK_FORMAT = {
  name: "workshop",
  version: 2,
  read: (data, version) => (version === 1 ? fromVersion1(v.parse(version1, data)) : v.parse(schema, data)),
  merge: (here, restored) => ({
    language: here.language,
    passed: [...new Set([...here.passed, ...restored.passed])],
    links: [
      ...here.links,
      ...restored.links.filter(({ workspace }) => !here.links.some((link) => link.workspace === workspace)),
    ],
    programs: [
      ...here.programs.map((mine) => {
        const other = restored.programs.find(inSlot(mine));
        if (!other) return mine;
        const last = isSameCode(other, mine) ? [] : [asVersion(other, "From a backup")];
        return { ...mine, earlier: distinct([...last, ...mine.earlier, ...other.earlier]) };
      }),
      ...restored.programs.filter((other) => !here.programs.some(inSlot(other))),
    ],
  }),
} satisfies Format<Work>;
