import { useEffect } from "preact/hooks";
import type { Warned } from "../../../core/problem.ts";
import type { SavedHunt } from "../../../games/hunt/file.ts";
import { openHunt } from "./session-store.ts";

/** A hunt needs its own screen, so its link leads there. */
export function SharedHunt({ saved }: { saved: Warned<SavedHunt> }) {
  useEffect(() => openHunt({ saved, warnings: saved.warnings }, { replace: true }), []);
  return null;
}
