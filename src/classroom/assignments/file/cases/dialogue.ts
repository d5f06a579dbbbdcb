// Cases that type a line, look at the answer, and go on.
import * as v from "valibot";
import { fields } from "../../../../core/schema.ts";
import type { CaseKind } from "../kind.ts";
import { lines, optional, yesOrNo } from "../values.ts";

const STEP = fields({
  type: optional("A line to type.", lines),
  see: optional("Text that must be printed since the last typed line.", lines),
  never: optional("Text that must not be printed since the last typed line.", lines),
  waits: optional("The program must now ask for more input.", yesOrNo),
  ends: optional("The program must now have ended.", yesOrNo),
});

export const DIALOGUE_FIELDS = {
  dialogue: optional("Steps in place of input.", v.array(STEP, "a list of steps, each after a dash")),
};

export const DIALOGUE: CaseKind = { has: ({ dialogue }) => Array.isArray(dialogue) };
