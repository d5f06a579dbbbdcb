// Which earlier versions of a program are kept.
import { groupsOf } from "../../../../core/groups.ts";
import { isSameCode } from "../../../runtime/code.ts";
import { type Project, sizeOf } from "./project.ts";

export const MOST_VERSIONS = 30;
/** For the earlier versions of all programs together: a fifth of what browsers allow a site. */
const MOST_CHARACTERS = 1_000_000;

export interface Mark {
  readonly score: number;
  readonly max: number;
}

export interface Version extends Project {
  readonly time: number;
  /** Marks are compared only between versions with the same `why`, such as "Checked as Stones". */
  readonly why: string;
  readonly mark?: Mark;
}

const shareOf = ({ mark }: Version) => (mark ? mark.score / (mark.max || 1) : -1);

/** The best of each kind of check. Of equal ones, it is the first in the list, which is the latest. */
export function bestOf(versions: readonly Version[]): Version[] {
  const marked = versions.filter(({ mark }) => mark);
  return groupsOf(marked, ({ why }) => why).map((same) =>
    same.reduce((best, one) => (shareOf(one) > shareOf(best) ? one : best)),
  );
}

/** Without empty code, and without code that is in the list again with a mark at least as good. */
export function distinct(versions: readonly Version[]): Version[] {
  return versions.filter((version, index) => {
    const covers = (other: Version, at: number) =>
      (!version.mark || other.why === version.why) &&
      (shareOf(other) > shareOf(version) || (shareOf(other) === shareOf(version) && at < index)) &&
      isSameCode(other, version);
    return version.files.some(({ text }) => text.trim() !== "") && !versions.some(covers);
  });
}

export function withVersion(earlier: readonly Version[], version: Version): Version[] {
  const all = distinct([version, ...earlier]);
  const best = bestOf(all);
  // A restored backup may have made the list longer, and the next edit must not undo that.
  let room = Math.max(MOST_VERSIONS, earlier.length) - best.length;
  return all.filter((one) => best.includes(one) || room-- > 0);
}

export function losesMostLines(before: Project, after: Project): boolean {
  const linesOf = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
  return before.files.some(({ path, text }) => {
    const now = after.files.find((file) => file.path === path)?.text ?? "";
    if (now === text) return false;
    const [had, has] = [linesOf(text), new Set(linesOf(now))];
    const lost = had.filter((line) => !has.has(line)).length;
    return lost > 1 && lost > had.length / 2;
  });
}

/** The programs last worked on come first, so the versions of the others give way. The best ones always stay. */
export function withinLimit<Kept extends { readonly earlier: readonly Version[] }>(
  programs: readonly Kept[],
): Kept[] {
  let room = MOST_CHARACTERS;
  return programs.map((kept) => {
    const best = bestOf(kept.earlier);
    const stays = (version: Version) => {
      room -= sizeOf(version.files);
      return room >= 0 || best.includes(version);
    };
    return { ...kept, earlier: kept.earlier.filter(stays) };
  });
}
