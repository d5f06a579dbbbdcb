// What an assignment file holds. The reader and the JSON Schema for editors both come from this.
import * as v from "valibot";
import { fields } from "../../../core/schema.ts";
import { BASE_FIELDS } from "./base.ts";
import { CODE_FIELDS } from "./cases/code.ts";
import { DIALOGUE_FIELDS } from "./cases/dialogue.ts";
import { JUDGE_FIELDS } from "./cases/judge.ts";
import { OUTPUT_FIELDS } from "./cases/output.ts";
import { RANDOM_FIELDS } from "./cases/random.ts";
import { HANDOUT_FIELDS } from "./handout.ts";
import { BOT_FIELDS } from "./tasks/bot-levels.ts";
import { RUBRIC_FIELDS } from "./tasks/rubric.ts";
import { TEST_FIELDS } from "./tasks/tests.ts";
import {
  about,
  givenFiles,
  inEditor,
  label,
  lines,
  marks,
  number,
  optional,
  someOf,
  text,
  yesOrNo,
} from "./values.ts";
import { TASK_WORK_FIELDS, WORK_FIELDS } from "./work.ts";

export const ASSIGNMENT_VERSION = 1;

const TOLERANCE = "a number such as 0.01, or a percentage such as 1%";
const COMPARISON = {
  ignore: optional(
    "Differences to ignore: case, space and prompts. With prompts, expect holds only the answers.",
    someOf(["case", "space", "prompts"]),
  ),
  tolerance: optional(
    `How far a number may be off: ${TOLERANCE}.`,
    v.pipe(
      v.string(TOLERANCE),
      v.check((written) => /^(\d+(\.\d+)?|\.\d+)(e-?\d\d?)? ?%?$/i.test(written), TOLERANCE),
      v.transform((written) => ({ amount: Number.parseFloat(written), isPercent: written.endsWith("%") })),
      inEditor({ type: ["number", "string"], minimum: 0 }),
    ),
  ),
};

const CASE = fields({
  name: optional("What reports call the case. Students see it even if the case is hidden.", label),
  hidden: optional("Students see only its name and verdict, and their copy leaves it out.", yesOrNo),
  args: optional("Added to the program's command.", v.array(text, "a list of words, such as [-n, 3]")),
  files: optional("Files that the program finds in its folder: each name with its text.", givenFiles),
  input: optional("The lines typed, each as it is written.", lines),
  ...OUTPUT_FIELDS,
  ...DIALOGUE_FIELDS,
  ...CODE_FIELDS,
  ...RANDOM_FIELDS,
  hint: optional("Shown when the case fails, unless it is hidden.", text),
  ...COMPARISON,
});

const TASK = fields({
  name: about("What reports call the task.", label),
  marks: about("Shared equally among its cases, tests or levels.", marks),
  ...TASK_WORK_FIELDS,
  ...RUBRIC_FIELDS,
  ...JUDGE_FIELDS,
  ...TEST_FIELDS,
  ...BOT_FIELDS,
  cases: optional("Each is one run of the program.", v.array(CASE, "a list of cases, each after a dash")),
  ...COMPARISON,
});

const TASKS = "a list of one or more tasks, each after a dash";
export const ASSIGNMENT_FILE = fields({
  $schema: optional("Where an editor finds this schema.", text),
  trovekit: about("Says what kind of file this is.", v.literal("assignment", '"assignment"')),
  version: about(
    "The version of the format.",
    number(/^\d+$/, 1, ASSIGNMENT_VERSION, `${ASSIGNMENT_VERSION}`, "integer"),
  ),
  title: about("The heading of each report.", label),
  ...BASE_FIELDS,
  inOrder: optional("A task counts only once all earlier ones are complete.", yesOrNo),
  latePenalty: optional(
    "The percentage of the mark that each day late costs. 20 if left out.",
    number(/^\d+(\.\d+)? ?%?$/, 0, 100, "a percentage from 0 to 100", ["number", "string"]),
  ),
  largestTeam: optional(
    "How many students may share one submission. 1 is individual work.",
    number(/^\d+$/, 1, 100, "a whole number from 1 to 100", "integer"),
  ),
  ...HANDOUT_FIELDS,
  ...WORK_FIELDS,
  ...COMPARISON,
  tasks: about(
    "The parts of the assignment. Only a file with a base may have none.",
    v.optional(v.array(TASK, TASKS), []),
  ),
});

export type Fields = v.InferOutput<typeof ASSIGNMENT_FILE>;
export type TaskFields = v.InferOutput<typeof TASK>;
export type CaseFields = v.InferOutput<typeof CASE>;
