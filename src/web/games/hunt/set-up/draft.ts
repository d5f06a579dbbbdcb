import { type Result, unwrap } from "../../../../core/problem.ts";
import { seededRandom } from "../../../../core/random.ts";
import { parseTimer, TRAP_COUNT } from "../../../../games/hunt/answers.ts";
import { EXAMPLE_HUNTS } from "../../../../games/hunt/built-in.ts";
import {
  drawField,
  emptyField,
  type Field,
  type PieceCounts,
  parseField,
  scatter,
  USUAL_FIELD,
} from "../../../../games/hunt/field.ts";
import { parseHuntFile } from "../../../../games/hunt/file.ts";
import { type HuntLevel, huntLevel, type LevelNumber } from "../../../../games/hunt/level.ts";
import { type ByType, byType, DEFAULT_SCORES, TREASURE_TYPES } from "../../../../games/hunt/treasure.ts";
import { type Edits, hasSteps, startEdits, withEdit } from "../../../play/edits.ts";

/** In order. `welcome` and the two `place` stages show the field, and the others are windows over it. */
export const STAGES = [
  "welcome",
  "scores",
  "treasures",
  "place-treasures",
  "robots",
  "place-robots",
  "wishlist",
  "timer",
] as const;
export type Stage = (typeof STAGES)[number];

export const WINDOW_TITLES = {
  scores: "Score Assignment",
  treasures: "Treasure",
  robots: "Robot",
  wishlist: "Wishlist",
  timer: "Timer",
} as const;
export type WindowStage = keyof typeof WINDOW_TITLES;
type FieldStage = Exclude<Stage, WindowStage>;

export function isWindow(stage: Stage): stage is WindowStage {
  return stage in WINDOW_TITLES;
}

export function stagesOf(number: LevelNumber): Stage[] {
  return STAGES.filter((stage) => stage !== "wishlist" || number > 1);
}

export function stageBeside(number: LevelNumber, stage: Stage, by: 1 | -1): Stage {
  const stages = stagesOf(number);
  return stages[stages.indexOf(stage) + by] ?? stage;
}

/** What lies under a window, and is left when it is closed. */
export function stageBeneath(stage: Stage): FieldStage {
  if (!isWindow(stage)) return stage;
  return stageBeneath(STAGES[STAGES.indexOf(stage) - 1]);
}

export const ANSWERS = [
  ...TREASURE_TYPES.map((type) => `scores.${type}` as const),
  ...TREASURE_TYPES.map((type) => `wishlist.${type}` as const),
  "treasures",
  "robots",
  "traps",
  "minutes",
  "seconds",
] as const;
export type Answer = (typeof ANSWERS)[number];

/** A set-up in the making. The answers are kept as typed, so that going back loses nothing. */
export interface SetUpDraft {
  readonly number: LevelNumber;
  readonly field: Field;
  /** The steps that led to the field. */
  readonly edits: Edits;
  readonly answers: Readonly<Record<Answer, string>>;
}

/** On a tall phone, a field that also stands upright has larger cells. */
const isUpright = () => matchMedia("(max-width: 760px) and (min-height: 740px)").matches;

function typeAnswers(scores: ByType, wishlist: ByType) {
  return {
    "scores.square": String(scores.square),
    "scores.circle": String(scores.circle),
    "scores.triangle": String(scores.triangle),
    "wishlist.square": String(wishlist.square),
    "wishlist.circle": String(wishlist.circle),
    "wishlist.triangle": String(wishlist.triangle),
  };
}

const USUAL_ANSWERS = {
  ...typeAnswers(
    DEFAULT_SCORES,
    byType(() => 0),
  ),
  treasures: "6",
  robots: "1",
  traps: String(TRAP_COUNT.usual),
  minutes: "",
  seconds: "",
};

const undrawn = (field: Field) => ({ field, edits: startEdits(drawField(field)) });

export function emptyDraft(number: LevelNumber): SetUpDraft {
  const { rows, columns } = USUAL_FIELD;
  const field = isUpright() ? emptyField(columns, rows) : emptyField(rows, columns);
  return { number, answers: USUAL_ANSWERS, ...undrawn(field) };
}

export const isBare = ({ treasures, robots, traps, grid }: Field) =>
  treasures.length + robots.length + traps.size === 0 && !grid.walls.includes(1);

/** Whether anything has been typed or drawn. */
export function hasWork({ field, edits, answers }: SetUpDraft): boolean {
  return !isBare(field) || hasSteps(edits) || ANSWERS.some((name) => answers[name] !== USUAL_ANSWERS[name]);
}

/** A change to the field is one step to undo. */
export function withField(draft: SetUpDraft, field: Field): SetUpDraft {
  return { ...draft, field, edits: withEdit(draft.edits, drawField(field)) };
}

/** Undoes or redoes one step. */
export function stepped(draft: SetUpDraft, by: -1 | 1): SetUpDraft {
  const edits = draft.edits.seek(draft.edits.length + by);
  return { ...draft, field: unwrap(parseField(edits.state)), edits };
}

export function draftOf({ number, grid, robots, treasures, traps, ...level }: HuntLevel): SetUpDraft {
  const answers = {
    ...typeAnswers(level.scores, level.wishlist),
    treasures: String(treasures.length),
    robots: String(robots.length),
    traps: String(traps.size),
    minutes: String(Math.floor(level.seconds / 60)),
    seconds: String(level.seconds % 60),
  };
  return { number, answers, ...undrawn({ grid, robots, treasures, traps }) };
}

/** For a draft whose windows before the Timer have passed their checks. */
export function levelOf({ number, field, answers }: SetUpDraft): Result<HuntLevel> {
  const seconds = parseTimer(answers.minutes, answers.seconds);
  if (!seconds.ok) return seconds;
  return huntLevel({
    ...field,
    number,
    seconds: seconds.value,
    sort: "descending",
    scores: byType((type) => Number(answers[`scores.${type}`])),
    wishlist: byType((type) => Number(answers[`wishlist.${type}`])),
  });
}

export function readyMadeLevel(number: LevelNumber): HuntLevel {
  const file = JSON.parse(EXAMPLE_HUNTS[number]);
  const rows: string[] = file.map;
  const turned = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
  return unwrap(parseHuntFile({ ...file, map: isUpright() ? turned : rows })).level;
}

export function scatterMore(field: Field, more: PieceCounts): Field {
  return scatter(field, more, seededRandom(String(Math.random())));
}

/** The field with as many traps as were asked for. Those already there stay where they are. */
export function withTrapsAsked({ number, field, answers }: SetUpDraft): Field {
  const count = number === 3 ? Number(answers.traps) : 0;
  const traps = new Set([...field.traps].slice(0, count));
  return scatterMore({ ...field, traps }, { traps: count - traps.size });
}
