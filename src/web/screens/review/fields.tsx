// Fields that save as they are typed in, and give the keys back to the screen afterwards.
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Key } from "../../ui/button.tsx";
import { ErrorMessage, SELECTS_ON_FOCUS } from "../../ui/field.tsx";
import { newId, parseMarks } from "./edits.ts";

export const focusPane = () => document.querySelector<HTMLElement>(".review-pane")?.focus();

/** Enter also confirms a word in an input method, and with Shift it starts a new line. */
export const isEnter = ({ key, shiftKey, isComposing }: KeyboardEvent) =>
  key === "Enter" && !shiftKey && !isComposing;
export const isEscape = ({ key, isComposing }: KeyboardEvent) => key === "Escape" && !isComposing;

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  /** All that is typed in one visit to the field is one `step` to undo. */
  readonly onChange: (value: Value, step: string) => void;
  /** The field takes the focus whenever this is a new object. */
  readonly wanted?: object;
  /** Called for Enter, in place of leaving the field. */
  readonly onEnter?: () => void;
}

function useField<Control extends HTMLElement>({
  wanted,
  onEnter,
}: Pick<FieldProps<0>, "wanted" | "onEnter">) {
  const [id, ref, step] = [useId(), useRef<Control>(null), useRef("")];
  useLayoutEffect(() => void (wanted && ref.current?.focus()), [wanted]);
  const control = {
    id,
    ref,
    onFocusIn() {
      step.current = newId();
    },
    onKeyDown(event: KeyboardEvent) {
      if (!isEnter(event) && !isEscape(event)) return;
      // A comment's editor and a dialog handle these keys for all their fields.
      if (ref.current?.closest(".comment-editor, dialog")) return;
      event.preventDefault();
      focusPane();
      if (isEnter(event)) onEnter?.();
    },
  };
  return { id, control, step };
}

export function Prose(props: FieldProps<string> & { readonly most: number; readonly shortcut?: string }) {
  const { id, control, step } = useField<HTMLTextAreaElement>(props);
  return (
    <div class="field">
      <label for={id}>
        {props.label} <Key name={props.shortcut} />
      </label>
      <textarea
        {...control}
        class="prose"
        data-autofocus
        dir="auto"
        rows={2}
        maxLength={props.most}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value, step.current)}
      />
    </div>
  );
}

interface MarksProps extends FieldProps<number | null> {
  readonly least?: number;
  readonly most: number;
  readonly placeholder?: string;
  readonly shortcut?: string;
}

export function MarksField(props: MarksProps) {
  const { label, value, least = 0, most, placeholder } = props;
  const [typed, setTyped] = useState<string>();
  const before = useRef(value);
  const isAllowed = (marks: number | null) => marks === null || (marks >= least && marks <= most);
  const isWrong = typed !== undefined && !isAllowed(parseMarks(typed));
  const onEnter = () => (isWrong ? control.ref.current?.focus() : props.onEnter?.());
  const { id, control, step } = useField<HTMLInputElement>({ ...props, onEnter });
  function onInput({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }) {
    if (typed === undefined) before.current = value;
    setTyped(text);
    const marks = parseMarks(text);
    // On the way to a wrong 70 there was a 7, which must not stay as the mark.
    props.onChange(isAllowed(marks) ? marks : before.current, step.current);
  }
  return (
    <div class="field marks-field">
      <label for={id}>
        {label} <Key name={props.shortcut} />
      </label>
      <input
        {...{ ...control, ...SELECTS_ON_FOCUS, placeholder, onInput }}
        type="text"
        autocomplete="off"
        // A phone's number pad may have no minus sign.
        inputMode={least < 0 ? undefined : "decimal"}
        aria-invalid={isWrong}
        value={typed ?? value ?? ""}
        onBlur={() => isWrong || setTyped(undefined)}
      />
      {isWrong && !/^[+-]$/.test(typed) && (
        <ErrorMessage>{`Type a number from ${least} to ${most}.`}</ErrorMessage>
      )}
    </div>
  );
}
