import { CopyBox } from "../../play/share/copy-box.tsx";
import { Dialog } from "../../ui/dialog.tsx";

/** A link or a token to copy. */
export interface Secret {
  readonly title: string;
  readonly advice: string;
  readonly text: string;
}

export function SecretDialog({ secret, onClose }: { secret?: Secret; onClose: () => void }) {
  if (!secret) return null;
  return (
    <Dialog title={secret.title} onClose={onClose}>
      <p>{secret.advice}</p>
      <CopyBox label={secret.title} text={secret.text} autofocus />
    </Dialog>
  );
}
