import * as v from "valibot";
import { unwrap } from "../../../core/problem.ts";
import { drawField, parseField } from "../../../games/hunt/field.ts";
import { makeHuntFile, parseHuntFile, type SavedHunt } from "../../../games/hunt/file.ts";
import { type LevelNumber, STRATEGIES } from "../../../games/hunt/level.ts";
import { navigate } from "../../platform/router.ts";
import { openStore } from "../../platform/storage.ts";
import { DRIVERS, runOf } from "./run.ts";
import { type Phase, RESULT_TABS, type Session } from "./session.ts";
import { ANSWERS, STAGES } from "./set-up/draft.ts";

const file = v.pipe(
  v.unknown(),
  v.transform((data) => unwrap(parseHuntFile(data))),
);
const run = v.pipe(
  v.object({ file, driver: v.picklist(DRIVERS) }),
  v.transform(({ file, driver }) => runOf(file.level, file.moves, driver)),
);
const schema = v.object({
  strategy: v.picklist(STRATEGIES),
  phase: v.variant("name", [
    v.object({
      name: v.literal("set-up"),
      stage: v.picklist(STAGES),
      map: v.array(v.string()),
      answers: v.object(v.entriesFromList(ANSWERS, v.string())),
    }),
    v.object({ name: v.picklist(["ready", "planning"]), saved: file }),
    v.object({ name: v.literal("steering"), saved: file }),
    v.object({ name: v.literal("hunting"), run, step: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
    v.object({ name: v.literal("over"), run, view: v.picklist(RESULT_TABS) }),
  ]),
});

function read(number: LevelNumber, data: unknown): Session {
  const { strategy, phase } = v.parse(schema, data);
  if (phase.name === "set-up") {
    const draft = { number, field: unwrap(parseField(phase.map)), answers: phase.answers };
    return { strategy, phase: { name: phase.name, stage: phase.stage, draft } };
  }
  if (phase.name === "over")
    return { strategy, phase: { name: phase.name, run: phase.run, tab: phase.view } };
  if (phase.name !== "hunting") return { strategy, phase };
  // Paused, so that no time runs out before the user is looking again.
  return { strategy, phase: { ...phase, step: Math.min(phase.step, phase.run.moves.length), paused: true } };
}

function writePhase(phase: Phase): unknown {
  if (phase.name === "set-up") {
    const { name, stage, draft } = phase;
    return { name, stage, map: drawField(draft.field), answers: draft.answers };
  }
  if ("saved" in phase) return { ...phase, saved: makeHuntFile(phase.saved) };
  const run = { file: makeHuntFile(phase.run), driver: phase.run.driver };
  return phase.name === "over" ? { name: phase.name, run, view: phase.tab } : { ...phase, run };
}

const write = ({ strategy, phase }: Session) => ({ strategy, phase: writePhase(phase) });

const storeFor = (number: LevelNumber) =>
  openStore<Session>({
    name: `hunt-${number}`,
    version: 1,
    read: (data) => read(number, data),
    write,
  });

/** Each level keeps its own hunt in progress. */
export const SESSION_STORES = { 1: storeFor(1), 2: storeFor(2), 3: storeFor(3) };

/** Holds the hunt that another screen runs, with the file that it was given. */
export const trialStore = (slot: string) =>
  openStore<{ readonly given: SavedHunt; readonly session: Session }>({
    name: `hunt:${slot}`,
    version: 1,
    read(data) {
      const { given, session } = v.parse(v.object({ given: file, session: v.unknown() }), data);
      return { given, session: read(given.level.number, session) };
    },
    write: ({ given, session }) => ({ given: makeHuntFile(given), session: write(session) }),
  });

export function openFreshLevel(number: LevelNumber): void {
  SESSION_STORES[number].clear();
  navigate(`/hunt/${number}`);
}
