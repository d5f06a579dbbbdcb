import type { Language } from "../languages.ts";
import type { Setup, SourceFile } from "../program.ts";
import type { MapsReview, ReviewPlan } from "../review/review.ts";
import type { Formula } from "./formula.ts";
import type { Remarks } from "./remarks.ts";
import type { Runner } from "./runner.ts";
import type { Scheme, Verdicts } from "./scheme.ts";

/** `Own` is the options that only this assignment knows. All of them are optional. */
export interface Assignment<Own = object> {
  /** What names it after `trove mark`, and in the JSON report. */
  readonly name: string;
  readonly title: string;
  /** Of a teacher's own file. It holds the hidden cases, so it is for no report. */
  readonly fileText?: string;
  /** The files named in `fileText` that students must not get, apart from the model answer. */
  readonly secretFiles?: readonly string[];
  /** The built-in assignment that a teacher's file starts from. */
  readonly base?: string;
  /** Read it through `usesSeed`. */
  readonly usesSeed?: boolean;
  /** How many students may share one submission. Left out, a team may have any size. */
  readonly largestTeam?: number;
  readonly scheme: Scheme<string>;
  readonly formula: Formula;
  readonly javaDriver?: JavaDriver;
  /** The language that the work must be in. */
  readonly language?: Language;
  /** Put with the work before it is built, in place of any copy. */
  readonly supplied?: readonly SourceFile[];
  /** All that its checks start, so that it can be built first. Left out where that is one whole program, as it is. */
  readonly starts?: readonly Start[];
  readonly review?: ReviewPlan;
  /** The languages that it has starter files for, with the usual one first. */
  readonly starterLanguages?: readonly Language[];
  /** Call it through `handoutOf`. It is given the terms, as a teacher's file may have changed them. */
  handout?(terms: Terms, language?: Language): Promise<Handout>;
  /** Read it through `modelOf`. A built-in one is only named here, which keeps it out of the app. */
  readonly model?: ModelAnswer | { readonly builtIn: string };
  /** Reviews the small files that are handed in beside the source. */
  reviewData?(files: readonly DataFile[]): Promise<MapsReview>;
  /** Which of these files is the written report, if the assignment asks for one. */
  findReport?(paths: readonly string[]): string | undefined;
  /** What its own options mean outside its checks. Throws a `ProblemError` for a wrong one. */
  readOptions?(options: Own): OptionEffects;
  /** Runs the program, and gives a verdict on each check of the scheme that it could try, or throws `CannotTell`. */
  check(runner: Runner, options: CheckOptions & Own, remarks: Remarks): Promise<Verdicts<string>>;
}

/** What a sheet must state truly: the marks, the bans, the size of a team and the cost of lateness. */
export type Terms = Pick<Assignment, "name" | "title" | "scheme" | "formula" | "review" | "largestTeam">;

/** What students are given. */
export interface Handout {
  /** In Markdown. */
  readonly sheet: string;
  readonly files: readonly SourceFile[];
}

/** For the teacher only. */
export interface ModelAnswer {
  readonly language?: Language;
  readonly files: readonly SourceFile[];
}

export interface Start extends Pick<Setup, "main" | "code" | "random"> {
  readonly isHidden?: boolean;
  /** A test framework builds and starts what it needs for itself. */
  readonly isByTests?: boolean;
}

export interface DataFile extends Pick<SourceFile, "path"> {
  readonly bytes: Uint8Array;
}

interface OptionEffects {
  /** What a command that repeats one run has to be given. */
  readonly repeatFlags: readonly string[];
  /** The checks write into the program's folder, so it must run in a copy. */
  readonly needsCopy?: boolean;
}

/** A teacher's cases are written out, so a seed varies nothing in a file unless the file says that it does. */
export const usesSeed = (assignment: Assignment) => assignment.usesSeed ?? assignment.fileText === undefined;

/** Calls the methods of one class of a Java program, with or without a `main`. */
export interface JavaDriver {
  /** The class that it needs. Its `main` gets this name, with the package. */
  readonly drives: string;
  /** Of a class `TroveDriver`. */
  readonly source: string;
}

export interface CheckOptions {
  readonly seed: string;
}

export const DEFAULT_TIMEOUT_SECONDS = 5;
