import { BUILT_IN } from "../../classroom/assignments/built-in.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import { unwrap, usageError } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import type { Database, Row } from "../database/tables.ts";

const MOST_KEPT = 100;

/** A source is the name of a built-in assignment or a file's text. It is never a path. Throws a `ProblemError`. */
export async function assignmentFrom(source: string): Promise<Assignment> {
  const name = source.trim();
  const ours = BUILT_IN.get(name);
  if (ours) return ours.load();
  if (!name.includes(":")) {
    const choices = listed([...BUILT_IN.keys(), "the text of an assignment file"], "or");
    throw usageError(`There is no built-in assignment ${quote(name)}. Give ${choices}.`);
  }
  const { parseAssignment } = await import("../../classroom/assignments/file/assignment.ts");
  return unwrap(await parseAssignment(source.replace(/^\ufeff/, ""), "assignment.yaml"));
}

export interface Revision extends Row<"revision"> {
  readonly definition: Assignment;
}

/** A revision never changes, so each is read and parsed once. */
export class Revisions {
  private readonly kept = new Map<string, Revision>();

  constructor(private readonly db: Database) {}

  async get(assignmentId: string, number: number): Promise<Revision> {
    const key = `${assignmentId} ${number}`;
    const known = this.kept.get(key);
    if (known) return known;
    const row = await this.db
      .selectFrom("revision")
      .selectAll()
      .where((is) => is.and({ assignmentId, number }))
      .executeTakeFirstOrThrow();
    const revision = { ...row, definition: await assignmentFrom(row.source) };
    if (this.kept.size >= MOST_KEPT) this.kept.clear();
    this.kept.set(key, revision);
    return revision;
  }

  /** The newest revision, with the late penalty that the teacher has set. */
  async current(assignment: Row<"assignment">): Promise<Revision> {
    const revision = await this.get(assignment.id, assignment.revision);
    return { ...revision, definition: withLatePenalty(revision.definition, assignment) };
  }
}

export function withLatePenalty<Terms extends Pick<Assignment, "formula">>(
  terms: Terms,
  { latePenalty }: Pick<Row<"assignment">, "latePenalty">,
): Terms {
  return latePenalty === null
    ? terms
    : { ...terms, formula: { ...terms.formula, percentOffADay: latePenalty } };
}
