import { CopyBox } from "../../play/share/copy-box.tsx";
import { Dialog } from "../../ui/dialog.tsx";

/** A link or a token to copy. */
export interface Copyable {
  readonly title: string;
  readonly advice: string;
  readonly text: string;
}

export function CopyDialog({ copyable, onClose }: { copyable?: Copyable; onClose: () => void }) {
  if (!copyable) return null;
  return (
    <Dialog title={copyable.title} onClose={onClose}>
      <p>{copyable.advice}</p>
      <CopyBox label={copyable.title} text={copyable.text} autofocus />
    </Dialog>
  );
}
