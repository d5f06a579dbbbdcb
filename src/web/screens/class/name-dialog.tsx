import { useState } from "preact/hooks";
import { Failure, Input } from "../../classes/form.tsx";
import { useAction } from "../../classes/requests.ts";
import { Dialog } from "../../ui/dialog.tsx";

interface NameDialogProps {
  readonly title: string;
  readonly label: string;
  readonly hint?: string;
  readonly value: string;
  readonly submit?: string;
  readonly save: (name: string) => Promise<unknown>;
  readonly onClose: () => void;
}

/** Asks for one line of text, and stays open until the server has taken it. */
export function NameDialog({ title, label, hint, value, submit = "Save", save, onClose }: NameDialogProps) {
  const [name, setName] = useState(value);
  const action = useAction();
  const run = () => action.run(() => save(name.trim()).then(onClose));
  return (
    <Dialog title={title} onClose={onClose} submit={{ label: submit, run }}>
      <Input label={label} hint={hint} value={name} onInput={setName} />
      <Failure of={action} />
    </Dialog>
  );
}
