import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../platform/keys.ts";
import { IconButton } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

/** The top bar's help button, and the window that it and the ? key open. */
export function Help({ title = "How to play", children }: { title?: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  useKeys({ "?": () => setOpen(true) });
  return (
    <>
      <IconButton icon="help" label="Help" shortcut="?" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} wide onClose={close} submit={{ label: "Got it", run: close }}>
          <div class="help">{children}</div>
        </Dialog>
      )}
    </>
  );
}

/** Pieces or keys, each beside its meaning. A string is drawn as keys, one for each word. */
export function HelpTerms({ terms }: { terms: readonly (readonly [ComponentChildren, string])[] }) {
  return (
    <dl class="help-terms">
      {terms.map(([term, meaning]) => (
        <>
          <dt>
            {typeof term === "string" ? term.split(" ").map((key) => <kbd key={key}>{key}</kbd>) : term}
          </dt>
          <dd>{meaning}</dd>
        </>
      ))}
    </dl>
  );
}
