import "./stepper.css";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseCount } from "../../games/hunt/answers.ts";
import { announce } from "./announcer.tsx";
import { IconButton } from "./button.tsx";
import { ErrorMessage, SELECTS_ON_FOCUS } from "./field.tsx";

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly range: { readonly least: number; readonly most: number };
  readonly onChange: (value: number) => void;
  /** What is wrong with a number that is within the range. */
  readonly error?: string;
}

const ARROW_STEPS: Readonly<Record<string, number | undefined>> = { ArrowUp: 1, ArrowDown: -1 };

/** A whole number between a minus and a plus button. A typed one counts on Enter or on leaving the field. */
export function Stepper({ label, value, range, onChange, error }: StepperProps) {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; problem?: string }>();
  const input = useRef<HTMLInputElement>(null);
  // A new value replaces refused text, but not text that is being typed. Typing then replaces the new value.
  useLayoutEffect(() => {
    if (typed?.problem) setTyped(undefined);
    else if (!typed && document.activeElement === input.current) input.current?.select();
  }, [value]);
  const problem = typed?.problem ?? error;
  const shown = typed && /^\s*\d+\s*$/.test(typed.text) ? Number(typed.text) : value;

  function choose(next: number) {
    setTyped(undefined);
    onChange(next);
  }
  function step(by: number) {
    const next = Math.max(range.least, Math.min(shown + by, range.most));
    announce(`${label}: ${next}`);
    choose(next);
  }
  function accept() {
    if (!typed) return;
    const count = parseCount(typed.text, range);
    if (count.ok) choose(count.value);
    else setTyped({ ...typed, problem: count.problem.message });
  }
  function onKeyDown(event: KeyboardEvent) {
    const by = ARROW_STEPS[event.key];
    if (by) step(by);
    else if (event.key === "Enter") accept();
    else if (event.key === "Escape") setTyped(undefined);
    else return;
    event.preventDefault();
  }

  const noun = label.toLowerCase();
  return (
    <>
      <div class="field stepper">
        <label for={id}>{label}</label>
        <div>
          <IconButton
            icon="minus"
            label={`Fewer ${noun}`}
            disabled={shown <= range.least}
            onClick={() => step(-1)}
          />
          <input
            id={id}
            ref={input}
            {...SELECTS_ON_FOCUS}
            type="text"
            inputMode="numeric"
            autocomplete="off"
            value={typed?.text ?? value}
            aria-invalid={problem !== undefined}
            aria-describedby={problem && `${id}-error`}
            onInput={(event) => setTyped({ text: event.currentTarget.value })}
            onKeyDown={onKeyDown}
            onBlur={accept}
          />
          <IconButton
            icon="plus"
            label={`More ${noun}`}
            disabled={shown >= range.most}
            onClick={() => step(1)}
          />
        </div>
      </div>
      {problem && <ErrorMessage id={`${id}-error`}>{problem}</ErrorMessage>}
    </>
  );
}
