// What a file says about the work itself: how it is built, and what its source may use.
import * as v from "valibot";
import { oneOf } from "../../../core/schema.ts";
import { isSource, LANGUAGE_IDS } from "../../languages.ts";
import type { Assignment, Start } from "../../marking/assignment.ts";
import { FEATURES, type Feature } from "../../review/review.ts";
import type { CaseKind } from "./kind.ts";
import type { AssignmentFile } from "./read.ts";
import { givenFiles, inEditor, label, optional } from "./values.ts";

const FEATURE = `a call with its brackets, such as sorted(), a module, such as import math, or one of ${FEATURES.join(", ")}`;
const isFeature = (word: unknown) =>
  typeof word === "string" &&
  (FEATURES.some((known) => known === word) ||
    /^([\p{L}\w$.]{1,100}\(\)|import [\w./@-]{1,100})$/u.test(word));

const features = v.pipe(
  v.unknown(),
  v.transform((given) => (Array.isArray(given) ? given : [given])),
  v.array(v.custom<Feature>(isFeature, FEATURE)),
  inEditor({
    type: ["string", "array"],
    items: { anyOf: [{ enum: FEATURES }, { pattern: "\\(\\)$|^import " }] },
  }),
);

export const WORK_FIELDS = {
  language: optional(
    "The language that the work must be written in.",
    v.pipe(
      v.string("the name of a language"),
      v.toLowerCase(),
      oneOf(LANGUAGE_IDS),
      inEditor({ enum: LANGUAGE_IDS }),
    ),
  ),
  supplied: optional(
    "Files that are added to the work before it is built. They replace the student's own copies.",
    givenFiles,
  ),
  banned: optional("Features whose use is flagged, such as while or sorted().", features),
  required: optional("Features that the work must use, or it is flagged, such as loops.", features),
};

export const TASK_WORK_FIELDS = {
  main: optional("Which program the task runs, where several are handed in.", label),
};

export const MAIN: CaseKind = { has: ({ main }) => main !== undefined, script: ({ main }) => ({ main }) };

export function workOf(
  file: AssignmentFile,
): Pick<Assignment, "review" | "language" | "supplied" | "starts"> {
  const { language, supplied, banned, required } = file.fields;
  const plan = { banned: banned ?? [], required: required ?? [], inAnyLanguage: true };
  const starts = startsOf(file);
  return {
    review: plan.banned.length + plan.required.length > 0 ? plan : undefined,
    language: language ?? undefined,
    supplied: [...new Map([...sourcesOfEveryCase(file), ...(supplied ?? [])])].map(([path, text]) => ({
      path,
      text,
    })),
    starts: starts.some(({ main, code, random, isByTests }) => main || code || random || isByTests)
      ? starts
      : undefined,
  };
}

/** Source that every case puts in the folder is meant as a part of the program, so the build needs it too. */
function sourcesOfEveryCase({ cases }: AssignmentFile): [string, string][] {
  return [...(cases.at(0)?.files ?? [])].filter(
    ([path, text]) => isSource(path) && cases.every(({ files }) => files?.get(path) === text),
  );
}

function startsOf({ tasks }: AssignmentFile): Start[] {
  return tasks.flatMap((task): Start[] => {
    const main = task.main ?? undefined;
    if (task.testCommand) return [{ isByTests: true }];
    if (task.bot) return [{ main }];
    return task.cases.map(({ code, random, hidden }) => ({
      main,
      code: code ?? undefined,
      random: random?.length ? random : undefined,
      isHidden: hidden ?? false,
    }));
  });
}
