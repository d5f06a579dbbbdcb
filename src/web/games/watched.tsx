// The table of each game's scene alone, for a screen that has its own controls around it.
import "./hunt/hunt.css";
import "./hunt/steer/steer.css";
import type { ComponentChildren, ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { History, replay } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import type { Playthrough, Rules } from "../../core/rules.ts";
import { definitionOf, GAMES, type GameName, type SavedGame, type SavedOf } from "../../games/catalogue.ts";
import { useSeek } from "../play/replay.tsx";
import { Captioned, HuntBoard } from "./hunt/running/hunt-board.tsx";
import { Clock, Wishes } from "./hunt/running/status.tsx";
import { PacmanBoard } from "./pacman/pacman-board.tsx";
import { Scene } from "./stones/scene.tsx";

interface WatchedProps<Saved = SavedGame> {
  readonly saved: Saved;
  /** How many of its moves are made. */
  readonly position: number;
  /** SVG to draw on a board, with a cell as its unit. */
  readonly children?: ComponentChildren;
}

function useHistory<Level, State, Move>(
  rules: Rules<Level, State, Move>,
  saved: Playthrough<Level, Move>,
  position: number,
) {
  return useSeek(
    useMemo(() => unwrap(History.of(rules, saved)), [saved]),
    position,
  );
}

function WatchedStones({ saved, position }: WatchedProps<SavedOf<"stones">>) {
  return <Scene history={useHistory(GAMES.stones.rules, saved, position)} />;
}

function WatchedPacman({ saved, position, children }: WatchedProps<SavedOf<"pacman">>) {
  return <PacmanBoard history={useHistory(GAMES.pacman.rules, saved, position)}>{children}</PacmanBoard>;
}

function WatchedHunt({ saved, position, children }: WatchedProps<SavedOf<"hunt">>) {
  const { level } = saved;
  const states = useMemo(() => {
    const { rules } = GAMES.hunt;
    const all = [rules.start(level)];
    replay(rules, saved, all[0], (state) => all.push(state));
    return all;
  }, [saved]);
  const caption = (
    <div class="steer-status bar">
      <Clock level={level} state={states[position]} />
      <Wishes level={level} state={states[position]} />
    </div>
  );
  return (
    <Captioned grid={level.grid} caption={caption}>
      <HuntBoard level={level} states={states} step={position} showWhole>
        {children}
      </HuntBoard>
    </Captioned>
  );
}

function WatchedText({ saved, position }: WatchedProps) {
  const { rules, draw } = definitionOf(saved);
  const { level, state } = useHistory<unknown, unknown, string>(rules, saved, position);
  return <pre>{draw(level, state).join("\n")}</pre>;
}

/** A game that is not here is shown by its text picture. */
const SCENES: { readonly [Name in GameName]?: ComponentType<WatchedProps<SavedOf<Name>>> } = {
  stones: WatchedStones,
  pacman: WatchedPacman,
  hunt: WatchedHunt,
};

function sceneOf<Name extends GameName>({
  game,
}: {
  readonly game: Name;
}): ComponentType<WatchedProps<SavedOf<Name>>> | undefined {
  return SCENES[game];
}

export function Watched(props: WatchedProps) {
  const Shown = sceneOf(props.saved) ?? WatchedText;
  return <Shown {...props} />;
}
