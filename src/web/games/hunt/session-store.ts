import * as v from "valibot";
import { unwrap } from "../../../core/problem.ts";
import { withoutMoves } from "../../../games/catalogue.ts";
import { drawField, parseField } from "../../../games/hunt/field.ts";
import { makeHuntFile, parseHuntFile, type SavedHunt } from "../../../games/hunt/file.ts";
import { LEVEL_NUMBERS, type LevelNumber, STRATEGIES } from "../../../games/hunt/level.ts";
import { navigate } from "../../platform/router.ts";
import { bringTo } from "../../play/bring.ts";
import { readEdits, writeEdits } from "../../play/edits.ts";
import { openPlace, type Place } from "../../play/place.ts";
import { gamePlace, type StoredGame, warningsSchema } from "../../play/stored-game.ts";
import { DRIVERS, runOf } from "./run.ts";
import {
  carriesOn,
  huntOf,
  isBegun,
  isSameHunt,
  type Phase,
  phaseOfFile,
  RESULT_TABS,
  type Session,
} from "./session.ts";
import { ANSWERS, STAGES } from "./set-up/draft.ts";

const file = v.pipe(
  v.unknown(),
  v.transform((data) => unwrap(parseHuntFile(data))),
);
const run = v.pipe(
  v.object({ file, driver: v.picklist(DRIVERS), usedHint: v.optional(v.boolean()) }),
  v.transform(({ file, driver, usedHint }) => ({ ...runOf(file.level, file.moves, driver), usedHint })),
);
const schema = v.object({
  strategy: v.picklist(STRATEGIES),
  warnings: warningsSchema,
  phase: v.variant("name", [
    v.object({
      name: v.literal("set-up"),
      stage: v.picklist(STAGES),
      map: v.array(v.string()),
      answers: v.object(v.entriesFromList(ANSWERS, v.string())),
      edits: v.optional(v.unknown()),
      changedIn: v.optional(v.string()),
    }),
    v.object({ name: v.picklist(["ready", "planning"]), saved: file }),
    v.object({ name: v.literal("steering"), saved: file }),
    v.object({ name: v.literal("hunting"), run, step: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
    v.object({ name: v.literal("over"), run, view: v.picklist(RESULT_TABS) }),
  ]),
});

function read(number: LevelNumber, data: unknown): Session {
  const { phase, ...rest } = v.parse(schema, data);
  return { ...rest, phase: readPhase(number, phase) };
}

function readPhase(number: LevelNumber, phase: v.InferOutput<typeof schema>["phase"]): Phase {
  if (phase.name === "set-up") {
    const { name, stage, map, answers, changedIn } = phase;
    const edits = readEdits(phase.edits, map, parseField);
    return { name, stage, changedIn, draft: { number, field: unwrap(parseField(map)), edits, answers } };
  }
  if (phase.name === "over") return { name: phase.name, run: phase.run, tab: phase.view };
  if (phase.name !== "hunting") return phase;
  // Paused, so that no time runs out before the user is looking again.
  return { ...phase, step: Math.min(phase.step, phase.run.moves.length), paused: true };
}

function writePhase(phase: Phase): unknown {
  if (phase.name === "set-up") {
    const { name, stage, draft, changedIn } = phase;
    return {
      name,
      stage,
      map: drawField(draft.field),
      answers: draft.answers,
      edits: writeEdits(draft.edits),
      changedIn,
    };
  }
  if ("saved" in phase) return { name: phase.name, saved: makeHuntFile(phase.saved) };
  const run = { file: makeHuntFile(phase.run), driver: phase.run.driver, usedHint: phase.run.usedHint };
  return phase.name === "over"
    ? { name: phase.name, run, view: phase.tab }
    : { name: phase.name, run, step: phase.step };
}

function write({ strategy, phase, warnings }: Session) {
  return { strategy, phase: writePhase(phase), warnings: warnings?.length ? warnings : undefined };
}

export function numberOf({ phase }: Session): LevelNumber {
  return phase.name === "set-up" ? phase.draft.number : huntOf(phase).level.number;
}

const toKeep = (session: Session) => ({ number: numberOf(session), ...write(session) });

/** A hunt as the recent games keep it. */
export function readKeptHunt(data: unknown): Session {
  return read(v.parse(v.object({ number: v.picklist(LEVEL_NUMBERS) }), data).number, data);
}

const placeFor = (number: LevelNumber) =>
  openPlace<Session>({
    name: `hunt-${number}`,
    version: 1,
    read: (data) => read(number, data),
    write,
    toKeep: (session) => (isBegun(session.phase) ? toKeep(session) : undefined),
    carriesOn: (last, next) => carriesOn(last.phase, next.phase),
  });

/** Each level keeps its own hunt in progress. */
export const HUNT_PLACES = { 1: placeFor(1), 2: placeFor(2), 3: placeFor(3) };

interface Trial {
  readonly given: SavedHunt;
  readonly session: Session;
}

export const TRIAL_PLACE = "hunt:";
const trialPlaces = new Map<string, Place<Trial>>();

/** Holds the hunt that another screen runs, with the file that it was given. */
export function trialPlace(slot: string): Place<Trial> {
  const place =
    trialPlaces.get(slot) ??
    openPlace<Trial>({
      name: TRIAL_PLACE + slot,
      version: 1,
      read(data) {
        const { given, session } = v.parse(v.object({ given: file, session: v.unknown() }), data);
        return { given, session: read(given.level.number, session) };
      },
      write: ({ given, session }) => ({ given: makeHuntFile(given), session: write(session) }),
      // The level that was given is still with the screen that gave it.
      toKeep: ({ given, session }) =>
        session.phase.name !== "set-up" && isSameHunt(huntOf(session.phase).level, given.level)
          ? undefined
          : toKeep(session),
      carriesOn: (last, next) => carriesOn(last.session.phase, next.session.phase),
    });
  trialPlaces.set(slot, place);
  return place;
}

/** Goes to the screen of the hunt's level, where it takes the place of the hunt in progress. */
export function openSession(session: Session, options?: { replace: boolean }): void {
  bringTo(HUNT_PLACES[numberOf(session)], session);
  navigate(`/hunt/${numberOf(session)}`, options);
}

const strategyOn = ({ level }: SavedHunt) => HUNT_PLACES[level.number].load()?.strategy ?? "nearest";

export function openHunt(
  { saved, warnings }: Pick<StoredGame<SavedHunt>, "saved" | "warnings">,
  options?: { replace: boolean },
): void {
  openSession({ strategy: strategyOn(saved), phase: phaseOfFile(saved), warnings }, options);
}

export function openSteeredHunt(game: StoredGame<SavedHunt>): void {
  const saved = withoutMoves(game.saved);
  gamePlace(`hunt-${saved.level.number}`).replace(game);
  openSession({ strategy: strategyOn(saved), phase: { name: "steering", saved } });
}
