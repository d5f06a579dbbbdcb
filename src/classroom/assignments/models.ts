// The model answers. Students can read all that the app loads, so nothing in `web/` may import this file.
import type { Assignment, ModelAnswer } from "../marking/assignment.ts";

const BUILT_IN_MODELS: Readonly<Record<string, () => Promise<ModelAnswer>>> = {};

export async function modelOf({ model }: Assignment): Promise<ModelAnswer | undefined> {
  return model && "builtIn" in model ? BUILT_IN_MODELS[model.builtIn]() : model;
}
