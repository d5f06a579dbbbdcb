import type { SavedStones } from "../../../games/stones/file.ts";
import { Play } from "../../play/play.tsx";
import type { PlaySetting } from "../../play/setting.ts";
import { stonesGame } from "./stones-game.tsx";

/** A given level, played on another screen's behalf. */
export function StonesPlay(setting: PlaySetting<SavedStones>) {
  return <Play {...setting} game={stonesGame} />;
}
