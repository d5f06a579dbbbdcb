import { useLayoutEffect, useState } from "preact/hooks";
import { writeGame } from "../../../games/catalogue.ts";
import type { SavedHunt } from "../../../games/hunt/file.ts";
import { cameFrom } from "../../platform/router.ts";
import { CurrentPhase } from "./hunt-screen.tsx";
import { type Host, type Hunt, phaseOfFile, type Session } from "./session.ts";
import { givenHuntStore, openFreshLevel } from "./session-store.ts";

/** A given hunt, run on another screen's behalf. The hunt in progress on the level's own screen is left alone. */
export function GivenHunt({ saved, host }: { saved: SavedHunt; host: Host }) {
  const [store] = useState(() => givenHuntStore(host.storeAs));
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
    host,
  };
  return <CurrentPhase hunt={hunt} phase={session.phase} />;
}
