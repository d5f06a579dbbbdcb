import { usageError } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { isSource } from "../languages.ts";
import type { Assignment, Handout } from "../marking/assignment.ts";
import type { SourceFile } from "../program.ts";

/** The sheet and the starter files, if it has any. Throws a `ProblemError` for a language that has no starter. */
export async function handoutOf(assignment: Assignment, wanted?: string): Promise<Handout | undefined> {
  const { title, starterLanguages = [] } = assignment;
  const language = starterLanguages.find((id) => wanted === undefined || id === wanted.toLowerCase());
  if (wanted !== undefined && !language) {
    const advice =
      starterLanguages.length > 0
        ? `Choose ${listed([...starterLanguages], "or")}.`
        : "Leave out the language.";
    throw usageError(`${title} has no starter files in ${quote(wanted)}. ${advice}`);
  }
  return assignment.handout?.(assignment, language);
}

/** All the code that students are given, in every language. */
export async function givenCodeOf(assignment: Assignment): Promise<SourceFile[]> {
  const languages = assignment.starterLanguages?.length ? assignment.starterLanguages : [undefined];
  const handouts = await Promise.all(languages.map((language) => handoutOf(assignment, language)));
  const files = [...handouts.flatMap((handout) => handout?.files ?? []), ...(assignment.supplied ?? [])];
  return files.filter(({ path }) => isSource(path));
}
