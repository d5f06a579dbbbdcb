import { useState } from "preact/hooks";
import type { SavedHunt } from "../../games/hunt/file.ts";
import { CurrentPhase } from "./hunt-screen.tsx";
import { type Host, type Hunt, phaseOfFile, type Session } from "./session.ts";
import { openFreshLevel } from "./session-store.ts";

/** A given hunt, run on another screen's behalf. The hunt in progress on the level's own screen is left alone. */
export function GivenHunt({ saved, host }: { saved: SavedHunt; host: Host }) {
  const [session, setSession] = useState<Session>(() => ({ strategy: "nearest", phase: phaseOfFile(saved) }));
  const hunt: Hunt = {
    number: saved.level.number,
    strategy: session.strategy,
    setStrategy: (strategy) => setSession((last) => ({ ...last, strategy })),
    go: (phase) => setSession((last) => ({ ...last, phase })),
    selectLevel: openFreshLevel,
    host,
  };
  return <CurrentPhase hunt={hunt} phase={session.phase} />;
}
