// Which work each student is marked by. A team's members share one submission.
import { firstOfEach, groupBy } from "../../core/groups.ts";
import { listed, quote } from "../../core/text.ts";
import { marksFor } from "../marking/formula.ts";
import { type Owner, REPEAT, type Team, teamsBy } from "./match.ts";
import type { Enrolled } from "./roster.ts";
import type { Student } from "./student.ts";

/** One row of the class's results. */
export interface Share<Work> {
  /** None for a student who handed in nothing. */
  readonly work?: Work;
  /** With what the team's other rows say about the work. None for work that no student is marked by. */
  readonly student?: Enrolled;
  /** The same student, as the roster has them. */
  readonly enrolled?: Enrolled;
  readonly team?: Team;
  /** The work is under the name of the team, or of another member. */
  readonly isOthers?: boolean;
  /** An earlier row of the team has the same work. */
  readonly isRepeat?: boolean;
  /** What the teacher must decide. */
  readonly doubts: readonly string[];
}

export interface Sharing<Work> {
  readonly students?: readonly Enrolled[];
  readonly owners?: ReadonlyMap<Work, Owner>;
  /** 1 for individual work. Left out, a team may have any size. */
  readonly largestTeam?: number;
  /** Equal for work with the same content. */
  contentOf(work: Work): unknown;
}

const UNKNOWN_GROUP =
  'The download has work by groups, and Canvas does not say who is in them. Add a column "team" to the roster, with the same value for the members of each group.';

/** A teacher's own rule, such as `hello_1_20270001_ada.py`, makes a class look like the uploads of one student. */
const FEWEST_IN_CLASS = 3;

/** Every piece of work and every student is in a share. Those without work come last. */
export function sharesOf<Work extends Student>(
  works: readonly Work[],
  sharing: Sharing<Work>,
): Share<Work>[] {
  const { students = [], owners = new Map<Work, Owner>(), largestTeam, contentOf } = sharing;
  // One roster may serve for team work and for individual work.
  const teams = largestTeam === 1 ? [] : teamsBy(students, "team");
  const teamOf = new Map(teams.flatMap((team) => team.members.map((member) => [member, team] as const)));
  const claims = [...owners].flatMap(([work, owner]) => {
    const team = owner.team ?? (owner.student && teamOf.get(owner.student));
    const members = team?.members ?? (owner.student ? [owner.student] : []);
    return members.map((student) => ({ work, owner, team: members.length > 1 ? team : undefined, student }));
  });
  const claimsOf = groupBy(claims, ({ student }) => student);

  const marked = [...claimsOf].map(([enrolled, all]) => {
    const sure = all.filter(({ owner }) => !owner.isGuess);
    const { work, owner, team } = sure.find((one) => one.owner.student === enrolled) ?? sure[0] ?? all[0];
    const different = firstOfEach(all, (one) => (one.owner.isGuess ? one.work : contentOf(one.work)));
    const shared = team ? withTeamsCells(enrolled, team) : { student: enrolled, doubts: [] };
    const doubts = [
      ...(different.length > 1
        ? [
            aboutSeveral(
              all.map((one) => one.work),
              work,
            ),
          ]
        : []),
      ...(owner.isGuess
        ? [
            `The repository ${named(work)} matches this student only if the number at its end is ignored. Check whose it is.`,
          ]
        : []),
      ...(team ? aboutTeam(team, largestTeam) : []),
      ...shared.doubts,
    ];
    const isOthers = owner.student !== enrolled || (team !== undefined && owner.isGroupWork);
    return { work, student: shared.student, enrolled, team, isOthers, doubts };
  });
  const firsts = new Set(
    [...groupBy(marked, (share) => share.team ?? share).values()].flatMap((shares) =>
      firstOfEach(shares, ({ work }) => contentOf(work)),
    ),
  );
  const byWork = groupBy(marked, ({ work }) => work);
  const strangers = works.filter((work) => !owners.has(work));
  const repositories = groupBy(
    strangers.filter(({ platform }) => platform === "github"),
    ({ name }) => name.replace(REPEAT, ""),
  );

  function unusedShare(work: Work): Share<Work> {
    const owner = owners.get(work);
    const whose = owner?.team ?? owner?.student;
    const members =
      owner?.team?.members ?? (owner?.student && (teamOf.get(owner.student)?.members ?? [owner.student]));
    if (members?.every(({ settled }) => settled !== undefined)) return { work, doubts: [] };
    if (whose)
      return { work, doubts: [`This is another submission of ${named(whose)}, so it does not count.`] };
    const uploads = new Set(work.uploads?.values()).size;
    if (uploads >= FEWEST_IN_CLASS && works.every((other) => other === work || other.platform !== "canvas"))
      return { work, doubts: [aboutLookalikes(uploads)] };
    // `team-1` and `team-2` are two teams, unless there is also a `team`.
    const first = work.name.replace(REPEAT, "");
    const alike = repositories.get(first) ?? [];
    const isDouble = alike.length > 1 && alike.includes(work) && alike.some(({ name }) => name === first);
    const doubt = `The repositories ${listed(alike.map(named))} may belong to one student. Remove the one that does not count, or give a roster with their logins.`;
    return { work, doubts: isDouble ? [doubt] : [] };
  }

  const hasUnknownGroup = claims.some(
    ({ owner, student }) => owner.isGroupWork && owner.student === student && !student.team,
  );
  return [
    ...works.flatMap(
      (work) =>
        byWork.get(work)?.map((share) => ({ ...share, isRepeat: !firsts.has(share) })) ?? unusedShare(work),
    ),
    ...students
      .filter((student) => !claimsOf.has(student))
      .map((student) => ({
        student,
        enrolled: student,
        doubts: hasUnknownGroup && !student.team ? [UNKNOWN_GROUP] : [],
      })),
  ];
}

const named = ({ name }: { name: string }) => quote(name, 200);

const aboutSeveral = (works: readonly Student[], chosen: Student) =>
  `There are ${works.length} submissions, ${listed(works.map(named))}, and this row shows ${named(chosen)}. Keep only the one that counts in the download, or decide the mark.`;

const aboutLookalikes = (count: number) =>
  `These ${count} files are named like one student's uploads to Canvas. If they are from several students, put each student's work in its own folder. If not, give Canvas's gradebook as the roster.`;

function aboutTeam(team: Team, largestTeam = Number.POSITIVE_INFINITY): string[] {
  const size = `The team ${named(team)} has ${team.members.length} members`;
  if (largestTeam === 1) return [`${size}, but this assignment is individual work.`];
  if (team.members.length > largestTeam) return [`${size}, but at most ${largestTeam} may work together.`];
  return /^default group$/i.test(team.name)
    ? [
        'Moodle puts everyone who has no group in its "Default group", so this may be another student\'s work.',
      ]
    : [];
}

/** These cells describe the work, so an empty one takes the team's value. */
function withTeamsCells(student: Enrolled, team: Team): { student: Enrolled; doubts: string[] } {
  const doubts: string[] = [];
  function shared<Value>(column: string, cellOf: (member: Enrolled) => Value | undefined): Value | undefined {
    if (cellOf(student) !== undefined) return cellOf(student);
    const filled = team.members.map(cellOf).filter((cell) => cell !== undefined);
    const [first, ...others] = firstOfEach(filled, (cell) => JSON.stringify(cell));
    if (others.length === 0) return first;
    doubts.push(
      `The team's members have different values in the column "${column}", and this student has none. Fill it in.`,
    );
    return undefined;
  }
  const criteria = new Set(team.members.flatMap(({ rubric = {} }) => Object.keys(rubric)));
  const marks = [...criteria].flatMap((name) => {
    const given = shared(name, ({ rubric }) => marksFor(name, rubric));
    return given === undefined ? [] : [[name, given] as const];
  });
  const cells = {
    submitted: shared("submitted", ({ submitted }) => submitted),
    design: shared("design", ({ design }) => design),
    bonus: shared("bonus", ({ bonus }) => bonus),
    ...(marks.length > 0 && { rubric: Object.fromEntries(marks) }),
  };
  return { student: { ...student, ...cells }, doubts };
}
