import "./field.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./icon.tsx";

export interface FieldProps {
  readonly label: ComponentChildren;
  readonly value: string;
  readonly onInput?: (value: string) => void;
  readonly hint?: ComponentChildren;
  /** What is wrong with the value. */
  readonly error?: string;
}

/** A label, a hint and an error around any control, which must take the attributes that it is given. */
export function Field({
  label,
  value,
  onInput,
  hint,
  error,
  children,
}: FieldProps & { children: (control: object) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({
        id,
        value,
        "aria-invalid": error !== undefined,
        "aria-describedby":
          [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ") || undefined,
        onInput: (event: { currentTarget: { value: string } }) => onInput?.(event.currentTarget.value),
      })}
      {hint && (
        <p id={`${id}-hint`} class="field-hint muted">
          {hint}
        </p>
      )}
      {error && <ErrorMessage id={`${id}-error`}>{error}</ErrorMessage>}
    </div>
  );
}

interface TextFieldProps extends FieldProps {
  /** Asks a phone for its number pad, which may have no minus sign. The value stays text, to be checked. */
  readonly numeric?: boolean;
  /** More than one makes a text area for maps. */
  readonly rows?: number;
  readonly readOnly?: boolean;
}

/** For a one-line field, so that typing replaces what it offered. A second click places the caret. */
export const SELECTS_ON_FOCUS = {
  onFocus: ({ currentTarget }: { currentTarget: HTMLInputElement }) => currentTarget.select(),
  onMouseDown(event: MouseEvent & { currentTarget: HTMLInputElement }) {
    if (document.activeElement === event.currentTarget) return;
    // Or Safari puts the caret in place of the selection.
    event.preventDefault();
    event.currentTarget.focus();
  },
};

export function TextField({ numeric, rows, readOnly, ...field }: TextFieldProps) {
  const own = { readOnly, autocomplete: "off", spellcheck: false };
  return (
    <Field {...field}>
      {(control) =>
        rows ? (
          <textarea {...control} {...own} rows={rows} wrap="off" />
        ) : (
          <input
            {...control}
            {...own}
            {...SELECTS_ON_FOCUS}
            type="text"
            inputMode={numeric ? "numeric" : undefined}
          />
        )
      }
    </Field>
  );
}

export function ErrorMessage({ id, children }: { id?: string; children: ComponentChildren }) {
  return (
    <p id={id} class="field-error" role="alert">
      <Icon name="warning" />
      {children}
    </p>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly label: ComponentChildren }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** A press on the option that is chosen already. */
  readonly onRepeat?: (value: Value) => void;
  readonly hideLabel?: boolean;
}

/** One of a few values, as a row of radio buttons that look like tabs. */
export function Choice<Value>({ label, options, value, onChange, onRepeat, hideLabel }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLabel ? "visually-hidden" : undefined}>{label}</legend>
      <div>
        {options.map((option, index) => (
          <label key={index}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              onClick={() => option.value === value && onRepeat?.(value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
