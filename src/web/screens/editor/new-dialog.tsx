import "./new-dialog.css";
import { Sprite } from "../../art/sprite.tsx";
import { blankDraft, type Draft, KINDS } from "../../drafts/draft.ts";
import { startLevel, UNTITLED } from "../../drafts/open-level.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

const CHOICES = [
  { game: "pacman", sprites: ["pacman", "ghost"] },
  { game: "hunt", sprites: ["robot-1", "triangle"] },
] as const;

export function NewDialog({ onClose }: { onClose: () => void }) {
  function start(game: Draft["game"]) {
    startLevel(blankDraft(game), UNTITLED[game]);
    onClose();
  }
  return (
    <Dialog title="New level" onClose={onClose}>
      <div class="new-level">
        {CHOICES.map(({ game, sprites }, index) => (
          <Button key={game} autofocus={index === 0} onClick={() => start(game)}>
            <span>
              {sprites.map((name) => (
                <Sprite key={name} name={name} size={48} />
              ))}
            </span>
            {KINDS[game]}
          </Button>
        ))}
      </div>
      <p class="field-hint muted">What you have drawn so far stays in My levels.</p>
    </Dialog>
  );
}
