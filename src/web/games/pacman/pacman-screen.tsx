import { useState } from "preact/hooks";
import { useOwnGame } from "../../play/own-game.ts";
import { Play } from "../../play/play.tsx";
import { BUILT_IN, MapDialog } from "./map-dialog.tsx";
import { pacmanGame } from "./pacman-game.tsx";
import { PacmanMenu } from "./pacman-menu.tsx";

export function PacmanScreen() {
  const [isChoosing, setChoosing] = useState(false);
  const { current = BUILT_IN[0], key, props } = useOwnGame("pacman", () => setChoosing(false));
  return (
    <>
      <Play
        key={key}
        {...props}
        game={pacmanGame}
        saved={current.saved}
        subtitle={current.name}
        menu={(session) => <PacmanMenu session={session} onChooseMap={() => setChoosing(true)} />}
      />
      {isChoosing && <MapDialog current={current} onClose={() => setChoosing(false)} />}
    </>
  );
}
