// Which of the files beside an assignment are for the teacher alone.
import { quote } from "../../../core/text.ts";
import type { Included } from "./beside.ts";
import type { Fault } from "./kind.ts";
import type { AssignmentFile } from "./read.ts";

/** Tells whether the field that named a file is left out of the students' copy. */
function secrecyIn({ tasks, cases }: AssignmentFile): (one: Included) => boolean {
  const fields = [
    ["model"],
    ...cases.filter(({ hidden }) => hidden).map(({ path }) => path),
    ...tasks.flatMap(({ path, showJudge }) => [
      [...path, "hiddenTests"],
      [...path, "bot", "hiddenLevels"],
      ...(showJudge ? [] : [[...path, "judge"]]),
    ]),
  ];
  const secret = new Set(fields.map((path) => path.join()));
  return ({ at }) => [1, 3, 4].some((length) => secret.has(at.slice(0, length).join()));
}

/** A folder is handed out whole, so it must not hold what only the teacher's part of the file uses. */
export function faultOfLeak(file: AssignmentFile): Fault | undefined {
  const { included } = file;
  const isSecret = secrecyIn(file);
  const meant = new Set(included.flatMap((one) => (isSecret(one) || one.isInFolder ? [] : one.path)));
  // A hidden case may use the same folder of data as an open one.
  const secret = new Set(
    included.flatMap((one) => (isSecret(one) && !(one.at[2] === "cases" && one.isInFolder) ? one.path : [])),
  );
  const leak = included.find((one) => !isSecret(one) && secret.has(one.path) && !meant.has(one.path));
  if (!leak) return undefined;
  const message = `Students would get ${quote(leak.path, 200)}, which belongs to the model answer, a judge or something hidden. Move it out of this folder, or list the files that students get.`;
  return { at: leak.at, message };
}

/** Work that is marked in the teacher's own folder must not find these there. It may well be the model answer. */
export function secretFilesOf(file: AssignmentFile): string[] {
  const isSecret = secrecyIn(file);
  const isHidden = (one: Included) => one.at[0] !== "model" && isSecret(one);
  const others = new Set(file.included.filter((one) => !isHidden(one)).map(({ path }) => path));
  return file.included.map(({ path }) => path).filter((path) => !others.has(path));
}
