import { useState } from "preact/hooks";
import type { SavedHunt } from "../../../../games/hunt/file.ts";
import { Button } from "../../../ui/button.tsx";
import { useLevelSelect } from "../level-select.tsx";
import type { Hunt } from "../session.ts";
import { resumeSteering, steeringName, steeringSlot } from "./steered.ts";
import { HuntPlay } from "./view.tsx";

/** The phase in which the player steers. */
export function Steering({ hunt, saved }: { hunt: Hunt; saved: SavedHunt }) {
  const [steered] = useState(() => resumeSteering(hunt, saved));
  const levelSelect = useLevelSelect(hunt);
  return (
    <>
      <HuntPlay
        saved={steered}
        subtitle={steeringName(hunt)}
        {...hunt.trial}
        storeAs={steeringSlot(hunt)}
        menu={() => (
          <>
            <Button kind="quiet" icon="back" onClick={() => hunt.go({ name: "ready", saved })}>
              Hand back to the robots
            </Button>
            <Button kind="quiet" icon="map" shortcut="L" onClick={levelSelect.open}>
              Level Select
            </Button>
          </>
        )}
      />
      {levelSelect.dialog}
    </>
  );
}
