import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../core/text.ts";
import { definitionOf, type SavedGame, withoutMoves } from "../../../games/catalogue.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice, ErrorMessage } from "../../ui/field.tsx";
import { CopyBox } from "./copy-box.tsx";
import { packGame } from "./link.ts";

/** Some chat and mail programs cut a longer link. */
const SAFE_LENGTH = 2000;
const THIS_COMPUTER = ["127.0.0.1", "localhost", "[::1]"];

interface ShareDialogProps {
  readonly saved: SavedGame;
  readonly movesFirst?: boolean;
  readonly onClose: () => void;
}

export function ShareDialog({ saved, movesFirst = false, onClose }: ShareDialogProps) {
  const [withMoves, setWithMoves] = useState(movesFirst);
  const packed = useMemo(() => packGame(withMoves ? saved : withoutMoves(saved)), [saved, withMoves]);
  const played = counted(saved.moves.length, definitionOf(saved).moveNoun);
  return (
    <Dialog title="Share" onClose={onClose}>
      {saved.moves.length > 0 && (
        <Choice
          label="What to share"
          hideLabel
          options={[
            { value: false, label: "The level" },
            { value: true, label: `My game (${played})` },
          ]}
          value={withMoves}
          onChange={setWithMoves}
        />
      )}
      <p>
        Whoever opens this link {withMoves ? "can replay your moves" : "plays the level from its start"}. It
        is all in the link: nothing is uploaded.
      </p>
      {packed.ok ? (
        <ShareLink path={`/s/${packed.value}`} />
      ) : (
        <ErrorMessage>{packed.problem.message}</ErrorMessage>
      )}
    </Dialog>
  );
}

export function ShareLink({ path }: { path: string }) {
  const link = `${location.origin}${location.pathname}#${path}`;
  return (
    <>
      <CopyBox label="Link" text={link} autofocus />
      {link.length > SAFE_LENGTH && (
        <p class="field-hint muted">
          It has {counted(link.length, "character")}, and some programs cut long links. A file is safer.
        </p>
      )}
      {THIS_COMPUTER.includes(location.hostname) && (
        <p class="field-hint muted">
          This address works only on your own computer. On another computer, start Trovekit and paste the link
          into its page.
        </p>
      )}
    </>
  );
}
