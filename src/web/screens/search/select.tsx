import type { ComponentChildren } from "preact";

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly names: Readonly<Record<Value, ComponentChildren>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, values, names, value, onChange }: SelectProps<Value>) {
  return (
    <label class="search-select bar">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex])}>
        {values.map((each) => (
          <option key={each} value={each}>
            {names[each]}
          </option>
        ))}
      </select>
    </label>
  );
}
