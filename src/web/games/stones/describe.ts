import { counted } from "../../../core/text.ts";
import { CHEST_POSITION } from "../../../games/stones/level.ts";
import type { StonesState } from "../../../games/stones/rules.ts";
import { formula } from "../../../games/stones/text.ts";

/** Stones go by their worth here, because screen readers skip symbols such as # and @. */
export function describePlayer(state: StonesState): string {
  const { player, ground, movesLeft } = state;
  const underfoot = ground.stones[player.position];
  const place =
    player.position === CHEST_POSITION
      ? `At the chest: ${formula(state)}`
      : `At position ${player.position}${underfoot ? `, by the stone worth ${underfoot.value}` : ""}`;
  const hands = player.stone ? `Holding the stone worth ${player.stone.value}` : "Hands empty";
  return `${place}. ${hands}. ${counted(movesLeft, "move")} left.`;
}

export function describeScene(state: StonesState): string {
  const lying = state.ground.stones.flatMap((stone, position) =>
    stone ? `The stone worth ${stone.value} lies at position ${position}.` : [],
  );
  const chest = `The chest is ${state.chest.isOpen() ? "open" : "shut"}: ${formula(state)}.`;
  return [chest, ...lying, describePlayer(state)].join(" ");
}
