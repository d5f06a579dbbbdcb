// Each tab keeps its language, or a reload would put another tab's choice in the place of the learner's code.
import * as v from "valibot";
import { LESSON_LANGUAGES, type LessonLanguage } from "../../../../classroom/lessons/lesson.ts";
import { openTabStore } from "../../../platform/tab-storage.ts";
import type { Desk } from "../desks.ts";
import { allWork, changeWork } from "./store.ts";

const schema = v.object({ language: v.picklist(LESSON_LANGUAGES), desk: v.optional(v.string()) });

const chosen = openTabStore<v.InferOutput<typeof schema>>(
  { name: "workshop-language", version: 1, read: (data) => v.parse(schema, data) },
  () => ({ language: allWork().language }),
);

/** A shared program opens in its sender's language, unless another was chosen on its own desk. */
export function languageAt(desk: Desk): LessonLanguage {
  const last = chosen.load() ?? { language: allWork().language };
  return last.desk === desk.id ? last.language : (desk.language ?? last.language);
}

export function keepLanguage(desk: Desk, language: LessonLanguage): void {
  chosen.save({ language, desk: desk.id });
  changeWork(() => ({ language }));
}
