// What comparing a class gives. It is plain data, for the pages and for the server's API.
import type { SourceFile } from "../program.ts";

export interface Work {
  readonly id: string;
  readonly sources: readonly SourceFile[];
  /** Team-mates are not compared with each other. */
  readonly team?: string;
}

/** Both ends are included, and the first line is 1. */
export interface Lines {
  readonly file: string;
  readonly from: number;
  readonly to: number;
}

export interface Match {
  readonly left: Lines;
  readonly right: Lines;
}

export interface SimilarPair {
  readonly left: string;
  readonly right: string;
  /** How much of the shorter program is also in the other. Code that few students have counts for more. */
  readonly percent: number;
  readonly matches: readonly Match[];
}

export interface Similarity {
  /** How many submissions have enough code of their own to be compared. */
  readonly compared: number;
  /** The most similar first. */
  readonly pairs: readonly SimilarPair[];
  /** How many more pairs there are, all less similar. */
  readonly morePairs: number;
  readonly groups: readonly (readonly string[])[];
}

export const ABOUT_SIMILARITY =
  "Similar code is not proof of copying, and it changes no mark. Read the matching parts, then talk to the students.";

export const HOW_COMPARED =
  "The percentage is how much of the shorter program is also in the other one. Names, texts, comments and layout are ignored. So are the starter code and the code that most of the class has.";

/** The text of those lines. */
export function linesIn(sources: readonly SourceFile[], { file, from, to }: Lines): string[] {
  const text = sources.find(({ path }) => path === file)?.text ?? "";
  return text.split("\n").slice(from - 1, to);
}
