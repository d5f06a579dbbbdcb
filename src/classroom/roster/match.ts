// Which row of the roster each piece of work belongs to.
import { fail, ok, type Result } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { type Enrolled, IN_ENGLISH, type Roster, refuseRows, rowFault } from "./roster.ts";
import type { Student } from "./student.ts";

/** With this much work and none that fits, it is the roster of another class. */
const FEWEST_TO_DOUBT_ROSTER = 4;

const wordsOf = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const joined = (name: string) => wordsOf(name).join("");
const withoutAccents = (text: string) => text.normalize("NFD").replace(/(?<=[a-z]\p{M}*)\p{M}/gu, "");
/** A spreadsheet drops an id's leading zeros, and may give it decimals. */
const idOf = (text: string) => text.toLowerCase().replace(/^0*(\d+?)(?:[.,]0{1,2})?$/, "$1");

/** Surname first or last, as Canvas's `lovelaceada` is. */
function inEachOrder(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
}

/** How a row's name may be spelled, from the strictest way. Canvas may leave out the letters beyond ASCII. */
const SPELLINGS: readonly ((name: string) => string[])[] = [
  (name) => [joined(name)],
  inEachOrder,
  (name) => inEachOrder(name).flatMap((one) => [withoutAccents(one), one.replace(/\P{ASCII}/gu, "")]),
];
/** The `_a1` of `ada_lovelace_a1.zip`. */
const LABEL =
  /^(?:a|hw|lab|task|assignment)\d+[ _-]+|[ _-]+(?:(?:a|hw|lab|task|assignment)[ _-]?\d+|stones|pacman)$/gi;

function indexBy(students: readonly Enrolled[], keysOf: (student: Enrolled) => readonly string[]) {
  const index = new Map<string, Enrolled[]>();
  for (const student of students) {
    for (const key of new Set(keysOf(student).filter(Boolean)))
      index.set(key, [...(index.get(key) ?? []), student]);
  }
  return (key: string) => index.get(key) ?? [];
}

const firstFound = (lists: readonly Enrolled[][]) => lists.find((list) => list.length > 0) ?? [];

/** A teacher's own numbers may meet a platform's by chance. */
function isOthersName(work: Student, { id, name }: Enrolled): boolean {
  if (!/^\d+$/.test(work.id ?? "") || idOf(id ?? "") !== idOf(work.id ?? "") || name === id) return false;
  const spelled = withoutAccents(joined(work.name));
  return !wordsOf(name).some((word) =>
    [withoutAccents(word), word.replace(/\P{ASCII}/gu, "") || word].some((one) => spelled.includes(one)),
  );
}

/** Work that fits no row is left out. What could be read in two ways is refused, by row. */
export function matchRoster<Work extends Student>(
  { kind, students }: Roster,
  works: readonly Work[],
): Result<Map<Work, Enrolled>> {
  const withId = indexBy(students, ({ id = "" }) => [idOf(id)]);
  const withOtherId = indexBy(students, ({ otherIds }) => otherIds.map(idOf));
  const bySpelling = SPELLINGS.map((spellings) => indexBy(students, ({ name }) => spellings(name)));

  function rowsFor(work: Work): Enrolled[] {
    const whole = work.id === undefined ? work.name : work.name.replace(` (${work.id})`, "");
    const stem = whole.replace(/\.\w{1,5}$/, "");
    const names = work.id === undefined ? [whole, stem, stem.replace(LABEL, "")] : [whole];
    const ids = (work.id === undefined ? names : [work.id]).map(idOf);
    const byId = firstFound(ids.flatMap((id) => [withId(id), withOtherId(id)]));
    // A platform's number is the same in its download and its roster, so a namesake with another is someone else.
    if (kind !== "own" && /^\d+$/.test(work.id ?? "")) return withId(idOf(work.id ?? ""));
    const byName = firstFound(
      names.flatMap((name) => [
        ...bySpelling.map((find) => find(joined(name))),
        bySpelling[2](withoutAccents(joined(name))),
      ]),
    );
    const byBoth = byId.filter((student) => byName.includes(student));
    return byBoth.length > 0 ? byBoth : [...byId, ...byName];
  }

  const faults: string[] = [];
  const owners = new Map<Enrolled, Work>();
  for (const work of works) {
    const [student, ...others] = rowsFor(work).toSorted((one, other) => one.row - other.row);
    if (!student) continue;
    const [name, listedName] = [work, student].map((one) => quote(one.name, 200));
    const earlier = owners.get(student);
    const refuse = (message: string) => faults.push(rowFault(student.row, message));
    if (others.length > 0) {
      const rows = listed(others.map(({ row }) => `row ${row + 1}`));
      const advice =
        work.id === undefined
          ? "Name the work after its student's id."
          : `Give only its student the id ${work.id}.`;
      refuse(`The work of ${name} fits this row and ${rows}. ${advice}`);
    } else if (kind === "own" && isOthersName(work, student)) {
      refuse(`The work of ${name} has the id of ${listedName}. Correct the name or the id.`);
    } else if (earlier) {
      const both = `${quote(earlier.name, 200)} and ${name}`;
      refuse(`${listedName} fits both ${both}. Give each a row with its id, or remove one.`);
    } else owners.set(student, work);
  }
  if (faults.length === 0 && owners.size === 0 && works.length >= FEWEST_TO_DOUBT_ROSTER) {
    const [work, student] = [works[0], students[0]].map(({ name }) => quote(name, 200));
    return fail(
      "bad-roster",
      `No row fits any of the work: the first row is ${student}, and the first work is ${work}. Are both of the same class and assignment? ${IN_ENGLISH}`,
    );
  }
  return faults.length > 0
    ? refuseRows(faults)
    : ok(new Map([...owners].map(([student, work]) => [work, student])));
}
