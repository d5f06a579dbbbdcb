import { LEVEL_NUMBERS, type LevelNumber } from "../../../games/hunt/level.ts";
import { LEVEL_GOALS } from "../../../games/hunt/text.ts";
import { Sprite, type SpriteName } from "../../art/sprite.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

const EMBLEMS: Readonly<Record<LevelNumber, SpriteName>> = { 1: "chest-open", 2: "wishlist", 3: "trap" };

interface LevelSelectProps {
  readonly current: LevelNumber;
  readonly onSelect: (number: LevelNumber) => void;
  readonly onClose: () => void;
}

export function LevelSelect({ current, onSelect, onClose }: LevelSelectProps) {
  return (
    <Dialog title="Level Select" onClose={onClose}>
      <p class="muted">Each level opens with an empty field.</p>
      {LEVEL_NUMBERS.map((number) => (
        <Button
          key={number}
          class="hunt-option"
          label={`Level ${number}`}
          autofocus={number === current}
          onClick={() => onSelect(number)}
        >
          <Sprite name={EMBLEMS[number]} size={48} />
          <span>
            <b>Level {number}</b> {LEVEL_GOALS[number]}
          </span>
          {number === current && <small class="hunt-tag">Current</small>}
        </Button>
      ))}
    </Dialog>
  );
}
