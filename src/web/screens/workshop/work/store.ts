// The learner's programs, in the browser's storage. It is read afresh for each change, as other tabs write it too.
import * as v from "valibot";
import { LESSON_LANGUAGES } from "../../../../classroom/lessons/lesson.ts";
import { openStore } from "../../../platform/storage.ts";

const MOST_VERSIONS = 20;
/** For the earlier versions of all programs together: a fifth of what browsers allow a site. */
const MOST_CHARACTERS = 1_000_000;

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const version = v.object({ text: v.string(), time, why: v.string() });
const program = v.object({
  desk: v.string(),
  language: v.picklist(LESSON_LANGUAGES),
  text: v.string(),
  time,
  /** The latest comes first. */
  earlier: v.array(version),
});
const schema = v.object({
  programs: v.array(program),
  /** As `LESSON/LANGUAGE`. */
  passed: v.array(v.string()),
  /** The way back to work that began with a link or an assignment file. */
  links: v.array(v.object({ desk: v.string(), title: v.string(), path: v.string() })),
  language: v.picklist(LESSON_LANGUAGES),
});

export type Version = v.InferOutput<typeof version>;
export type KeptProgram = v.InferOutput<typeof program>;
export type Work = v.InferOutput<typeof schema>;
export type Slot = Pick<KeptProgram, "desk" | "language">;

const inSlot = (slot: Slot) => (other: Slot) => other.desk === slot.desk && other.language === slot.language;

function distinct(versions: readonly Version[]): Version[] {
  return versions.filter(
    ({ text }, index) => text.trim() !== "" && versions.findIndex((other) => other.text === text) === index,
  );
}

export const workStore = openStore<Work>({
  name: "workshop",
  version: 1,
  read: (data) => v.parse(schema, data),
  merge: (here, restored) => ({
    language: here.language,
    passed: [...new Set([...here.passed, ...restored.passed])],
    links: [
      ...here.links,
      ...restored.links.filter(({ desk }) => !here.links.some((link) => link.desk === desk)),
    ],
    programs: [
      ...here.programs.map((mine) => {
        const other = restored.programs.find(inSlot(mine));
        if (!other) return mine;
        const last =
          other.text === mine.text ? [] : [{ text: other.text, time: other.time, why: "From a backup" }];
        return { ...mine, earlier: distinct([...last, ...mine.earlier, ...other.earlier]) };
      }),
      ...restored.programs.filter((other) => !here.programs.some(inSlot(other))),
    ],
  }),
});

export function allWork(): Work {
  return workStore.load() ?? { programs: [], passed: [], links: [], language: "python" };
}

export function changeWork(change: (work: Work) => Partial<Work>): void {
  const work = allWork();
  workStore.save({ ...work, ...change(work) });
}

export const programIn = (slot: Slot) => allWork().programs.find(inSlot(slot));

export const hasPassed = ({ desk, language }: Slot) => allWork().passed.includes(`${desk}/${language}`);

export function notePass({ desk, language }: Slot): void {
  changeWork(({ passed }) => ({ passed: [...new Set([...passed, `${desk}/${language}`])] }));
}

/** Stores a program. With a `why`, or when most of its lines go, the one that it replaces becomes an earlier version. */
export function keepProgram(slot: Slot, text: string, why?: string): void {
  const before = programIn(slot);
  if (before?.text === text) return;
  let earlier = before?.earlier ?? [];
  const reason = why ?? (before && losesMostLines(before.text, text) && "Before a large change");
  if (before && reason) {
    // A restored backup may have made the list longer, and the next edit must not undo that.
    const room = Math.max(MOST_VERSIONS, earlier.length);
    earlier = distinct([{ text: before.text, time: before.time, why: reason }, ...earlier]).slice(0, room);
  }
  changeWork(({ programs }) => ({
    programs: withinLimit([
      { ...slot, text, time: Date.now(), earlier },
      ...programs.filter((other) => !inSlot(slot)(other)),
    ]),
  }));
}

function losesMostLines(before: string, after: string): boolean {
  const linesOf = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
  const [had, has] = [linesOf(before), new Set(linesOf(after))];
  const lost = had.filter((line) => !has.has(line)).length;
  return lost > 1 && lost > had.length / 2;
}

/** The programs last worked on come first, so the versions of the others give way. */
function withinLimit(programs: readonly KeptProgram[]): KeptProgram[] {
  let room = MOST_CHARACTERS;
  const fits = ({ text }: Version) => {
    room -= text.length;
    return room >= 0;
  };
  return programs.map((kept) => ({ ...kept, earlier: kept.earlier.filter(fits) }));
}
