// Each tab keeps its language, or a reload would put another tab's choice in the place of the learner's code.
import * as v from "valibot";
import { LANGUAGE_IDS, type Language } from "../../../../classroom/languages.ts";
import { formatOf } from "../../../platform/schema-format.ts";
import { openTabStore } from "../../../platform/tab-storage.ts";
import { runsHere } from "../languages.ts";
import type { Workspace } from "../workspaces.ts";
import { allWork, changeWork } from "./store.ts";

const schema = v.object({ language: v.picklist(LANGUAGE_IDS), workspace: v.optional(v.string()) });

const chosen = openTabStore(formatOf("workshop-language", schema), () => ({ language: allWork().language }));

/** An assignment or a shared program opens where its work is, or in its own language. The rest follow the tab. */
export function languageAt({ id, language, languages, link }: Workspace): Language {
  const work = allWork();
  const last = chosen.load();
  const wishes = [
    last?.workspace === id && last.language,
    link && work.programs.find(({ workspace }) => workspace === id)?.language,
    language,
    last && runsHere(last.language) && last.language,
    work.language,
  ];
  return wishes.flatMap((wish) => languages.filter((one) => one === wish)).at(0) ?? languages[0];
}

export function keepLanguage({ id }: Workspace, language: Language): void {
  chosen.save({ language, workspace: id });
  if (runsHere(language)) changeWork(() => ({ language }));
}
