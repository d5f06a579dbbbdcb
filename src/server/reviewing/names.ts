// Hides whose work is being reviewed. This guards against bias; it is no secret from staff, who have the class table.
import type { MarkerResult } from "../../classroom/marking/result.ts";
import type { Sight } from "../access.ts";
import type { Database, Row } from "../database/tables.ts";

export type Person = Pick<Row<"member">, "id" | "name" | "studentId" | "email">;
export type Mask = (text: string) => string;

const HIDDEN = "[name]";
/** A shorter id would hide ordinary numbers in the code. */
const SHORTEST_ID = 5;
/** What follows `@author` or `Author:` in a comment. */
const AUTHOR_LINE = /(@author[ \t]+|[#*/][ \t]*authors?:[ \t]*)[^\s*](?:[^\n*]*[^\s*])?/gi;

export const unmasked: Mask = (text) => text;
const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export const nameFor = ({ names }: Sight, { id, name }: Pick<Person, "id" | "name">) =>
  names ? name : `Student ${id.slice(0, 6).toUpperCase()}`;

const authors = (db: Database) =>
  db
    .selectFrom("author")
    .innerJoin("member", "member.id", "author.memberId")
    .select(["member.id", "name", "studentId", "email"])
    .orderBy("rosterRow");

export const authorsOf = (db: Database, { position }: Pick<Row<"submission">, "position">) =>
  authors(db).where("position", "=", position).execute();

export const authorsOfEach = (db: Database, submissionIds: readonly string[]) =>
  authors(db)
    .innerJoin("submission", "submission.position", "author.position")
    .select("submission.id as submissionId")
    .where("submission.id", "in", submissionIds)
    .execute();

/** A name of one word is left alone, since `Max` and `Mark` are also words in programs. */
function spellingsOf({ name, studentId, email }: Person): string[] {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const inOrder = [words, [...words.slice(1), words[0]], [...words.slice(-1), ...words.slice(0, -1)]];
  const ends = [words[0], words.at(-1)];
  const names = words.length > 1 ? [...inOrder, ends, ends.toReversed()] : [];
  const ids = [email, studentId].flatMap((id) => (id && id.length >= SHORTEST_ID ? escaped(id) : []));
  return [...ids, ...names.map((parts) => parts.join("[ _.,'’-]{0,2}"))];
}

/** Students put their names in comments and in the names of files. It keeps every line where it is. */
export function maskFor({ names }: Sight, people: readonly Person[]): Mask {
  if (names) return unmasked;
  const spellings = people.flatMap(spellingsOf).join("|") || "(?!)";
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${spellings})(?![\\p{L}\\p{N}])`, "giu");
  return (text) => text.replace(pattern, HIDDEN).replace(AUTHOR_LINE, `$1${HIDDEN}`);
}

export function maskResult(result: MarkerResult, mask: Mask): MarkerResult {
  if (mask === unmasked) return result;
  const { options, ...found } = result;
  const masked = (key: string, value: unknown) =>
    typeof value === "string" && key !== "base64" ? mask(value) : value;
  return { ...JSON.parse(JSON.stringify(found), masked), options };
}
