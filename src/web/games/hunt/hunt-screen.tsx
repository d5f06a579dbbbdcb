import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../core/problem.ts";
import { LEVEL_NUMBERS, type LevelNumber } from "../../../games/hunt/level.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { useArrival } from "../../play/arrivals.ts";
import { useWayBack } from "../../play/way-back.ts";
import { Result } from "./result/result.tsx";
import { Hunting } from "./running/hunting.tsx";
import { Ready } from "./running/ready.tsx";
import { freshSession, type Hunt, isBegun, type Phase, phaseOfFile } from "./session.ts";
import { openFreshLevel, SESSION_STORES } from "./session-store.ts";
import { SetUp } from "./set-up/set-up.tsx";
import { Steering } from "./steer/steering.tsx";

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

  const hunt: Hunt = {
    number,
    strategy: session.strategy,
    setStrategy: (strategy) => setSession(({ phase }) => ({ strategy, phase })),
    warnings,
    go,
    selectLevel,
  };
  return <CurrentPhase key={game} hunt={hunt} phase={session.phase} />;
}

export function CurrentPhase({ hunt, phase }: { hunt: Hunt; phase: Phase }) {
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
      return <Result hunt={hunt} {...phase} />;
  }
}
