import { useState } from "preact/hooks";
import { LEVEL_NUMBERS, type LevelNumber } from "../../../games/hunt/level.ts";
import { LEVEL_GOALS } from "../../../games/hunt/text.ts";
import { Sprite, type SpriteName } from "../../art/sprite.tsx";
import { useKeys } from "../../platform/keys.ts";
import { navigate } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { Hunt } from "./session.ts";

/** Gives the function that opens Level Select, as its key does, and the window to draw. */
export function useLevelSelect(hunt: Hunt) {
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  useKeys({ l: open });
  return { open, dialog: isOpen && <LevelSelect hunt={hunt} onClose={() => setOpen(false)} /> };
}

const EMBLEMS: Readonly<Record<LevelNumber, SpriteName>> = { 1: "chest-open", 2: "wishlist", 3: "trap" };

function LevelSelect({ hunt, onClose }: { hunt: Hunt; onClose: () => void }) {
  function select(number: LevelNumber) {
    onClose();
    navigate(`/hunt/${number}`);
  }
  const clear = hunt.clear && (
    <Button icon="erase" onClick={hunt.clear}>
      Clear Level {hunt.number}
    </Button>
  );
  return (
    <Dialog title="Level Select" onClose={onClose} actions={clear}>
      <p class="muted">Each level is as you left it.</p>
      {LEVEL_NUMBERS.map((number) => (
        <Button
          key={number}
          class="hunt-option"
          label={`Level ${number}`}
          autofocus={number === hunt.number}
          onClick={() => select(number)}
        >
          <Sprite name={EMBLEMS[number]} size={48} />
          <span>
            <b>Level {number}</b> {LEVEL_GOALS[number]}
          </span>
          {number === hunt.number && <small class="hunt-tag">Current</small>}
        </Button>
      ))}
    </Dialog>
  );
}
