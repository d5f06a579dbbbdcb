// Builds all that an assignment's cases start, before any of them runs. Each build has a copy of the work to itself.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LANGUAGES, type Language, titleOf } from "../../classroom/languages.ts";
import type { Start } from "../../classroom/marking/assignment.ts";
import { CannotTell, EnvironmentFault, type Remarks } from "../../classroom/marking/remarks.ts";
import { isMeantBy, notHandedIn } from "../../classroom/program.ts";
import { firstOfEach, groupsOf } from "../../core/groups.ts";
import { ProblemError } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import type { Host } from "../host.ts";
import { copyFolder } from "../scratch-copy.ts";
import { buildProgram, whyNoEntry } from "../submission/build.ts";
import { type Hints, resolveSubmission, type Submission } from "../submission/resolve.ts";
import { countBackupNames, type Source } from "../submission/sources.ts";
import { isSupplied } from "../submission/supply.ts";
import type { Failure } from "../toolchain.ts";
import { toolchainOf } from "../toolchains.ts";
import { c } from "./c.ts";
import type { Harness, Prepared } from "./harness.ts";
import { java } from "./java.ts";
import { javascript, python } from "./scripts.ts";

const HARNESSES: Partial<Record<Language, Harness>> = { python, javascript, java, c };

/** Languages that share a toolchain share a harness. */
export const harnessOf = (language?: Language) =>
  toolchainOf(language)
    ?.languages.map((one) => HARNESSES[one])
    .find(Boolean);

/** A failure that is not the student's stops the marking, and is not kept. */
type Kept = Exclude<Prepared, Failure> | Extract<Failure, { kind: "compile-error" }>;

const keyOf = ({ main, code }: Start) => JSON.stringify([main, code]);

export class Builds {
  language?: Language;
  /** The paths of the files that the cases use. */
  readonly used = new Set<string>();
  /** Why a mark below full may be that of the wrong file. */
  readonly doubts = new Set<string>();
  private readonly prepared = new Map<string, Kept>();
  private readonly copies: { close(): void }[] = [];

  constructor(
    private readonly work: Submission,
    private readonly hints: Hints,
    private readonly host: Host,
    private readonly remarks: Remarks,
  ) {}

  /** There is none for a run that the user's own command is to make. */
  find(start: Start): Kept | undefined {
    return this.isForCommand(start) ? undefined : this.prepared.get(keyOf(start));
  }

  get toolVersion(): string | undefined {
    return [...this.prepared.values()].find((one) => one.kind === "runnable")?.toolVersion;
  }

  /** The errors, if they leave nothing at all to run. */
  errorsOfAll() {
    const all = [...this.prepared.values()];
    const errors = all.flatMap((one) => (one.kind === "compile-error" ? one.errors : []));
    const isTotal = all.length > 0 && all.every(({ kind }) => kind === "compile-error");
    return isTotal && !this.hints.command?.length
      ? firstOfEach(errors, (error) => JSON.stringify(error))
      : undefined;
  }

  /** Throws `CannotTell` or a `ProblemError` where the work cannot be judged. */
  async prepare(starts: readonly Start[]): Promise<void> {
    if (this.ownSources(this.work).every(({ path }) => isSupplied(path, this.work.supplied)))
      throw new CannotTell(whyNoEntry({ ...this.work, main: undefined }));
    const programs = starts.filter(({ isByTests }) => !isByTests);
    if (programs.length < starts.length) {
      this.language = this.work.language;
      for (const { path } of this.ownSources(this.work))
        if (countBackupNames(path) === 0) this.used.add(path);
    }
    const wanted = programs.filter((start) => !this.isForCommand(start));
    const { choice } = this.work;
    // A command may start any of the programs that fit equally well, so all of them are reviewed.
    if (choice && wanted.length < programs.length)
      for (const { path } of [choice.entry, ...choice.tied].flatMap(({ parts }) => parts))
        this.used.add(path);
    for (const group of groupsOf(wanted, ({ main, code }) => `${code === undefined} ${main}`)) {
      const [{ main, code }] = group;
      const submission = this.copyFor(
        main,
        group.some(({ random }) => random),
      );
      const named = this.ownSources(submission).filter((source) => !main || isMeantBy(main, source));
      if (code === undefined) await this.prepareWhole(submission, named, main);
      else if (named.length > 0) await this.prepareCode(submission, named, group);
      else for (const start of group) this.keep(start, absent(main));
    }
    if (this.language) this.remarks.detect("language", titleOf(this.language));
  }

  close(): void {
    for (const copy of this.copies) copy.close();
  }

  private isForCommand({ main, code, random }: Start): boolean {
    return !!this.hints.command?.length && main === undefined && code === undefined && !random;
  }

  private ownSources({ sources, language }: Submission): Source[] {
    if (!language) return [...sources];
    const { sharedExtensions = [] } = LANGUAGES[language];
    return sources.filter(
      (source) =>
        source.language === language || sharedExtensions.some((end) => source.path.endsWith(`.${end}`)),
    );
  }

  private copyFor(main: string | undefined, fixesRandom: boolean): Submission {
    const copy = copyFolder(this.work.root, false);
    this.copies.push(copy);
    const sources = this.ownSources(this.work);
    for (const same of fixesRandom ? groupsOf(sources, ({ language }) => toolchainOf(language)) : []) {
      for (const { path, text } of harnessOf(same[0].language)?.withFixableRandom?.(same) ?? []) {
        mkdirSync(dirname(join(copy.path, path)), { recursive: true });
        writeFileSync(join(copy.path, path), text);
      }
    }
    // Windows and macOS let a student get the letter case of a file's name wrong.
    const [only, ...others] = main ? sources.filter((source) => isMeantBy(main, source)) : [];
    const name = only && others.length === 0 ? only.path : main;
    return resolveSubmission(copy.path, { ...this.hints, main: name ?? this.hints.main });
  }

  private async prepareWhole(submission: Submission, named: readonly Source[], main?: string): Promise<void> {
    if (main && !submission.choice) {
      const reason = `${named[0]?.path} has no main program to start.`;
      return this.keep({ main }, named.length > 0 ? { kind: "unfit", reason } : absent(main));
    }
    const built = await buildProgram(submission, this.host);
    this.language ??= built.language;
    if (built.doubt) this.doubts.add(built.doubt);
    for (const { path } of submission.choice?.entry.parts ?? []) this.used.add(path);
    if (built.kind !== "built") return this.keep({ main }, built);
    for (const note of built.notes ?? []) this.remarks.note(note);
    this.keep({ main }, { ...built, kind: "runnable", readable: [submission.root] });
  }

  private async prepareCode(submission: Submission, candidates: readonly Source[], group: readonly Start[]) {
    const harness = harnessOf(candidates[0].language);
    if (!harness) throw new CannotTell(`Cases with "code" cannot run in ${titleOf(candidates[0].language)}.`);
    this.language ??= submission.language;
    // Code that an open case has too is no secret.
    const starts = firstOfEach(
      group.toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden)),
      keyOf,
    );
    const snippets = starts.map(({ code = "", isHidden = false }) => ({ code, isHidden }));
    const work = { submission, sources: this.ownSources(submission), candidates };
    const { prepared, parts, rivals } = await harness.prepare(work, snippets, this.host);
    for (const { path } of parts) this.used.add(path);
    const others = [...new Set(rivals.map(({ path }) => path))];
    if (others.length > 0)
      this.doubts.add(
        `The tests did not use ${listed(others)}, which may be the version that the student meant.`,
      );
    for (const [index, start] of starts.entries()) {
      const one = prepared[index];
      this.keep(start, one.kind === "runnable" ? { ...one, readable: [submission.root] } : one);
    }
  }

  private keep(start: Start, prepared: Prepared): void {
    if (prepared.kind === "compile-error" && prepared.excuse) throw new EnvironmentFault(prepared.excuse);
    if (prepared.kind === "missing-tool")
      throw new ProblemError({ code: "cannot-start", message: prepared.message });
    if (prepared.kind === "unclear")
      throw new (prepared.isEnvironmentFault ? EnvironmentFault : CannotTell)(prepared.reason);
    // What seems to be missing may be in a file that could not be read.
    if (prepared.kind !== "runnable" && this.work.unreadable.length > 0)
      this.doubts.add(`${this.work.unreadable[0]} is not plain text, or is larger than 1 MiB.`);
    this.prepared.set(keyOf(start), prepared);
  }
}

const absent = (main = ""): Prepared => ({ kind: "unfit", reason: notHandedIn(main) });
