import { signal } from "@preact/signals";
import { path } from "../platform/router.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface Question {
  readonly title: string;
  readonly message: string;
  readonly yes: string;
  readonly no?: string;
}

const open = signal<Question & { readonly settle: (agreed: boolean) => void }>();

/** Asks in a dialog. Escape, a newer question and leaving the screen all mean no. */
export function ask(question: Question): Promise<boolean> {
  answer(false);
  return new Promise((settle) => {
    open.value = { no: "Cancel", ...question, settle };
  });
}

/** Shows a message that must not be missed, such as why a file was refused. */
export function tell(title: string, message: string): void {
  void ask({ title, message, yes: "OK", no: undefined });
}

function answer(agreed: boolean): void {
  open.peek()?.settle(agreed);
  open.value = undefined;
}

path.subscribe(() => answer(false));

export function Questions() {
  if (!open.value) return null;
  const { title, message, yes, no } = open.value;
  return (
    <Dialog
      key={open.value}
      title={title}
      onClose={() => answer(false)}
      submit={{ label: yes, run: () => answer(true) }}
      actions={no && <Button onClick={() => answer(false)}>{no}</Button>}
    >
      <p>{message}</p>
    </Dialog>
  );
}
