import type { ComponentChildren, ComponentType } from "preact";
import type { Remark } from "../../core/attempt.ts";
import type { History } from "../../core/history.ts";
import { formatNumber } from "../../core/text.ts";
import type { Definition } from "../../games/definition.ts";
import { Stat } from "../ui/game-layout.tsx";
import { HelpTerms } from "../ui/help.tsx";
import { ParStat, type ShownPar } from "./par/par.tsx";

export interface SceneProps<Level, State, Move> {
  readonly history: History<Level, State, Move>;
  /** Missing in a replay. */
  readonly onMove?: (move: Move) => void;
  /** A hint, or a move that was just refused; a new object each time. */
  readonly remark?: Remark<Move>;
  /** Whether this is par's route rather than the player's. */
  readonly isPar?: boolean;
}

/** How the app shows a game that is played one move at a time. */
export interface View<Level, State, Move extends string> {
  readonly definition: Definition<Level, State, Move>;
  /** By `KeyboardEvent.key`. */
  readonly keys: Readonly<Record<string, Move | undefined>>;
  /** The heading of the result, by outcome. */
  readonly endings: Readonly<Record<string, string>>;
  /** The pace of a replay. */
  readonly stepMilliseconds: number;
  readonly help: ComponentChildren;
  readonly Scene: ComponentType<SceneProps<Level, State, Move>>;
  readonly Controls: ComponentType<{ onMove: (move: Move) => void }>;
  /** The figure that stands beside the moves made and par. */
  stat(state: State): { readonly label: string; readonly value: number | string };
  /** For screen readers: how things stand after the last move. */
  describe(history: History<Level, State, Move>): string;
  /** A further sentence for the result of a game that is over. */
  verdict?(history: History<Level, State, Move>): string;
}

interface PlayStatsProps<Level, State, Move extends string> {
  readonly view: View<Level, State, Move>;
  readonly history: History<Level, State, Move>;
  readonly par: ShownPar;
}

const MOST_SHOWN = 99_999;

export function PlayStats<Level, State, Move extends string>(props: PlayStatsProps<Level, State, Move>) {
  const { label, value } = props.view.stat(props.history.state);
  return (
    <>
      <Stat label="Moves">{formatNumber(props.history.length)}</Stat>
      <ParStat par={props.par} />
      <Stat label={label}>
        {typeof value === "string" ? value : value > MOST_SHOWN ? "Many" : formatNumber(value)}
      </Stat>
    </>
  );
}

/** The part of the help that all games share, after each game's own keys. */
export function KeyHelp({ keys }: { keys: readonly (readonly [string, string])[] }) {
  return (
    <>
      <HelpTerms terms={[...keys, ["Z Y", "Undo and redo"], ["H", "A hint: the best next move"]]} />
      <p>
        <b>Par</b> is the fewest moves that win. Any win earns one star. A win with at most 25% more moves
        than par earns two. A win in par earns three, if you did not use a hint or watch the solution.
      </p>
    </>
  );
}
