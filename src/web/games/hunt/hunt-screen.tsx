import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../core/problem.ts";
import { writeGame } from "../../../games/catalogue.ts";
import type { SavedHunt } from "../../../games/hunt/file.ts";
import { LEVEL_NUMBERS, type LevelNumber, type Strategy } from "../../../games/hunt/level.ts";
import { cameFrom, type ScreenProps } from "../../platform/router.ts";
import { useArrival, useWayBack } from "../../play/arrivals.ts";
import type { TrialSetting } from "../../play/play.tsx";
import { Button } from "../../ui/button.tsx";
import { HuntResult } from "./result/result.tsx";
import { Hunting } from "./running/hunting.tsx";
import { Ready } from "./running/ready.tsx";
import { freshSession, type Hunt, isBegun, type Phase, phaseOfFile, type Session } from "./session.ts";
import { openFreshLevel, SESSION_STORES, trialStore } from "./session-store.ts";
import { SetUp } from "./set-up/set-up.tsx";
import { HuntPlay } from "./steer/view.tsx";

export function HuntScreen({ params }: ScreenProps) {
  const number = LEVEL_NUMBERS.find((level) => String(level) === params[0]) ?? 1;
  const store = SESSION_STORES[number];
  const [session, setSession] = useState(() => store.load() ?? freshSession(number));
  // Counts the games shown, so that nothing of one game's views carries over to the next.
  const [game, setGame] = useState(0);
  const [warnings, setWarnings] = useState<readonly Problem[]>();
  useLayoutEffect(() => store.save(session), [session]);

  // A hunt that came from a file and has only been watched since can be opened again, so it is not missed.
  const isInItsFile = useRef(false);
  const offerWayBack = useWayBack();

  function go(phase: Phase) {
    if (phase.name === "set-up" || phase.name === "steering") isInItsFile.current = false;
    setSession(({ strategy }) => ({ strategy, phase }));
    setWarnings(undefined);
  }
  function replace(phase: Phase, isFile = false) {
    go(phase);
    setGame((count) => count + 1);
    isInItsFile.current = isFile;
  }
  useArrival("hunt", (arrival) => {
    const { phase } = session;
    if (arrival.isFile && isBegun(phase) && !isInItsFile.current)
      offerWayBack(() => replace(phase.name === "hunting" ? { ...phase, paused: true } : phase));
    replace(phaseOfFile(arrival.saved), arrival.isFile);
    setWarnings(arrival.warnings);
  });

  function selectLevel(chosen: LevelNumber) {
    if (chosen === number) {
      setSession(freshSession(number));
      setWarnings(undefined);
      setGame(game + 1);
    } else openFreshLevel(chosen);
  }

  const setStrategy = (strategy: Strategy) => setSession(({ phase }) => ({ strategy, phase }));
  const hunt: Hunt = { number, strategy: session.strategy, setStrategy, warnings, go, selectLevel };
  return <CurrentPhase key={game} hunt={hunt} phase={session.phase} />;
}

function CurrentPhase({ hunt, phase }: { hunt: Hunt; phase: Phase }) {
  switch (phase.name) {
    case "set-up":
      return <SetUp hunt={hunt} {...phase} />;
    case "ready":
    case "planning":
      return <Ready hunt={hunt} saved={phase.saved} isPlanning={phase.name === "planning"} />;
    case "steering":
      return (
        <HuntPlay
          saved={phase.saved}
          subtitle={`Level ${hunt.number}: Beat nearest`}
          storeAs={`hunt-${hunt.number}`}
          {...hunt.trial}
          menu={() => (
            <Button kind="quiet" icon="back" onClick={() => hunt.go({ name: "ready", saved: phase.saved })}>
              Hand back to the robots
            </Button>
          )}
        />
      );
    case "hunting":
      return <Hunting hunt={hunt} {...phase} />;
    case "over":
      return <HuntResult hunt={hunt} {...phase} />;
  }
}

/** A given hunt, run on another screen's behalf. The hunt in progress on the level's own screen is left alone. */
export function HuntTrial({ saved, title, back, storeAs }: TrialSetting<SavedHunt>) {
  const [store] = useState(() => trialStore(storeAs));
  const [session, setSession] = useState<Session>(() => {
    // Only after a reload: the set-up can be changed here, and Play must always lead to the level itself.
    const stored = cameFrom.peek() === undefined ? store.load() : undefined;
    if (stored && writeGame(stored.given) === writeGame(saved)) return stored.session;
    return { strategy: "nearest", phase: phaseOfFile(saved) };
  });
  useLayoutEffect(() => store.save({ given: saved, session }), [session]);
  const hunt: Hunt = {
    number: saved.level.number,
    strategy: session.strategy,
    setStrategy: (strategy) => setSession((last) => ({ ...last, strategy })),
    go: (phase) => setSession((last) => ({ ...last, phase })),
    selectLevel: openFreshLevel,
    trial: { title, back, storeAs },
  };
  return <CurrentPhase hunt={hunt} phase={session.phase} />;
}
