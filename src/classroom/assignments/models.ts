// The model answers. Students can read all that the app loads, so nothing in `web/` may import this file.
import { BUILT_IN_MAPS } from "../../games/pacman/built-in.ts";
import type { Assignment, ModelAnswer } from "../marking/assignment.ts";
import { filesIn } from "./sheet.ts";

const TEXTS = import.meta.glob<string>("./*/model/*", { query: "?raw", import: "default", eager: true });

const BUILT_IN_MODELS: Readonly<Record<string, ModelAnswer>> = {
  stones: { language: "java", files: filesIn(TEXTS, "./stones/model/") },
  pacman: {
    language: "python",
    files: [
      ...filesIn(TEXTS, "./pacman/model/"),
      ...BUILT_IN_MAPS.map(({ text }, index) => ({ path: `map${index + 1}.txt`, text })),
    ],
  },
  hunt: { language: "python", files: filesIn(TEXTS, "./hunt/model/") },
};

export async function modelOf({ model }: Assignment): Promise<ModelAnswer | undefined> {
  return model && "builtIn" in model ? BUILT_IN_MODELS[model.builtIn] : model;
}
