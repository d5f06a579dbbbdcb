import { diffChars } from "diff";

/** Shorter names, such as `IO` and `UI`, are all close to each other. */
const SHORTEST = 4;

/** Whether a name differs from a known one only in letter case, or by one wrong, missing or misplaced letter. */
export function isMisspelling(name: string, known: readonly string[]): boolean {
  const maxEditLength = name.length < SHORTEST ? 0 : 2;
  const isClose = (other: string) =>
    other.toLowerCase() === name.toLowerCase() ||
    (Math.abs(other.length - name.length) < maxEditLength &&
      diffChars(name, other, { maxEditLength }) !== undefined);
  return known.some(isClose);
}
