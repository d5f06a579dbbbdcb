import { useMemo } from "preact/hooks";
import type { SavedHunt } from "../../../../games/hunt/file.ts";
import { Play } from "../../../play/play.tsx";
import { Button } from "../../../ui/button.tsx";
import type { Hunt } from "../session.ts";
import { steeredHunt } from "./steered-hunt.tsx";

/** The player takes the robots' place on the hunt's own screen. */
export function Steering({ hunt, saved }: { hunt: Hunt; saved: SavedHunt }) {
  const game = useMemo(() => steeredHunt(saved.level), [saved]);
  return (
    <Play
      game={game}
      saved={saved}
      subtitle={`Level ${hunt.number}: Beat nearest`}
      storeAs={`hunt-${hunt.number}`}
      {...hunt.host}
      menu={() => (
        <Button kind="quiet" icon="back" onClick={() => hunt.go({ name: "ready", saved })}>
          Hand back to the robots
        </Button>
      )}
    />
  );
}
