import "./warnings.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { describeProblem, type Problem } from "../../core/problem.ts";
import { capitalised } from "../../core/text.ts";
import { announce } from "./announcer.tsx";
import { IconButton } from "./button.tsx";
import { Icon } from "./icon.tsx";

interface WarningsProps {
  readonly warnings: readonly Problem[];
  /** For a screen that stores them, so that a reload does not bring them back. */
  readonly onDismiss?: () => void;
}

/** What was odd about a file that loaded all the same, in the terminal's words, until it is dismissed. */
export function Warnings({ warnings, onDismiss }: WarningsProps) {
  const [dismissed, setDismissed] = useState<readonly Problem[]>();
  const lines = warnings.map((warning) => capitalised(describeProblem(warning)));
  useLayoutEffect(() => announce(lines.join(" ")), [warnings]);
  if (dismissed === warnings) return null;
  return (
    <section class="warnings bar card" aria-label="Warnings">
      <Icon name="warning" />
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <IconButton
        icon="close"
        label="Dismiss the warnings"
        onClick={onDismiss ?? (() => setDismissed(warnings))}
      />
    </section>
  );
}
