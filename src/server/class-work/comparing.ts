// Compares the attempts that count with each other, and keeps what was found. It changes no mark.
import type { ComparedPair, Comparison } from "../../classroom/api/releasing.ts";
import type { QueryOf } from "../../classroom/api/routes.ts";
import { givenCodeOf } from "../../classroom/assignments/handout.ts";
import type { Similarity, Work } from "../../classroom/similarity/similarity.ts";
import { groupBy } from "../../core/groups.ts";
import { digestOf } from "../../host/intake/fingerprint.ts";
import { notFound, reviewersSight } from "../access.ts";
import type { Database, Row } from "../database/tables.ts";
import { authorsOfEach, maskFor, nameFor } from "../reviewing/names.ts";
import type { Services } from "../services.ts";
import { classRows, worksAmong } from "../work/class-table.ts";
import { fieldOfResults } from "../work/results.ts";

const NOTHING: Similarity = { compared: 0, pairs: [], morePairs: 0, groups: [] };

/** The team of each marked attempt that counts, and a digest that changes when they do. */
async function attemptsToCompare(db: Database, assignment: Row<"assignment">) {
  const works = worksAmong(await classRows(db, assignment)).filter(({ attempt }) => attempt.assessment);
  const teams = new Map(
    works.map(({ attempt, authors }) => [attempt.id, (assignment.inTeams && authors[0].team) || undefined]),
  );
  return { teams, digest: digestOf([...teams.keys()].sort().join()) };
}

async function compare({ db, revisions, classWorker, now }: Services, assignment: Row<"assignment">) {
  const comparedAt = now();
  const { teams, digest } = await attemptsToCompare(db, assignment);
  const works: Work[] = [];
  for await (const [id, sources] of fieldOfResults(db, [...teams.keys()], "sources"))
    works.push({ id, sources, team: teams.get(id) });
  const given = await givenCodeOf((await revisions.current(assignment)).definition);
  const found = JSON.stringify(await classWorker.run("compare", { works, given }));
  await db
    .insertInto("comparison")
    .orReplace()
    .values({ assignmentId: assignment.id, comparedAt, attempts: digest, found })
    .execute();
}

export function startComparing(services: Services, assignment: Row<"assignment">): void {
  void services.comparisons
    .run(assignment.id, () => compare(services, assignment))
    .then(() => services.live.changed(assignment.id, ({ seesAll }) => seesAll));
}

async function lastComparison(db: Database, assignmentId: string) {
  const row = await db
    .selectFrom("comparison")
    .selectAll()
    .where("assignmentId", "=", assignmentId)
    .executeTakeFirst();
  const found: Similarity = row ? JSON.parse(row.found) : NOTHING;
  return { row, found };
}

const authorsById = async (db: Database, ids: readonly string[]) =>
  groupBy(await authorsOfEach(db, [...new Set(ids)]), ({ submissionId }) => submissionId);

export async function comparisonOf(
  { db, comparisons }: Services,
  assignment: Row<"assignment">,
): Promise<Comparison> {
  // Asked first, so that "ready" never comes with the findings of the comparison before.
  const progress = comparisons.stateOf(assignment.id);
  const { row, found } = await lastComparison(db, assignment.id);
  const { compared, pairs, morePairs, groups } = found;
  const sight = reviewersSight(assignment);
  const authors = await authorsById(db, [
    ...pairs.flatMap(({ left, right }) => [left, right]),
    ...groups.flat(),
  ]);
  const named = (submissionId: string) => ({
    submissionId,
    authors: authors.get(submissionId)?.map((author) => nameFor(sight, author)) ?? [],
  });
  return {
    ...(progress ?? { state: row ? "ready" : "none" }),
    ...{ compared, morePairs, comparedAt: row?.comparedAt },
    isOutdated: row !== undefined && row.attempts !== (await attemptsToCompare(db, assignment)).digest,
    pairs: pairs.map(({ left, right, percent }) => ({ left: named(left), right: named(right), percent })),
    groups: groups.map((group) => group.map(named)),
  };
}

/** Only a pair that this assignment's comparison has found can be opened. */
export async function comparedPair(
  db: Database,
  assignment: Row<"assignment">,
  { left, right }: QueryOf<"comparedPair">,
): Promise<ComparedPair> {
  const { found } = await lastComparison(db, assignment.id);
  const pair = found.pairs.find((one) => one.left === left && one.right === right);
  if (!pair) throw notFound();
  const sight = reviewersSight(assignment);
  const authors = await authorsById(db, [left, right]);
  // A copy may still hold the other student's name.
  const mask = maskFor(sight, [...authors.values()].flat());
  const sources = new Map<string, Work["sources"]>();
  for await (const [id, own] of fieldOfResults(db, [left, right], "sources")) sources.set(id, own);
  const side = (submissionId: string) => ({
    submissionId,
    authors: authors.get(submissionId)?.map((author) => nameFor(sight, author)) ?? [],
    sources:
      sources.get(submissionId)?.map(({ path, text }) => ({ path: mask(path), text: mask(text) })) ?? [],
  });
  const matches = pair.matches.map((match) => ({
    left: { ...match.left, file: mask(match.left.file) },
    right: { ...match.right, file: mask(match.right.file) },
  }));
  return { left: side(left), right: side(right), percent: pair.percent, matches };
}
