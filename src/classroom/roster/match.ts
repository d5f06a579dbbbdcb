// Which row of the roster each piece of work belongs to.
import { groupsOf } from "../../core/groups.ts";
import { fail, ok, type Result } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { idOf, joined, SPELLINGS, withoutAccents, wordsOf } from "./names.ts";
import { type Enrolled, IN_ENGLISH, type Roster, refuseRows, rowFault } from "./roster.ts";
import type { Student } from "./student.ts";

/** With this much work and none that fits, it is the roster of another class. */
const FEWEST_TO_DOUBT_ROSTER = 4;

/** The `_a1` of `ada_lovelace_a1.zip`. */
const LABEL =
  /^(?:a|hw|lab|task|assignment)\d+[ _-]+|[ _-]+(?:(?:a|hw|lab|task|assignment)[ _-]?\d+|stones|pacman)$/gi;

export interface Team {
  readonly name: string;
  readonly members: readonly Enrolled[];
}

/** Whose name a piece of work is under: a student's or a team's. */
export interface Owner {
  readonly student?: Enrolled;
  readonly team?: Team;
  /** Canvas names a group's work after the group, with the id of one member. */
  readonly isGroupWork?: boolean;
  /** It is named like the student's second repository, but it could be another person's login. */
  readonly isGuess?: boolean;
}

/** What GitHub adds to a repository's name when that is taken. */
export const REPEAT = /-\d+$/;

export const teamKey = (name = "") => idOf(name.normalize("NFKC").replace(/\s|\.$/g, ""));

/** The students with the same value in a column, whatever its letter case, spaces and full stop. */
export function teamsBy(students: readonly Enrolled[], column: "team" | "group" | "repository"): Team[] {
  const keyOf = (student: Enrolled) => teamKey(student[column]);
  return groupsOf(students.filter(keyOf), keyOf).map((members) => ({
    name: (column === "repository" && members[0].group) || (members[0][column] ?? ""),
    members,
  }));
}

function indexBy<Item>(items: readonly Item[], keysOf: (item: Item) => readonly string[]) {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item).filter(Boolean)))
      index.set(key, [...(index.get(key) ?? []), item]);
  }
  return (key: string) => index.get(key) ?? [];
}

const firstFound = <Item>(lists: readonly Item[][]) => lists.find((list) => list.length > 0) ?? [];

/** Without the id that tells namesakes apart. */
const wholeName = ({ name, id }: Student) => (id === undefined ? name : name.replace(` (${id})`, ""));

function namesOf(work: Student): string[] {
  const whole = wholeName(work);
  const stem = whole.replace(/\.\w{1,5}$/, "");
  return work.id === undefined ? [whole, stem, stem.replace(LABEL, "")] : [whole];
}

/** What Moodle calls a student under anonymous marking. */
const PARTICIPANT = /\bparticipant( \d+)?$/i;

/** Whether the work's name holds each word of the student's. */
function wordsFound(work: Student, { name }: Enrolled): boolean[] {
  const plain = withoutAccents(wholeName(work).toLowerCase());
  // Moodle keeps the spaces, so "Ed" is not found in "Team Red".
  const spelled: { includes(part: string): boolean } =
    work.platform === "moodle" ? wordsOf(plain) : joined(plain);
  return wordsOf(name).map((word) =>
    [withoutAccents(word), word.replace(/\P{ASCII}/gu, "") || word].some((one) => spelled.includes(one)),
  );
}

const isCalled = (work: Student, student: Enrolled) => !wordsFound(work, student).includes(false);

/** A teacher's own numbers may meet a platform's by chance, and so may Moodle's numbers for groups and for people. */
function isOthersName(work: Student, student: Enrolled): boolean {
  const { id = "", name } = student;
  const isNameless = [wholeName(work), name].some((one) => one === id || PARTICIPANT.test(one));
  if (!/^\d+$/.test(work.id ?? "") || idOf(id) !== idOf(work.id ?? "") || isNameless) return false;
  return !wordsFound(work, student).includes(true);
}

function rowFinder({ kind, students }: Roster): (work: Student) => Enrolled[] {
  const withId = indexBy(students, ({ id = "" }) => [idOf(id)]);
  const withOtherId = indexBy(students, ({ otherIds }) => otherIds.map(idOf));
  const bySpelling = SPELLINGS.map((spellings) => indexBy(students, ({ name }) => spellings(name)));
  return (work) => {
    const names = namesOf(work);
    const ids = (work.id === undefined ? names : [work.id]).map(idOf);
    const byId = firstFound(ids.flatMap((id) => [withId(id), withOtherId(id)]));
    // A platform's number is the same in its download and its roster, so a namesake with another is someone else.
    if (kind !== "own" && (work.platform ?? kind) === kind && /^\d+$/.test(work.id ?? ""))
      return withId(idOf(work.id ?? ""));
    // Logins differ by their punctuation too.
    if (work.platform === "github" && byId.length > 0) return byId;
    const byName = firstFound(
      names.flatMap((name) => [
        ...bySpelling.map((find) => find(joined(name))),
        bySpelling[2](withoutAccents(joined(name))),
      ]),
    );
    const byBoth = byId.filter((student) => byName.includes(student));
    return byBoth.length > 0 ? byBoth : [...byId, ...byName];
  };
}

/** The platforms drop punctuation from a team's name, and people may add the word "team". */
const TEAM_SPELLINGS: readonly ((name: string) => string)[] = [
  (name) => name.toLowerCase(),
  joined,
  (name) => idOf(withoutAccents(joined(name)).replace(/^(team|group)/, "")),
];

function teamFinder({ students }: Roster): (work: Student) => Team[] {
  const repositories = teamsBy(students, "repository");
  const byRepository = indexBy(repositories, ({ members }) => [members[0].repository?.toLowerCase() ?? ""]);
  const finders = [teamsBy(students, "group"), teamsBy(students, "team")].flatMap((teams) =>
    TEAM_SPELLINGS.map((spell) => {
      const find = indexBy(teams, ({ name }) => [spell(name)]);
      return (name: string) => find(spell(name));
    }),
  );
  return (work) =>
    firstFound([
      byRepository((work.repository ?? work.name).toLowerCase()),
      ...finders.flatMap((find) => namesOf(work).map(find)),
    ]);
}

/** Work that fits no row is left out. What could be read in two ways is refused, by row. */
export function matchRoster<Work extends Student>(
  roster: Roster,
  works: readonly Work[],
): Result<Map<Work, Owner>> {
  const { kind, students } = roster;
  const [rowsFor, teamsFor] = [rowFinder(roster), teamFinder(roster)];
  const faults: string[] = [];
  const refuse = ({ row }: Enrolled, message: string) => void faults.push(rowFault(row, message));
  const taken = new Map<Enrolled, Work>();

  function ownerOf(work: Work): Owner | undefined {
    const name = quote(work.name, 200);
    const rows = rowsFor(work).toSorted((one, other) => one.row - other.row);
    const [team, otherTeam] = teamsFor(work);
    if (otherTeam) {
      const both = listed([team, otherTeam].map((one) => quote(one.name, 200)));
      return refuse(team.members[0], `The work of ${name} matches the teams ${both}. Rename one of them.`);
    }
    if (team) {
      // In Moodle the number is the group's, and says nothing about the participant who has the same.
      const isChance = (row: Enrolled) =>
        work.platform === "moodle" ? !isCalled(work, row) : kind === "own" && isOthersName(work, row);
      const outsider = rows.find((row) => !team.members.includes(row) && !isChance(row));
      if (!outsider) return { team, student: rows.find((row) => !isChance(row) && !isGroupWork(work, row)) };
      return refuse(
        outsider,
        `The work of ${name} matches this row and the team ${quote(team.name, 200)}, which this student is not in. Correct the team, or rename the work.`,
      );
    }
    const [student, ...others] = rows;
    if (!student) return undefined;
    // It is the work of a group that the worksheet does not list.
    const isPersonal = isCalled(work, student) || PARTICIPANT.test(wholeName(work));
    if (work.platform === "moodle" && student.group && !isPersonal) return undefined;
    const listedName = quote(student.name, 200);
    if (others.length > 0) {
      const otherRows = listed(others.map(({ row }) => `row ${row + 1}`));
      const advice =
        work.id === undefined
          ? "Name the work after its student's id."
          : `Give the id ${work.id} only to the student who handed it in.`;
      return refuse(student, `The work of ${name} matches this row and ${otherRows}. ${advice}`);
    }
    if (kind !== "canvas" && isOthersName(work, student)) {
      return refuse(
        student,
        `The work of ${name} has the id of ${listedName}. Correct the name or the id. If it is a team's work, put that name in its members' column "team".`,
      );
    }
    const earlier = taken.get(student);
    if (earlier) {
      const both = `${quote(earlier.name, 200)} and ${name}`;
      return refuse(
        student,
        `${listedName} matches both ${both}. Give each submission its own row with its id, or remove one of them.`,
      );
    }
    taken.set(student, work);
    return { student, isGroupWork: isGroupWork(work, student) };
  }

  const isGroupWork = (work: Work, student: Enrolled) =>
    kind === "canvas" &&
    work.platform === "canvas" &&
    student.name !== student.id &&
    work.name !== work.id &&
    !isCalled(work, student);

  function guessedOwnerOf(work: Work): Owner | undefined {
    if (work.platform !== "github" || !REPEAT.test(work.name)) return undefined;
    const name = work.name.replace(REPEAT, "");
    const first = { ...work, name, id: name, repository: work.repository?.replace(REPEAT, "") };
    const [[team], [student]] = [teamsFor(first), rowsFor(first)];
    return (team || student) && { team, student, isGuess: true };
  }

  const owners = new Map<Work, Owner>();
  for (const work of works) {
    const owner = ownerOf(work) ?? guessedOwnerOf(work);
    if (owner) owners.set(work, owner);
  }
  if (faults.length > 0) return refuseRows(faults);
  if (owners.size === 0 && works.some(({ isAnonymous }) => isAnonymous))
    return fail(
      "bad-roster",
      "Canvas has hidden the students' names in this download, so it cannot be matched to the roster. Mark it without a roster, or turn off anonymous grading and download it again.",
    );
  if (owners.size === 0 && works.length >= FEWEST_TO_DOUBT_ROSTER) {
    const [work, student] = [works[0], students[0]].map(({ name }) => quote(name, 200));
    return fail(
      "bad-roster",
      `No submission matches a row of the roster. The first row is ${student}, and the first submission is ${work}. Are both files from the same class and assignment? ${IN_ENGLISH}`,
    );
  }
  return ok(owners);
}
