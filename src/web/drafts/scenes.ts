import * as v from "valibot";
import deep from "../../../levels/search/deep.txt?raw";
import lure from "../../../levels/search/lure.txt?raw";
import overestimate from "../../../levels/search/overestimate.txt?raw";
import pocket from "../../../levels/search/pocket.txt?raw";
import proof from "../../../levels/search/proof.txt?raw";
import ripples from "../../../levels/search/ripples.txt?raw";
import ties from "../../../levels/search/ties.txt?raw";
import { cellsWith } from "../../core/map-rows.ts";
import { capitalised, printable, shortened, splitLines } from "../../core/text.ts";
import { BUILT_IN_MAPS } from "../../games/pacman/built-in.ts";
import { GHOST, parsePacmanLevel } from "../../games/pacman/level.ts";
import { ESTIMATES, METHODS, type Strategy, TIES, USUAL_STRATEGY } from "../../routing/search/strategy.ts";
import { MAX_BOARD_SIDE } from "../play/read-playable.ts";

/** A map and how it is searched: all that is kept, and all that a link holds. */
export interface Scene {
  readonly name: string;
  readonly map: readonly string[];
  readonly mode: "one" | "all";
  /** The cell of the ghost that is searched for. Where there is no ghost, it is the first in reading order. */
  readonly goal?: number;
  readonly strategies: readonly [Strategy, Strategy];
}

const strategy = (change: Partial<Strategy> = {}): Strategy => ({ ...USUAL_STRATEGY, ...change });
const USUAL_PAIR: [Strategy, Strategy] = [strategy({ method: "bfs" }), strategy()];

export const sceneOf = (name: string, map: readonly string[]): Scene => ({
  name,
  map,
  mode: "one",
  strategies: USUAL_PAIR,
});

export function goalOf({ map, goal }: Scene): number | undefined {
  const ghosts = cellsWith(map, GHOST);
  return ghosts.find((cell) => cell === goal) ?? ghosts.at(0);
}

const strategySchema = v.object({
  method: v.picklist(METHODS),
  estimate: v.picklist(ESTIMATES),
  ties: v.picklist(TIES),
});

/** Only the map is needed, so a Pacman game file is a scene too. */
export const sceneSchema = v.object({
  name: v.pipe(
    v.optional(v.string(), "Pacman's map"),
    v.transform((name) => shortened(printable(name))),
  ),
  map: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(MAX_BOARD_SIDE))),
    v.maxLength(MAX_BOARD_SIDE),
    v.check((rows) => parsePacmanLevel(rows).ok),
  ),
  mode: v.optional(v.picklist(["one", "all"]), "one"),
  goal: v.optional(v.number()),
  strategies: v.optional(v.tuple([strategySchema, strategySchema]), USUAL_PAIR),
});

interface ShippedScene {
  readonly scene: Scene;
  /** The one thing that it shows. A plain map has none. */
  readonly point?: string;
}

function shipped(name: string, text: string, point?: string, change?: Partial<Scene>): ShippedScene {
  return { scene: { ...sceneOf(name, splitLines(text.trimEnd())), ...change }, point };
}

export const FIRST_SCENE = "ripples";

/** By the last part of their address. */
export const SHIPPED: ReadonlyMap<string, ShippedScene> = new Map(
  Object.entries({
    ripples: shipped(
      "Ripples",
      ripples,
      "Breadth-first spreads evenly, like a ripple. A* searches towards the ghost, and finds an equally short path with much less work.",
    ),
    pocket: shipped(
      "The pocket",
      pocket,
      "Greedy takes whatever looks closest, so it walks into the pocket and takes the long way out. A* also counts the moves already made.",
      { strategies: [strategy({ method: "greedy" }), strategy()] },
    ),
    deep: shipped(
      "The long way",
      deep,
      "Depth-first follows one way for as long as it can, even when the ghost is very close.",
      { strategies: [strategy({ method: "dfs" }), strategy({ method: "bfs" })] },
    ),
    overestimate: shipped(
      "Overestimate",
      overestimate,
      "An estimate that can be too high saves work, but A* may then miss the shortest path.",
      { strategies: [strategy({ estimate: "over" }), strategy()] },
    ),
    ties: shipped(
      "Ties",
      ties,
      "Here every move towards the ghost leaves f the same. The rule for ties decides whether A* looks at the whole room.",
      { strategies: [strategy({ ties: "oldest" }), strategy()] },
    ),
    lure: shipped(
      "The lure",
      lure,
      "Going to the nearest ghost leaves others behind, and the walk back costs more than it saved.",
      { mode: "all" },
    ),
    proof: shipped(
      "Closing in",
      proof,
      "No one can try every order of so many ghosts. Par is proven when the best route is as short as the lower bound, because no route can be shorter.",
      { mode: "all" },
    ),
    ...Object.fromEntries(BUILT_IN_MAPS.map(({ name, text }) => [name, shipped(capitalised(name), text)])),
  }),
);
