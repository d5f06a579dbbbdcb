import { useRef, useState } from "preact/hooks";
import { writeGame } from "../../../games/catalogue.ts";
import type { SavedHunt } from "../../../games/hunt/file.ts";
import { LEVEL_NUMBERS, type LevelNumber } from "../../../games/hunt/level.ts";
import { cameFrom, type ScreenProps } from "../../platform/router.ts";
import { useAutosave } from "../../play/autosave.ts";
import { bringTo } from "../../play/bring.ts";
import { saveNow } from "../../play/place.ts";
import type { TrialSetting } from "../../play/play.tsx";
import { notify } from "../../ui/notices.tsx";
import { HuntResult } from "./result/result.tsx";
import { Hunting } from "./running/hunting.tsx";
import { Ready } from "./running/ready.tsx";
import { carriesOn, freshSession, type Hunt, type Phase, phaseOfFile, type Session } from "./session.ts";
import { HUNT_PLACES, trialPlace } from "./session-store.ts";
import { SetUp } from "./set-up/set-up.tsx";
import { Steering } from "./steer/steering.tsx";

export function HuntScreen({ params }: ScreenProps) {
  const number = LEVEL_NUMBERS.find((level) => String(level) === params[0]) ?? 1;
  // Nothing of one hunt's views carries over to the next.
  return <LevelHunt key={HUNT_PLACES[number].arrivals.value} number={number} />;
}

function LevelHunt({ number }: { number: LevelNumber }) {
  const place = HUNT_PLACES[number];
  const { phase, ...session } = useSession(() => place.load() ?? freshSession(number), place.save);
  const clear = () => bringTo(place, freshSession(number));
  return <CurrentPhase hunt={{ ...session, number, clear }} phase={phase} />;
}

function useSession(first: () => Session, save: (session: Session) => void) {
  const [session, setSession] = useState(first);
  const latest = useRef(session);
  const saveSoon = useAutosave(() => save(latest.current));
  function change(next: Session) {
    // What is left behind must be stored first, to be among the recent games.
    const leavesWork = !carriesOn(latest.current.phase, next.phase);
    if (leavesWork) saveNow();
    const isNewPhase = next.phase.name !== latest.current.phase.name;
    latest.current = next;
    setSession(next);
    saveSoon();
    if (leavesWork || isNewPhase) saveNow();
  }
  return {
    ...session,
    setStrategy: (strategy: Session["strategy"]) => change({ ...latest.current, strategy }),
    dismissWarnings: () => change({ ...latest.current, warnings: undefined }),
    go: (phase: Phase) => change({ strategy: latest.current.strategy, phase }),
  };
}

function CurrentPhase({ hunt, phase }: { hunt: Hunt; phase: Phase }) {
  switch (phase.name) {
    case "set-up":
      return <SetUp hunt={hunt} {...phase} />;
    case "ready":
    case "planning":
      return <Ready hunt={hunt} saved={phase.saved} isPlanning={phase.name === "planning"} />;
    case "steering":
      return <Steering hunt={hunt} saved={phase.saved} />;
    case "hunting":
      return <Hunting hunt={hunt} {...phase} />;
    case "over":
      return <HuntResult hunt={hunt} {...phase} />;
  }
}

/** A given hunt, run on another screen's behalf. The hunt in progress on the level's own screen is left alone. */
export function HuntTrial({ saved, title, back, storeAs }: TrialSetting<SavedHunt>) {
  const place = trialPlace(storeAs);
  const { phase, ...session } = useSession(
    () => {
      // Only after a reload: the set-up can be changed here, and Play must always lead to the level itself.
      const stored = cameFrom.peek() === undefined ? place.load() : undefined;
      if (stored && writeGame(stored.given) === writeGame(saved)) return stored.session;
      const fresh: Session = { strategy: "nearest", phase: phaseOfFile(saved) };
      bringTo(place, { given: saved, session: fresh });
      return fresh;
    },
    (next) => place.save({ given: saved, session: next }),
  );
  function go(next: Phase) {
    if (next.name === "set-up" && phase.name !== "set-up")
      notify(`This changes a copy of “${title}”, which you will find in Recent games.`);
    session.go(next);
  }
  const hunt = { ...session, go, number: saved.level.number, trial: { title, back, storeAs } };
  return <CurrentPhase hunt={hunt} phase={phase} />;
}
