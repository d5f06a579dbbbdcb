// Forms that are sent to the server.
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { ErrorMessage, Field, type FieldProps } from "../ui/field.tsx";
import type { Action } from "./requests.ts";

interface InputProps extends FieldProps {
  readonly type?: "text" | "password" | "email" | "search" | "datetime-local";
  readonly autocomplete?: string;
  readonly inputMode?: "decimal";
  readonly name?: string;
  readonly readOnly?: boolean;
}

export function Input({
  type = "text",
  autocomplete = "off",
  inputMode,
  name,
  readOnly,
  ...field
}: InputProps) {
  const own = { type, autocomplete, inputMode, name, readOnly, spellcheck: false, autocapitalize: "none" };
  return <Field {...field}>{(control) => <input {...control} {...(own as InputHTMLAttributes)} />}</Field>;
}

/** For sentences, in any language. */
export function TextArea({ rows = 4, ...field }: FieldProps & { rows?: number }) {
  return (
    <Field {...field}>{(control) => <textarea {...control} class="prose" dir="auto" rows={rows} />}</Field>
  );
}

export function Select({
  options,
  ...field
}: FieldProps & { options: readonly (readonly [string, string])[] }) {
  return (
    <Field {...field}>
      {(control) => (
        <select {...control}>
          {options.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface CheckboxProps {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hint, checked, onChange }: CheckboxProps) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        <b>{label}</b> {hint && <span class="field-hint muted">{hint}</span>}
      </span>
    </label>
  );
}

/** Why an action failed, unless that is shown beside one of these `fields`. */
export function Failure({ of: { failure }, fields = [] }: { of: Action; fields?: readonly string[] }) {
  if (!failure || fields.some((field) => field === failure.field)) return null;
  return <ErrorMessage>{failure.message}</ErrorMessage>;
}

interface FormProps {
  readonly action: Action;
  readonly send: () => Promise<unknown>;
  /** The words on its main button. */
  readonly submit: string;
  /** The fields that show their own errors. */
  readonly fields?: readonly string[];
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Form({ action, send, submit, fields, buttons, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(
    () => form.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-invalid]")?.focus(),
    [action.failure],
  );
  return (
    <form
      ref={form}
      class="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        action.run(send);
      }}
    >
      {children}
      <Failure of={action} fields={fields} />
      <div class="row">
        <Button kind="primary" type="submit" disabled={action.isBusy}>
          {submit}
        </Button>
        {buttons}
      </div>
    </form>
  );
}
