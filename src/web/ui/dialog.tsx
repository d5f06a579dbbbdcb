import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "./announcer.tsx";
import { Button, IconButton } from "./button.tsx";
import type { IconName } from "./icon.tsx";

interface DialogProps {
  /** Its heading, and its name for screen readers. */
  readonly title: string;
  /** Called for Escape and the close button. */
  readonly onClose: () => void;
  /** The main button, which Enter in a field presses too. */
  readonly submit?: { readonly label: string; readonly run: () => void; readonly icon?: IconName };
  /** The buttons before it. */
  readonly actions?: ComponentChildren;
  readonly wide?: boolean;
  readonly children?: ComponentChildren;
}

/** In order of preference. */
const FIRST_FOCUS = ["[data-autofocus]", "input:not([type=radio]), input:checked, select", "[type=submit]"];

/** A modal window, open for as long as it is mounted. Afterwards the focus returns to where it was. */
export function Dialog({ title, onClose, submit, actions, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const find = (selector: string) => dialog.current?.querySelector<HTMLElement>(selector);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      // What had the focus before may be gone, and a screen reader would be left nowhere.
      const { activeElement, body } = document;
      if (activeElement === body || element?.contains(activeElement)) document.querySelector("h1")?.focus();
    };
  }, []);
  // A series of windows may share one dialog, and each starts at its own first field.
  useLayoutEffect(() => FIRST_FOCUS.map(find).find(Boolean)?.focus(), [title]);

  return (
    <dialog
      ref={dialog}
      class={`dialog card ${wide ? "dialog-wide" : ""}`}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
    >
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          submit?.run();
          requestAnimationFrame(() => find("[aria-invalid=true]")?.focus());
        }}
      >
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        <div class="dialog-body stack">{children}</div>
        {(actions || submit) && (
          <div class="dialog-actions row">
            {actions}
            {submit && (
              <Button kind="primary" type="submit" icon={submit.icon}>
                {submit.label}
              </Button>
            )}
          </div>
        )}
      </form>
      <Announcer />
    </dialog>
  );
}
