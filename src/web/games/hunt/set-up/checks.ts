import { fail, type Result } from "../../../../core/problem.ts";
import { counted } from "../../../../core/text.ts";
import {
  parseCount,
  parseQuantity,
  parseScore,
  parseTimePart,
  parseTimer,
  TRAP_COUNT,
} from "../../../../games/hunt/answers.ts";
import { freeCells } from "../../../../games/hunt/field.ts";
import { checkWishlist, LIMITS } from "../../../../games/hunt/level.ts";
import { byType, TREASURE_TYPES } from "../../../../games/hunt/treasure.ts";
import { isWindow, type SetUpDraft, stagesOf, type WindowStage } from "./draft.ts";

/** Messages by the name of the answer at fault, or under `wishlist` for the list as a whole. */
type Errors = Readonly<Record<string, string | undefined>>;

type Checked = readonly (readonly [field: string, result: Result<unknown> | undefined])[];

const passes = (checked: Checked) => checked.every(([, result]) => result?.ok !== false);

const CHECKS: Readonly<Record<WindowStage, (draft: SetUpDraft) => Checked>> = {
  scores: ({ answers }) =>
    TREASURE_TYPES.map((type) => [`scores.${type}`, parseScore(answers[`scores.${type}`])]),
  treasures: ({ answers }) => [["treasures", parseCount(answers.treasures, LIMITS.treasures)]],
  robots: ({ answers }) => [["robots", parseCount(answers.robots, LIMITS.robots)]],
  wishlist(draft) {
    const { field, answers, number } = draft;
    const quantities: Checked = TREASURE_TYPES.map((type) => [
      `wishlist.${type}`,
      parseQuantity(answers[`wishlist.${type}`], field, type),
    ]);
    const wishlist = byType((type) => Number(answers[`wishlist.${type}`]));
    return [
      ...quantities,
      ["wishlist", passes(quantities) ? checkWishlist(field, wishlist) : undefined],
      ["traps", number === 3 ? checkTraps(draft) : undefined],
    ];
  },
  timer({ answers: { minutes, seconds } }) {
    const parts: Checked = [
      ["minutes", parseTimePart(minutes, "minutes")],
      ["seconds", parseTimePart(seconds, "seconds")],
    ];
    const whole = parseTimer(minutes, seconds);
    return passes(parts) && !whole.ok ? [[whole.problem.field ?? "minutes", whole]] : parts;
  },
};

function checkTraps({ field, answers }: SetUpDraft): Result<number> {
  const count = parseCount(answers.traps, TRAP_COUNT);
  const room = freeCells(field).length + field.traps.size;
  if (!count.ok || count.value <= room) return count;
  return fail("no-room", `The field has room for only ${counted(room, "trap")}.`);
}

export function errorsIn(stage: WindowStage, draft: SetUpDraft): Errors {
  return Object.fromEntries(
    CHECKS[stage](draft).flatMap(([field, result]) =>
      result?.ok === false ? [[field, result.problem.message]] : [],
    ),
  );
}

export function isAnswered(stage: WindowStage, draft: SetUpDraft): boolean {
  return passes(CHECKS[stage](draft));
}

export function isAllAnswered(draft: SetUpDraft): boolean {
  return stagesOf(draft.number).every((stage) => !isWindow(stage) || isAnswered(stage, draft));
}
