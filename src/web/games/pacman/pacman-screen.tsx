import { useState } from "preact/hooks";
import { positionOf } from "../../../core/grid.ts";
import { describeProblem, unwrap } from "../../../core/problem.ts";
import { capitalised } from "../../../core/text.ts";
import { isGame, withoutMoves } from "../../../games/catalogue.ts";
import { BUILT_IN_MAPS } from "../../../games/pacman/built-in.ts";
import type { SavedPacman } from "../../../games/pacman/file.ts";
import { readMap } from "../../../games/pacman/map/read.ts";
import { Sprite } from "../../art/sprite.tsx";
import { traceWalls, Walls } from "../../art/walls.tsx";
import { navigate } from "../../platform/router.ts";
import { useOwnGame } from "../../play/own-game.ts";
import { readPlayable } from "../../play/read-playable.ts";
import { findLink, packGame } from "../../play/share/link.ts";
import type { StoredGame } from "../../play/stored-game.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/field.tsx";
import { openContent, pickFile } from "../../ui/open-file.ts";
import { PacmanPlay } from "./view.tsx";

const BUILT_IN = BUILT_IN_MAPS.map(({ name, description, text }) => ({
  saved: unwrap(readMap(text)),
  name: capitalised(name),
  description,
}));

export function PacmanScreen() {
  const [isChoosing, setChoosing] = useState(false);
  const { current = BUILT_IN[0], start } = useOwnGame("pacman", () => setChoosing(false));
  return (
    <>
      <PacmanPlay
        storeAs="pacman"
        saved={current.saved}
        subtitle={current.name}
        onChooseMap={() => setChoosing(true)}
      />
      {isChoosing && <MapDialog current={current} onStart={start} onClose={() => setChoosing(false)} />}
    </>
  );
}

interface MapDialogProps {
  readonly current: StoredGame<SavedPacman>;
  readonly onStart: (game: StoredGame<SavedPacman>) => void;
  readonly onClose: () => void;
}

/** Offers the built-in maps and the ways to bring one's own. */
function MapDialog({ current: { saved, name, warnings, isBrought }, onStart, onClose }: MapDialogProps) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const playText = () => {
    const link = findLink(text);
    if (link) return navigate(link);
    if (text.trim() === "") return setError("Paste or type a map first, or choose one above.");
    const read = readPlayable(text);
    if (!read.ok) return setError(capitalised(describeProblem(read.problem)));
    if (!isGame(read.value, "pacman")) return openContent(text);
    onStart({ saved: read.value, name: "Pasted map", warnings: read.value.warnings, isBrought: true });
  };
  const searchMap = () => {
    const packed = packGame(withoutMoves(saved));
    if (packed.ok) navigate(`/search/s/${packed.value}`);
  };
  return (
    <Dialog
      title="Start new game"
      wide
      onClose={onClose}
      submit={{ label: "Play your map", run: playText }}
      actions={
        <>
          <Button
            icon="restart"
            autofocus
            onClick={() => onStart({ saved: withoutMoves(saved), name, warnings, isBrought })}
          >
            Same map
          </Button>
          <Button icon="route" onClick={searchMap}>
            Search this map
          </Button>
          <Button icon="open" onClick={pickFile}>
            Choose a file
          </Button>
        </>
      }
    >
      <div class="map-list">
        {BUILT_IN.map((map) => (
          <Button key={map.name} onClick={() => onStart(map)}>
            <Thumbnail saved={map.saved} />
            <b>{map.name}</b> <small>{map.description}</small>
          </Button>
        ))}
      </div>
      <TextField
        label="Your own map"
        hint="* is a wall, @ is Pacman and $ is a ghost."
        rows={4}
        value={text}
        error={error}
        onInput={(value) => {
          setText(value);
          setError(undefined);
        }}
      />
    </Dialog>
  );
}

function Thumbnail({ saved: { level } }: { saved: SavedPacman }) {
  const { grid, start, ghosts } = level;
  return (
    <svg class="map-thumbnail" viewBox={`0 0 ${grid.columns} ${grid.rows}`} aria-hidden="true">
      <Walls outline={traceWalls(grid, { top: 0, left: 0, ...grid })} />
      {[start, ...ghosts].map((cell) => {
        const { row, column } = positionOf(grid, cell);
        return <Sprite key={cell} name={cell === start ? "pacman" : "ghost"} x={column} y={row} size={1} />;
      })}
    </svg>
  );
}
