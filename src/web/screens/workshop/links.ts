// What a link to the workshop holds. Links are promised to open for ever, so fields are only ever added.
import * as v from "valibot";
import { LESSONS } from "../../../classroom/lessons/courses.ts";
import { LESSON_LANGUAGES } from "../../../classroom/lessons/lesson.ts";
import { decodeText, parseJson } from "../../../core/decode.ts";
import { fail, ok, type Result } from "../../../core/problem.ts";
import { printable, shortened } from "../../../core/text.ts";
import { readPlayable } from "../../play/read-playable.ts";
import { packFile, unpackFile } from "../../play/share/link.ts";
import { BOT_DESK, CONSOLE_DESK, type Desk, lessonDesk } from "./desks.ts";
import { LONGEST_PROGRAM } from "./languages.ts";

const optionalText = v.optional(v.string());
const schema = v.object({
  program: v.optional(
    v.object({
      language: v.picklist(LESSON_LANGUAGES),
      source: v.pipe(v.string(), v.maxLength(LONGEST_PROGRAM)),
    }),
  ),
  /** What lies beside the program. */
  files: v.optional(v.array(v.object({ path: v.pipe(v.string(), v.regex(/^[^\\/]+$/)), text: v.string() }))),
  /** The id of the lesson whose check it has. */
  lesson: optionalText,
  /** A bot's level, as a game file. Without one it is a console program. */
  level: optionalText,
  /** An assignment file. */
  assignment: optionalText,
  marker: optionalText,
  args: optionalText,
});

export type Shared = v.InferOutput<typeof schema>;

export function pathOfShared(shared: Shared): Result<string> {
  const packed = packFile(JSON.stringify(shared));
  return packed.ok ? ok(`/workshop/s/${packed.value}`) : packed;
}

export async function readAssignment(text: string) {
  const { parseAssignment } = await import("../../../classroom/assignments/file/assignment.ts");
  return parseAssignment(text, "assignment.yaml");
}

const SENT =
  "Someone sent you this program. It does nothing until you press Run, and your own work is untouched.";

/** A desk of the link's own, so that nothing has to make way for it. */
export async function deskOfLink(packed: string): Promise<Result<Desk>> {
  const shared = readShared(packed);
  if (!shared.ok) return shared;
  const { program, files = [], marker, args, assignment: assignmentFile } = shared.value;
  const level = shared.value.level === undefined ? undefined : readPlayable(shared.value.level);
  if (level?.ok === false) return level;
  const assignment = assignmentFile === undefined ? undefined : await readAssignment(assignmentFile);
  if (assignment?.ok === false) return assignment;

  const lesson = LESSONS.find(({ id }) => id === shared.value.lesson);
  const base = lesson ? lessonDesk(lesson) : level ? BOT_DESK : CONSOLE_DESK;
  const title = assignment && printable(shortened(assignment.value.title, 80));
  const examples =
    assignmentFile === undefined ? undefined : (await import("./examples.ts")).examplesIn(assignmentFile);
  const asked = "Write your program here, or open its file. Check marks it as your teacher’s marker does.";
  return ok({
    // A corrected assignment keeps its title, and the learner's program with it.
    id: program ? `link ${packed.split(".").at(-1)}` : `assignment ${title}`,
    title: title ?? lesson?.title ?? "Workshop",
    subtitle: program ? "A shared program" : "An assignment",
    kind: base.kind,
    lessonId: lesson?.id,
    task: assignment ? { kind: "console", assignment: async () => assignment.value } : base.task,
    level: level && (() => level.value),
    language: program?.language,
    link: { path: `/workshop/s/${packed}`, text: [program ? SENT : asked, ...(examples?.text ?? [])] },
    assignmentFile,
    studentsCopy: examples?.studentsCopy,
    exampleFiles: examples?.files,
    settings: { marker, args: args ?? examples?.args },
    start: (language) => (language === program?.language ? program.source : base.start(language)),
    files: (language) => (language === program?.language || !lesson ? files : base.files(language)),
  });
}

function readShared(packed: string): Result<Shared> {
  const file = unpackFile(packed);
  const text = file.ok ? decodeText(file.value) : file;
  const json = text.ok ? parseJson(text.value) : text;
  if (!json.ok) return json;
  const { success, output } = v.safeParse(schema, json.value);
  if (success && (output.program || output.assignment)) return ok(output);
  return fail(
    "damaged-link",
    "This link holds neither a program nor an assignment that this Trovekit can read.",
  );
}
