import type { CaseKind } from "../kind.ts";
import type { Case } from "../read.ts";
import { MAIN } from "../work.ts";
import { CODE } from "./code.ts";
import { DIALOGUE } from "./dialogue.ts";
import { JUDGE } from "./judge.ts";
import { OUTPUT } from "./output.ts";
import { RANDOM } from "./random.ts";

const CASE_KINDS: readonly CaseKind[] = [DIALOGUE, OUTPUT, CODE, RANDOM, MAIN, JUDGE];

export const kindsOf = (one: Case) => CASE_KINDS.filter((kind) => kind.has(one));
