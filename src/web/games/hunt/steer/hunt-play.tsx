import { useState } from "preact/hooks";
import type { SavedHunt } from "../../../../games/hunt/file.ts";
import { Play } from "../../../play/play.tsx";
import type { PlaySetting } from "../../../play/setting.ts";
import { steeredHunt } from "./steered-hunt.tsx";

/** A given hunt in which the player steers, on another screen's behalf. Only a complete hunt is `won`. */
export function HuntPlay(setting: PlaySetting<SavedHunt>) {
  const [game] = useState(() => steeredHunt(setting.saved.level));
  return <Play {...setting} game={game} />;
}
