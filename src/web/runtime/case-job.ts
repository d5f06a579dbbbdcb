// The job for one of the marker's runs: with the supplied files, the task's program, the test's code and fixed random numbers.
import { type Joiner, joinerFor } from "../../classroom/code/join.ts";
import { START, startSettings } from "../../classroom/code/start.ts";
import { languageOfFile } from "../../classroom/languages.ts";
import { isMeantBy, notHandedIn, type Setup } from "../../classroom/program.ts";
import type { Code } from "./api.ts";
import { folderOf, oneFile } from "./code.ts";
import type { Job } from "./job.ts";

export type CaseJob = { readonly job: Job; hideTest?(errors: string): string } | { readonly reason: string };

/** One for each program that is marked, since it keeps what it has parsed. */
export function caseJobs(blank: Job): (setup: Setup) => Promise<CaseJob> {
  const { language } = blank.code;
  let joiner: Promise<Joiner> | undefined;

  return async (setup) => {
    const { supplied = [], main, repetition = 0 } = setup;
    const code: Code = {
      ...blank.code,
      files: blank.code.files.filter(({ path }) => !supplied.some((file) => file.path === path)),
      given: [...(blank.code.given ?? []), ...supplied],
    };
    const isSource = ({ path }: { path: string }) => languageOfFile(path) === language;
    const [own, all] = [code.files.filter(isSource), folderOf(code).filter(isSource)];
    // A learner who has only the workshop's first file has had no reason to name it.
    const isUnnamed = own.length === 1 && own[0].path === oneFile(language, "").entry;
    const named = main ? all.filter((file) => isMeantBy(main, file)) : all;
    const candidates = named.length === 0 && isUnnamed ? own : named;
    const usual = candidates.find(({ path }) => path === code.entry) ?? candidates.at(0);
    if (main && !usual) return { reason: notHandedIn(main) };

    const settings = startSettings(setup);
    const call = language === "python" ? `start(${settings})` : `start(${settings}, Math, console)`;
    const job = {
      ...blank,
      seed: blank.seed + repetition,
      prelude: settings && `${START[language]}\n${call}`,
    };
    const test = setup.code;
    if (test === undefined || !usual)
      return { job: { ...job, code: { ...code, entry: usual?.path ?? code.entry } } };

    joiner ??= joinerFor(language);
    const { join, namesFor } = await joiner;
    const home = candidates.reduce(
      (best, file) => (namesFor(file, test).length > namesFor(best, test).length ? file : best),
      usual,
    );
    const { files, hideTest } = join(home, all, test);
    const joined = code.files.map((file) => files.find(({ path }) => path === file.path) ?? file);
    const given = [...(code.given ?? []), ...files];
    return { job: { ...job, code: { ...code, entry: home.path, files: joined, given } }, hideTest };
  };
}
