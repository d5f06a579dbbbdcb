import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SavedGame } from "../../../games/catalogue.ts";
import { IconButton } from "../../ui/button.tsx";
import { notify } from "../../ui/notices.tsx";

interface ShareButtonProps {
  /** Called on a click. With nothing to share yet, tell the user why and return `undefined`. */
  readonly game: () => SavedGame | undefined;
  /** Offers the played game first, and not its level. */
  readonly movesFirst?: boolean;
}

/** For a page's `tools`. The dialog and its compressor are fetched on the first click. */
export function ShareButton({ game, movesFirst }: ShareButtonProps) {
  const [dialog, setDialog] = useState<VNode>();

  function share() {
    const saved = game();
    if (!saved) return;
    import("./share-dialog.tsx").then(
      ({ ShareDialog }) =>
        setDialog(<ShareDialog saved={saved} movesFirst={movesFirst} onClose={() => setDialog(undefined)} />),
      () => notify("The Share window could not be loaded. Reload, and try again."),
    );
  }

  return (
    <>
      <IconButton icon="share" label="Share" onClick={share} />
      {dialog}
    </>
  );
}
