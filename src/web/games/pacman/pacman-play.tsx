import type { SavedPacman } from "../../../games/pacman/file.ts";
import { Play } from "../../play/play.tsx";
import type { PlaySetting } from "../../play/setting.ts";
import { pacmanGame } from "./pacman-game.tsx";
import { PacmanMenu } from "./pacman-menu.tsx";

/** A given map, played on another screen's behalf. S starts it again, and E leads back. */
export function PacmanPlay(setting: PlaySetting<SavedPacman>) {
  return (
    <Play
      {...setting}
      game={pacmanGame}
      menu={(session) => <PacmanMenu session={session} exit={setting.back?.to} />}
    />
  );
}
